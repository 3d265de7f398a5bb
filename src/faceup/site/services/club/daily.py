"""The daily boards, and their rankings by day, week and month."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from faceup.site.model.contests import Contest, daily_terms, scoreboard_id
from faceup.site.model.days import day_of, playable_day, read_period
from faceup.site.model.rankings import Ranking, Score, Standing
from faceup.site.services.caller import Caller
from faceup.site.services.club.contests import join
from faceup.site.services.keeper import SiteKeeper
from faceup.site.services.saved import GameAt
from faceup.site.solo import boards
from faceup.site.store import contests, rankings


class Today(NamedTuple):
    contest: Contest
    now: float
    ranking: Ranking[Standing]
    won_days: list[date]
    late_days: Sequence[date]


def show_today(caller: Caller, variant: str) -> Today:
    now = caller.site.now()
    contest = _contest(caller, variant, day_of(now))
    with caller.reading() as transaction:
        ranking = rankings.results(transaction, contest.terms.id, caller.id, 1)
        won = [day.date for day in contests.days_won(transaction, caller.id) if day.game == variant]
        return Today(
            contest, now, ranking, won, contests.days_won_late(transaction, caller.id, variant)
        )


def show_day(
    caller: Caller, variant: str, day_text: str, page: int
) -> tuple[date, Ranking[Standing]]:
    day = playable_day(day_text, caller.site.now())
    with caller.reading() as transaction:
        return day, rankings.results(transaction, daily_terms(variant, day).id, caller.id, page)


def show_period(
    caller: Caller, variant: str, period_text: str, page: int | None
) -> tuple[str, Ranking[Score]]:
    """A week's or a month's scoreboard; with no page, all of it."""
    period = read_period(period_text)
    caller.charge("reading")
    with caller.reading() as transaction:
        table = scoreboard_id(variant, period)
        return period, rankings.scoreboard(transaction, table, caller.id, page)


def open_board(caller: Caller, variant: str, day_text: str | None) -> GameAt:
    """The player's one game on a day's board, by default today's."""
    day = playable_day(day_text, caller.site.now())
    caller.account("daily_needs_login")
    return join(caller, _contest(caller, variant, day).terms.id)


def may_play(caller: Caller, day_text: str | None) -> bool:
    """Is the caller logged in? A day with no board is refused."""
    playable_day(day_text, caller.site.now())
    return caller.player is not None and caller.player.name is not None


def _contest(caller: Caller, variant: str, day: date) -> Contest:
    """A day's board is stored when it is first asked for, and then never changes."""
    site, terms = caller.site, daily_terms(variant, day)
    with caller.reading() as transaction:
        if stored := contests.find(transaction, terms.id):
            return stored
    secret = site.config.daily_secret or site.database.daily_secret
    dealt = Contest(terms, boards.of_the_day(SiteKeeper(caller), variant, day, secret))
    with caller.writing() as transaction:
        contests.add(transaction, dealt)
        return contests.find(transaction, terms.id) or dealt
