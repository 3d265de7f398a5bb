"""Which searches a game gets: a special kernel if one has its rules, or else the general one."""

import random
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from faceup.rules import Rules
from faceup.solver.kernels.any_suit import AnySuitSearch
from faceup.solver.kernels.backward import BackwardSearch
from faceup.solver.kernels.bisley import BisleySearch
from faceup.solver.kernels.blind import BlindSearch
from faceup.solver.kernels.blind_backward import BlindBackwardSearch
from faceup.solver.kernels.digging import DiggingSearch
from faceup.solver.kernels.general import GeneralSearch
from faceup.solver.kernels.hole import HoleSearch
from faceup.solver.kernels.numbered import NumberedPosition
from faceup.solver.kernels.search import Search
from faceup.solver.kernels.sprint import Sprint
from faceup.solver.kernels.weights import Weights
from faceup.solver.tuning import beams_for, sprints_for, weights_for

_KERNELS: dict[str, type[Search]] = {
    "bisley": BisleySearch,
    "hole": HoleSearch,
    "any": AnySuitSearch,
    "digging": DiggingSearch,
    "general": GeneralSearch,
}
_BLIND = partial(AnySuitSearch, sight=range(0))
_SIGHTED = [
    partial(AnySuitSearch, sight=range(low, low + ranks))
    for ranks in (3, 5, 8)
    for low in sorted(range(13 - ranks), key=lambda low: -abs(2 * low + ranks - 11.5))
]
"""The relaxed games in which some ranks keep their suits. Each starts once the one before is won.

The highest and the lowest ranks come first, as a loss has the fewest positions there.
"""
_SIZES = [6_000] * 6 + [25_000] * 21 + [100_000] * 12 + [600_000] * 3
"""How many positions each restart may store."""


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
    sprints: tuple[tuple[Weights, int], ...]
    """For each search for an easy win that comes first, its weights and its size."""


@lru_cache(maxsize=64)
def portfolio_for(rules: Rules) -> Portfolio:
    name = next((name for name, each in _KERNELS.items() if rules in each.scope), "general")
    first = SearchSpec(_KERNELS[name], weights_for(name, rules), 16)
    if name == "any":
        searches = _in_any_suit(first.weights)
    elif rules in BackwardSearch.scope:
        searches = _from_both_ends(rules, first)
    else:
        blind = [SearchSpec(BlindSearch, first.weights, 28)] * (rules in BlindSearch.scope)
        restarts = _restarts(first._replace(share=6), _SIZES)
        searches = [first, *restarts[:2], *blind, *restarts[2:]]
    # A beam makes single moves in any order, so that it can follow any kernel's line.
    follower = BisleySearch if name == "bisley" else partial(GeneralSearch, in_order=False)
    passes = [BeamPass(follower, weights, width) for weights, width in beams_for(rules)]
    sprints = sprints_for(rules) if rules in Sprint.scope else ()
    return Portfolio(tuple(searches), tuple(passes), sprints)


def _in_any_suit(weights: Weights) -> list[SearchSpec]:
    """Restarts were not seen to help in these games."""
    return [
        SearchSpec(_exact_in_any_suit, weights, 8),
        SearchSpec(_BLIND, weights, 12, start=3_000),
        *(SearchSpec(kernel, weights, 4, start=40_000) for kernel in _SIGHTED),
    ]


def _from_both_ends(rules: Rules, first: SearchSpec) -> list[SearchSpec]:
    """Without filling, the ending has the least room, so every other restart begins there."""
    backward = SearchSpec(BackwardSearch, weights_for("backward", rules), 16)
    forwards = _restarts(first, _SIZES[::3])
    backwards = _restarts(backward, [4 * most for most in _SIZES[1::3]], (2, 3, 4, 6))
    restarts = [each for pair in zip(backwards, forwards, strict=True) for each in pair]
    blind = [backward._replace(kernel=BlindBackwardSearch)] * (rules in BlindBackwardSearch.scope)
    blind += [SearchSpec(BlindSearch, first.weights, 14)] * (rules in BlindSearch.scope)
    return [first._replace(share=4), *restarts[:7], *blind, *restarts[7:]]


def _restarts(
    like: SearchSpec, sizes: list[int], quarters: tuple[int, ...] = (1, 2, 4, 8, 20)
) -> list[SearchSpec]:
    """Searches that start afresh, with each weight scaled by one of so many quarters.

    A search that has gone astray early seldom comes back.
    """
    rng, restarts = random.Random(0), []
    for most in sizes:
        scales = (quarters[int(rng.random() * len(quarters))] for _ in like.weights)
        shaken = Weights(
            *(min(w + 1, 100) * by // 4 for w, by in zip(like.weights, scales, strict=True))
        )
        weights = shaken._replace(likeness=like.weights.likeness, straying=0)
        restarts.append(like._replace(weights=weights, start=5_000, most=most))
    return restarts


def _exact_in_any_suit(start: NumberedPosition, weights: Weights) -> Search:
    """A very tall column, or many columns, can leave that kernel's key no room for every suit."""
    search = AnySuitSearch(start, weights)
    return search if search.sees_all else GeneralSearch(start, weights_for("general", start.rules))
