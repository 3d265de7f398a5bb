import random
import statistics
from concurrent.futures import ThreadPoolExecutor

import pytest

from faceup import rules
from faceup.problems import InputError
from faceup.rules import DECK, GAMES, Move, Position
from faceup.solver import Budget, solve
from faceup.solver.tidy import tidied
from tests.positions import CLASSIC_GAMES, ending, position
from tests.solver.plain import VARIANTS, reference, scattered, unordered


def wins(start, line):
    return rules.replay(start, line)[-1].won


@pytest.mark.parametrize("game", CLASSIC_GAMES)
def test_verdicts_agree_with_an_independent_solver(game):
    for deal, expected in reference(game).items():
        start = rules.deal(GAMES[game], deal)
        result = solve(start, Budget(seconds=None))
        assert result.verdict != "unknown"
        assert {expected, result.verdict} != {"winnable", "lost"}, deal
        assert wins(start, result.line) == (result.verdict == "winnable")


@pytest.mark.parametrize(
    ("game", "deal", "verdict", "states", "moves"),
    [
        ("bisley", 1, "winnable", 288, 57),
        ("bisley", 7, "winnable", 287, 72),
        ("bisley", 617, "winnable", 29, 53),
        ("castle", 1, "lost", 59, 0),
        ("castle", 2, "winnable", 253, 73),
        ("castle", 67, "winnable", 1191, 93),
        ("castle", 239, "winnable", 1703, 111),
        ("streets", 4, "winnable", 397, 100),
        ("streets", 29, "winnable", 21175, 125),
        ("streets", 212178, "lost", 85949, 0),
        ("freecell", 1, "winnable", 507, 88),
        ("freecell", 11982, "lost", 23154, 0),
        ("seahaven", 1, "winnable", 91, 75),
        ("stronghold", 1, "winnable", 901, 92),
        ("fortress", 1, "lost", 1, 0),
        ("bakers-dozen", 3, "winnable", 1116, 75),
    ],
)
def test_the_search_is_unchanged(game, deal, verdict, states, moves):
    """A refactor must keep these figures. Only a change to the search itself may edit them."""
    result = solve(rules.deal(GAMES[game], deal), Budget(seconds=None), shorten=True)
    assert (result.verdict, result.states, len(result.line)) == (verdict, states, moves)


@pytest.mark.parametrize(
    ("game", "most"), [("bisley", 10), ("castle", 33), ("streets", 44), ("freecell", 40)]
)
def test_shortened_lines_are_short_and_never_come_back_to_a_position(game, most):
    deals = [deal for deal, verdict in reference(game).items() if verdict == "winnable"][:20]
    lengths = []
    for start in (rules.deal(GAMES[game], deal) for deal in deals):
        line = solve(start, shorten=True).line
        positions = rules.replay(start, line)
        assert positions[-1].won
        assert len(set(map(unordered, positions))) == len(positions)
        lengths.append(sum(not move.goes_home for move in line))
        assert lengths[-1] <= sum(not move.goes_home for move in solve(start).line)
    assert statistics.median(lengths) <= most


@pytest.mark.parametrize(
    ("game", "deal"),
    [
        ("castle", 16860),
        ("streets", 43605),
        ("streets", 1240),
        ("flower-garden", 755),
        ("penelopes-web", 518),
    ],
)
def test_a_loss_that_takes_the_exact_search_millions_of_positions_is_proved_sooner(game, deal):
    assert solve(rules.deal(GAMES[game], deal), Budget(None, states=900_000)).verdict == "lost"


def test_tidying_keeps_the_moves_of_a_run_together():
    start = position("castle", "2C 9H 8S", "TD", "2D 5H", "6S")
    run = Move("8S", 4), Move("9H", 1), Move("8S", 1), Move("2C", "F")
    other = Move("5H", 3), Move("2D", "F")
    assert tidied(start, (run[0], other[0], run[1], run[3], other[1], run[2])) in (
        (*run, *other),
        (*run[:2], run[3], run[2], *other),
    )


def test_tidying_skips_a_circle_that_only_swaps_columns():
    start = ending("castle", "JC QC KC", "KD", "KH", "KS")
    circle = Move("KD", 4), Move("KH", 1)
    line = *circle, Move("KC", 2), Move("QC", 4), *(Move(card, "F") for card in ("JC", "QC"))
    line += tuple(Move(card, "F") for card in ("KC", "KD", "KH", "KS"))
    assert wins(start, tidied(start, line))
    assert sum(not move.goes_home for move in tidied(start, line)) == 2


@pytest.mark.parametrize("game", CLASSIC_GAMES)
def test_a_won_position_needs_no_move(game):
    result = solve(ending(game), shorten=True)
    assert (result.verdict, result.line) == ("winnable", ())


@pytest.mark.parametrize(
    ("column", "verdict"), [(DECK[::-1], "winnable"), (DECK[:-1][::-1] + DECK[-1:], "winnable")]
)
def test_the_whole_deck_in_one_column(column, verdict):
    start = Position("streets", ((),) * 7 + (column,))
    assert solve(start, shorten=True).verdict == verdict


@pytest.mark.parametrize("game", VARIANTS)
def test_any_layout_gets_a_line_that_replays(game):
    rng = random.Random(game)
    for _ in range(60 if game in GAMES else 10):
        start = scattered(game, rng, rng.randint(1, 48))
        result = solve(start, Budget(None, states=20_000), shorten=True)
        assert wins(start, result.line) == (result.verdict == "winnable")


def test_an_impossible_position_is_refused():
    with pytest.raises(InputError, match="each of the 52 cards once"):
        solve(position("castle", "2C 2C"))


def test_threads_get_the_answers_of_one():
    def answer(deal):
        result = solve(rules.deal(GAMES["castle"], deal), Budget(None), shorten=True)
        return result.verdict, result.states, result.line

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(answer, range(1, 25))) == list(map(answer, range(1, 25)))
