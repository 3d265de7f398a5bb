"""The site's own rules, with no database."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from faceup import InputError, deal
from faceup.play import first_step
from faceup.site.model.actions import Action, act, compare, with_clock
from faceup.site.model.boards import Board
from faceup.site.model.contests import Entry, daily_terms, read_moment
from faceup.site.model.days import DAY, full_months, streak
from faceup.site.model.games import Win, new_game
from faceup.site.model.help import is_among, print_of
from faceup.site.model.statistics import PlayedGame, statistics_of
from tests.positions import ending, history_from

START = ending("castle", "KH QH", "KS")
GAME = new_game("game", "player", Board(START), first_step(START), 100)
DAILY = GAME._replace(entry=Entry(daily_terms("castle", date(1970, 1, 1))))


def played(game, *actions, now=1000):
    history = history_from(START)
    for action in actions:
        game = act(game, history, Action(*action), now)
    return game


def test_a_devices_game_keeps_the_devices_clock_and_the_times_of_its_moves():
    game = played(GAME, ("QH:F", 0, 500), ("finish", 53, 20))
    assert (game.began, game.win) == (500, Win(980, 3, 53, False, 0))
    assert played(GAME, ("QH:F", 53)).clock(10**6).seconds == 53


def test_a_clock_never_runs_back_nor_before_the_first_move():
    assert played(GAME, ("QH:F", 9), ("undo", 2)).seconds == 9
    assert with_clock(GAME, 60, 1000).seconds == GAME.clock(1000).seconds == 0


def test_a_ranked_board_keeps_the_servers_clock_and_its_win_counts_on_arrival():
    assert played(DAILY, ("finish", 1, 800)).win == Win(1000, 3, 900, False, 0)
    assert played(DAILY, ("finish", 1), now=DAY - 1).won_in_time
    assert not played(DAILY, ("finish", 1, 5000), now=DAY + 1).won_in_time


def test_only_help_before_the_first_win_marks_it():
    assert played(GAME, ("help",), ("finish",)).win.helped
    first = played(GAME, ("finish", 5)).win
    assert played(GAME, ("finish", 5), ("help",), ("undo", 6), ("redo", 7)).win == first


def test_a_board_is_recognised_in_a_copy_and_not_in_another_deal():
    dealt = deal("castle", 2)
    late = replace(dealt, columns=tuple(column[:2] for column in dealt.columns[::-1]))
    dealt, late = print_of(Board(dealt, "2")), print_of(Board(late))
    assert is_among(dealt, [late]) and is_among(late, [dealt])
    others = [print_of(Board(deal("castle", number))) for number in range(3, 200)]
    assert not any(is_among(each, others[:place]) for place, each in enumerate(others))


@pytest.mark.parametrize(("game", "same"), [("stronghold", True), ("castle", False)])
def test_one_number_is_one_board_only_in_games_that_deal_it_alike(game, same):
    for number in map(str, range(1, 21)):
        one, other = (print_of(Board(deal(name, number), number)) for name in ("streets", game))
        assert is_among(one, [other]) is same


@pytest.mark.parametrize(
    ("held", "outcome"),
    [
        ("", "saved"),
        ("a", "saved"),
        ("a b", "saved"),
        ("a b c", "behind"),
        ("a x", "diverged"),
        (None, "diverged"),
    ],
)
def test_a_batch_beside_what_the_server_holds(held, outcome):
    assert compare([Action("a"), Action("b")], None if held is None else held.split()) == outcome


def test_finishing_an_old_game_joins_no_streaks_and_changes_no_past_day():
    attempts = [PlayedGame(day * DAY, Win(day * DAY + 9, 50, 9, False)) for day in range(5)]
    attempts[2] = PlayedGame(2 * DAY, None)
    before = statistics_of(attempts)
    attempts[2] = PlayedGame(2 * DAY, Win(7 * DAY, 50, 9, False))
    after = statistics_of(attempts)
    assert (after.won, after.streak, after.best_streak) == (5, 2, 2)
    assert after.days[:-1] == before.days


def test_today_does_not_break_a_daily_streak_until_it_is_over():
    won = [date(2026, 3, day) for day in (1, 3, 4)]
    assert [streak(won, date(2026, 3, day)) for day in (4, 5, 6)] == [2, 2, 0]


def test_only_a_whole_month_earns_a_badge():
    won = [date(2026, 2, 1) + timedelta(days) for days in range(58)]
    assert full_months(won) == ["2026-02"]


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("2026-07-01 19:30", "19:30"),
        ("2026-07-01 19.30", "19:30"),
        (" 2026-07-01,  9.05 ", "09:05"),
        ("2026-07-01 19", "19:00"),
        ("2026-07-01", "00:00"),
        ("2026-07-01 19:30-04:00", "19:30"),
        ("2026-07-01 19:30 +01:00", "14:30"),
        ("2026-07-01T19:30-07:00", "22:30"),
        ("2026-07-01 19:30:00-07:00", "22:30"),
    ],
)
def test_an_events_times_are_on_the_clubs_clocks(text, read):
    assert str(read_moment(text, "America/New_York")) == f"2026-07-01 {read}:00-04:00"


def test_an_unclear_time_is_refused():
    for text, zone, cause in [
        ("2026-03-29 01:30", "Europe/London", "clocks change"),
        ("2026-10-25 01:30", "Europe/London", "clocks change"),
        *((f"2026-07-01 {time}", "UTC", "two times") for time in ("19:30-21:00", "9-11", "22-01")),
        ("2026-07-01T19:30-21:00", "UTC", "two times"),
        *((f"2026-07-01 {time}", "UTC", "not a time") for time in ("19.5", "19,30", "7.30 pm")),
        ("Friday", "UTC", "not a time"),
        ("9999-12-31 23:59", "America/Chicago", "not a time"),
        ("0001-01-01 00:00+05:00", "UTC", "not a time"),
        ("2026-07-01 19:30", "../Mars", "no time zone"),
    ]:
        with pytest.raises(InputError, match=cause):
            read_moment(text, zone)
