"""What is true of every line from a lost position, and how many positions those reach."""

from dataclasses import dataclass

from faceup.rules import DECK, Card, Move, Position, replay, turned
from faceup.solver.budget import Budget, RunningBudget
from faceup.solver.kernels.any_suit import AnySuitSearch
from faceup.solver.kernels.bits import ALL_CARDS
from faceup.solver.kernels.census import Census, CensusSearch, relaxed_census
from faceup.solver.kernels.numbered import numbered
from faceup.solver.kernels.search import Search
from faceup.solver.kernels.shortest import LONGEST, ShortestSearch
from faceup.solver.kernels.weights import Weights
from faceup.solver.lines import line_of
from faceup.solver.race import Race, Verdict
from faceup.solver.solving import solve
from faceup.solver.tuning import weights_for

RELAXED_SIGHTS = (0, 5)
"""How many low ranks keep their suits in each relaxed game, the loosest first."""

_EXACT = Weights(family=3, card=1, fixed=1)
_FIRST_LOOK = 20_000
_FOR_THE_LINE = 300_000
_ANY_LOSS = Census(most_home=50, home=ALL_CARDS, moved=ALL_CARDS, empty_column=True)
"""All that may happen, for all that is known. A suit's last card always goes home, hence 50."""


@dataclass(frozen=True, slots=True)
class Reach:
    """Only what is proved. Unless `complete`, the lists may lack cards, and None is "not known"."""

    verdict: Verdict
    complete: bool = False
    most_home: int | None = None
    """Counting those that are there now."""
    never_move: tuple[Card, ...] = ()
    never_home: tuple[Card, ...] = ()
    empty_column: bool | None = None
    """Is a column empty now, or in any line?"""
    line: tuple[Move, ...] = ()
    """If lost, and `most_home` is known, single moves that get so many cards home."""


def reach(position: Position, budget: Budget) -> Reach:
    """An exact search shows what can happen. If it can't finish, a relaxed one shows what can't."""
    running = RunningBudget(budget)
    result = solve(position, budget)
    verdict, running.states = result.verdict, result.states
    if verdict == "winnable":
        return Reach(verdict, complete=True, most_home=len(DECK), empty_column=True)
    if verdict == "unknown":
        return Reach(verdict)

    search = CensusSearch(numbered(position), _EXACT)
    running.states += Race(running.part(1 / 2, _FIRST_LOOK)).resume(search)
    possible = _ANY_LOSS._replace(most_home=51) if position.hole else _ANY_LOSS
    if not search.exhausted:
        possible = _relaxed(position, running) or possible
        while not (search.exhausted or running.spent or search.census() == possible):
            before = search.nodes.count
            running.states += Race(running.part(4 / 5, before)).resume(search)
            if search.nodes.count == before:  # out of memory
                break
    seen = search.census()
    if search.exhausted:
        possible = seen

    most_home = seen.most_home if seen.most_home == possible.most_home else None
    line = (
        line_of(position, search.path_to(_fullest(search, seen))) if most_home is not None else ()
    )
    del search
    return Reach(
        verdict,
        complete=seen == possible,
        most_home=most_home,
        never_move=_cards_outside(possible.moved, position.base),
        never_home=_cards_outside(possible.home, position.base),
        empty_column=seen.empty_column if seen.empty_column == possible.empty_column else None,
        line=() if most_home is None else _shortened(position, line, most_home, running),
    )


def _relaxed(position: Position, running: RunningBudget) -> Census | None:
    """The census of the first relaxed game that is lost too."""
    for sight in RELAXED_SIGHTS:
        if (search := relaxed_search(position, sight)) is None:
            break
        running.states += Race(running.part(2 / 3)).resume(search)
        if search.exhausted:
            return relaxed_census(search, numbered(position))
        if not search.winner:
            break
    return None


def _fullest(search: Search, census: Census) -> int:
    """The node with the most cards at home. `best` is never the first, which may be as good."""
    first_home = search.path_to(1)[0][2]
    return 1 if first_home.bit_count() == census.most_home else search.best


def _shortened(
    position: Position, line: tuple[Move, ...], goal: int, running: RunningBudget
) -> tuple[Move, ...]:
    search = ShortestSearch(numbered(position), LONGEST, goal)
    running.states += Race(running.part(1, _FOR_THE_LINE)).resume(search)
    if search.winner:
        line = line_of(position, search.path_to(search.winner))
    if replay(position, line)[-1].cards_left != len(DECK) - goal:
        raise AssertionError("a kernel's line does not get its cards home")
    return line


def _cards_outside(cards: int, base: int) -> tuple[Card, ...]:
    """The kernels count ranks from the base."""
    return tuple(
        turned(card, base - 1) for number, card in enumerate(DECK) if not cards >> number & 1
    )


def exact_set_fits(position: Position, most: int) -> bool:
    """Does the position lead to no win, and to at most so many positions?"""
    return _is_exhausted(CensusSearch(numbered(position), Weights()), most)


def relaxed_set_may_fit(position: Position, sight: int, most: int) -> bool:
    """The same for a relaxed game. True if no kernel plays it, since only trying would tell."""
    search = relaxed_search(position, sight)
    return search is None or _is_exhausted(search, most)


def _is_exhausted(search: Search, most: int) -> bool:
    Race(Budget(seconds=None, states=most)).resume(search)
    return bool(search.exhausted)


def relaxed_search(position: Position, sight: int) -> AnySuitSearch | None:
    """None if no kernel plays the relaxed game of these rules."""
    if position.variant not in AnySuitSearch.scope:
        return None
    weights = weights_for("any", position.variant)
    return AnySuitSearch(numbered(position), weights, range(sight), cuts=False)
