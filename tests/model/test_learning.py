from dataclasses import replace

from faceup.rules import GAMES, deal
from faceup.site.model.attempts import (
    NEWCOMER,
    Rating,
    adopted,
    first_attempt,
    next_puzzle,
    rated,
    rating_history,
)
from faceup.site.model.days import DAY
from faceup.site.model.games import Win
from faceup.site.model.mistakes import new_mistake, practised
from faceup.site.model.statistics import Bests, bests_of
from tests.model.simulated_solvers import simulate


def attempts(*results, day=0):
    made = []
    for puzzle, solved in results:
        facts = "castle", puzzle, Rating(1000, 100), day * DAY
        made.append(first_attempt(made, *facts, solved=solved, in_streak=False)[0])
    return made


def test_ratings_settle_on_true_skill_and_true_difficulty():
    (_, players_before, puzzles_before), *_, (_, players, puzzles) = simulate(40, 60, 200)
    assert players_before > 500 and players < 130
    assert puzzles < 0.85 * puzzles_before


def test_a_surprise_moves_a_rating_further_than_an_expected_result():
    hard, easy = (rated(NEWCOMER, Rating(value, 50), solved=True) for value in (1600, 400))
    assert hard[0].value > easy[0].value > NEWCOMER.value
    assert hard[1].value < 1600 and hard[0].doubt < NEWCOMER.doubt


def test_the_next_puzzle_is_the_nearest_untried_until_none_is_left():
    ratings = {"easy": 500.0, "fitting": 900.0, "hard": 2000.0}
    assert next_puzzle([], "castle", ratings, in_streak=False) == "fitting"
    assert next_puzzle([], "castle", ratings, in_streak=True) == "easy"
    tried = attempts(("fitting", False), ("easy", False))
    assert next_puzzle(tried, "castle", ratings, in_streak=False) == "hard"
    assert next_puzzle(tried, "castle", {"easy": 500.0}, in_streak=False) is None


def test_adopted_attempts_go_on_from_the_accounts_rating_and_repeat_none():
    own, guests = attempts(("a", True), day=5), attempts(("a", False), ("b", True), day=2)
    [taken] = adopted(own, guests)
    assert taken.rating == attempts(("a", True), ("b", True))[-1].rating
    assert len({point.date for point in rating_history([*own, taken])}) == 1
    assert adopted([], guests) == guests


def test_a_long_history_is_thinned_and_ends_on_the_rating_now():
    made = attempts(*((str(number), number % 3 > 0) for number in range(200)))
    history = rating_history(made)
    assert 30 < len(history) <= 60
    assert history[-1].rating == round(made[-1].rating.value)


def test_a_mistake_returns_at_growing_intervals_and_a_miss_starts_it_over():
    mistake, waits = new_mistake(deal(GAMES["castle"], 6), "6S:2", "6D:2", 1), []
    for rescued in (True, False, True, True):
        now = mistake.due
        mistake = practised(mistake, now, rescued=rescued)
        assert practised(mistake, now + 1, rescued=True) == mistake  # a retry counts for nothing
        waits.append(mistake.due - now)
    assert waits == [DAY, 600, DAY, 4 * DAY]
    assert practised(mistake, mistake.due, rescued=True).due is None


def test_a_best_beats_every_earlier_win_without_help():
    first = Win(at=1, moves=80, seconds=100.2, helped=False)
    helped, quicker = Win(2, 50, 10, helped=True), Win(3, 80, 90, helped=False)
    wins = [first, helped, quicker]
    assert [bests_of(win, wins) for win in wins] == [
        Bests(first=True),
        Bests(),
        Bests(fastest=True),
    ]
    assert bests_of(replace(first, at=2, seconds=100.1), [first]) == Bests()  # the same on screen
