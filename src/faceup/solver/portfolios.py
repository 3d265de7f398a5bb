"""Which searches a game gets: a special kernel if one has its rules, or else the general one."""

import functools
import random
from collections.abc import Callable
from typing import NamedTuple

from faceup.rules import Rules
from faceup.solver.kernels.any_suit import AnySuitSearch
from faceup.solver.kernels.backward import BackwardSearch
from faceup.solver.kernels.bisley import BisleySearch
from faceup.solver.kernels.blind import BlindSearch
from faceup.solver.kernels.blind_backward import BlindBackwardSearch
from faceup.solver.kernels.general import GeneralSearch
from faceup.solver.kernels.hole import HoleSearch
from faceup.solver.kernels.numbered import NumberedPosition
from faceup.solver.kernels.search import Search
from faceup.solver.kernels.sprint import Sprint
from faceup.solver.kernels.weights import Weights
from faceup.solver.tuning import beams_for, weights_for

_KERNELS: dict[str, type[Search]] = {
    "bisley": BisleySearch,
    "hole": HoleSearch,
    "general": GeneralSearch,
}
_EAGER_GENERAL = functools.partial(GeneralSearch, reserve_waits=False)
_RELAXED = [functools.partial(AnySuitSearch, sight=sight) for sight in (0, *range(2, 11))]
"""The relaxed games, loosest first. Each starts only once the one before has been won."""


class SearchSpec(NamedTuple):
    """One of the searches that take turns on a position."""

    kernel: Callable[[NumberedPosition, Weights], Search]
    weights: Weights
    share: int
    """The length of its turn, beside the others'."""
    start: int = 0
    """It joins only once so many positions have been stored."""
    most: int = 0
    """If set, it is an exact search in another order, and leaves after so many positions."""


class BeamPass(NamedTuple):
    """One pass of the beam search that shortens a line."""

    kernel: Callable[[NumberedPosition, Weights], Search]
    weights: Weights
    width: int


class Portfolio(NamedTuple):
    searches: tuple[SearchSpec, ...]
    """The first is exact and starts at once. The others run beside it, one after another. They
    try other orders, or play relaxed games, where a loss is a real one but a win proves nothing."""
    beam_passes: tuple[BeamPass, ...]
    sprints: tuple[Weights, ...]
    """For each search for an easy win that comes first."""

    def passes_after(self, winner: Search) -> tuple[BeamPass, ...]:
        """A beam can't follow a line that was found backwards, as it has no forced moves."""
        return () if isinstance(winner, BackwardSearch) else self.beam_passes


@functools.lru_cache(maxsize=64)
def portfolio_for(rules: Rules) -> Portfolio:
    name = next((name for name, each in _KERNELS.items() if rules in each.scope), "general")
    kernel = _KERNELS[name]
    searches = [SearchSpec(kernel, weights_for(name, rules), 16)]
    if rules in AnySuitSearch.scope:
        weights = weights_for("any", rules)
        searches = [SearchSpec(_exact_in_any_suit, weights, 8)]
        searches += [
            SearchSpec(relaxed, weights, 12, start=40_000 if later else 3_000)
            for later, relaxed in enumerate(_RELAXED)
        ]
        if rules.reserve:  # without one, other orders were not seen to help
            restarts = _restarts(rules, searches[0])
            searches = [searches[0], *restarts[:6], searches[1], *restarts[6:16], *searches[4::2]]
    else:
        relaxed = [each for each in (BlindSearch, BlindBackwardSearch) if rules in each.scope]
        blind = [
            SearchSpec(each, searches[0].weights, 14 if each is BlindSearch else 96)
            for each in relaxed
        ]
        restarts = _restarts(rules, searches[0])
        searches += [*restarts[:6], *blind, *restarts[6:]]
    # The any-suit search may play a card of the reserve early, and a beam must be able to follow.
    follower = _EAGER_GENERAL if rules.reserve and kernel is GeneralSearch else kernel
    passes = [BeamPass(follower, weights, width) for weights, width in beams_for(rules)]
    sprints: tuple[Weights, ...] = ()
    if rules in Sprint.scope:
        first = weights_for("sprint", rules)
        sprints = first, first._replace(misplaced=14, pinned=10), first._replace(cell=8, digging=9)
    return Portfolio(tuple(searches), tuple(passes), sprints)


def _restarts(rules: Rules, first: SearchSpec) -> list[SearchSpec]:
    """A search that has gone astray early seldom comes back, so others start afresh."""
    rng, restarts = random.Random(0), []
    share = 96 if rules in BackwardSearch.scope else 16

    def scale() -> int:
        return (1, 2, 4, 8, 20)[int(rng.random() * 5)]

    for turn, most in enumerate([6_000] * 6 + [25_000] * 21 + [100_000] * 12 + [600_000] * 3):
        kernel, weights = first[:2]
        if rules in BackwardSearch.scope and turn % 3:
            kernel, weights = (
                BackwardSearch,
                Weights(family=4 + scale(), card=16 + scale(), run=14, likeness=scale()),
            )
        else:
            shaken = Weights(*(min(each + 1, 100) * scale() // 4 for each in weights))
            weights = shaken._replace(likeness=weights.likeness, straying=0)
        restarts.append(SearchSpec(kernel, weights, share, 5_000, most))
    return restarts


def _exact_in_any_suit(start: NumberedPosition, weights: Weights) -> Search:
    """A very tall column, or many columns, can leave that kernel's key no room for every suit."""
    search = AnySuitSearch(start, weights)
    return search if search.sees_all else GeneralSearch(start, weights_for("general", start.rules))
