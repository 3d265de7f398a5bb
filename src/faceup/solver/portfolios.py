"""Which searches a game gets: a special kernel if one has its rules, or else the general one."""

import functools
from collections.abc import Callable
from typing import NamedTuple

from faceup.rules import Rules
from faceup.solver.kernels.any_suit import AnySuitSearch
from faceup.solver.kernels.bisley import BisleySearch
from faceup.solver.kernels.general import GeneralSearch
from faceup.solver.kernels.numbered import NumberedPosition
from faceup.solver.kernels.search import Search
from faceup.solver.kernels.weights import Weights
from faceup.solver.tuning import tuning_for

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


class BeamPass(NamedTuple):
    """One pass of the beam search that shortens a line."""

    kernel: type[Search]
    weights: Weights
    width: int


class Portfolio(NamedTuple):
    searches: tuple[SearchSpec, ...]
    """The first is exact and starts at once. The others run beside it, one after another. They
    play relaxed games, where a loss is a real one but a win proves nothing."""
    beam_passes: tuple[BeamPass, ...]


@functools.lru_cache(maxsize=64)
def portfolio_for(rules: Rules) -> Portfolio:
    tuning = tuning_for(rules)
    kernel = BisleySearch if rules in BisleySearch.scope else GeneralSearch
    searches = [SearchSpec(kernel, tuning.exact, 16)]
    if tuning.any_suit and rules in AnySuitSearch.scope:
        searches = [SearchSpec(_exact_in_any_suit, tuning.any_suit, 8)]
        searches += [
            SearchSpec(relaxed, tuning.any_suit, 12, start=40_000 if later else 3_000)
            for later, relaxed in enumerate(_RELAXED)
        ]
    passes = [BeamPass(kernel, weights, width) for weights, width in tuning.beams]
    return Portfolio(tuple(searches), tuple(passes))


def _exact_in_any_suit(start: NumberedPosition, weights: Weights) -> Search:
    """A very tall column, or many columns, can leave that kernel's key no room for every suit."""
    search = AnySuitSearch(start, weights)
    return search if search.sees_all else GeneralSearch(start, tuning_for(start.rules).exact)
