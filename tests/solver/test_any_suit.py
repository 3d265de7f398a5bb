"""The any-suit kernel stands for many positions at once. It must miss none, and invent none."""

import random

import pytest

from faceup import rules
from faceup.rules import GAMES, Position, variant_named
from faceup.solver import Budget, solve
from faceup.solver.kernels.any_suit import AnySuitSearch
from faceup.solver.kernels.general import GeneralSearch
from faceup.solver.kernels.numbered import numbered
from faceup.solver.kernels.weights import Weights
from faceup.solver.lines import line_of
from faceup.solver.tuning import weights_for
from tests.positions import CLASSIC_GAMES, wander
from tests.solver.plain import VARIANTS, scattered, searched, without_knots

ANY_SUIT = [game for game in VARIANTS if variant_named(game) in AnySuitSearch.scope]
SEEN_WHOLE = [game for game in ANY_SUIT if game != "stronghold:columns=13,fill=kings"]


def stage(start, path):
    """What no move can undo: the cards at home, and those that have left a card they didn't fit."""
    cards = numbered(start).columns
    misfits = {b for pile in cards for a, b in zip(pile, pile[1:]) if a >> 2 != (b >> 2) + 1}  # noqa: B905, RUF007
    home = path[-1][2]
    return home, frozenset(card for card, _, _ in path if card in misfits and not home >> card & 1)


def stages(start, search):
    return {stage(start, search.path_to(node)) for node in range(1, search.nodes.count + 1)}


def losses_with_play(game, rng, fewest, most):
    """Lost positions of so many exact positions, each with the search that listed them."""
    variant = variant_named(game)
    while True:
        if game in GAMES and rng.random() < 0.5:
            start = wander(rules.deal(variant, rng.randint(1, 10**6)), rng, 40)[0][-1]
        else:
            start = scattered(game, rng, rng.randint(16, 48))
        plain = searched(without_knots(GeneralSearch), start, weights_for("general", variant), most)
        fits = AnySuitSearch(numbered(start), Weights()).sees_all
        if fits and plain.exhausted and plain.nodes.count >= fewest:
            yield start, plain


@pytest.mark.parametrize("game", SEEN_WHOLE)
def test_it_reaches_the_stages_that_the_general_kernel_does_and_by_legal_moves(game):
    rng, saved = random.Random(game), 0
    for _, (start, plain) in zip(range(15), losses_with_play(game, rng, 60, 1500), strict=False):
        search = searched(AnySuitSearch, start, Weights())
        assert search.exhausted, start
        assert stages(start, search) == stages(start, plain), start
        for node in rng.choices(range(1, search.nodes.count + 1), k=5):
            rules.replay(start, line_of(start, search.path_to(node)))
        saved += plain.nodes.count - search.nodes.count
    assert saved > 0 or game not in GAMES


def test_a_relaxed_game_gives_no_line():
    start = rules.deal(GAMES["castle"], 2)
    search = searched(lambda *given: AnySuitSearch(*given, sight=range(0)), start, Weights(card=1))
    with pytest.raises(TypeError, match="relaxed"):
        search.path_to(search.winner)


@pytest.mark.parametrize("game", [game for game in CLASSIC_GAMES if game in ANY_SUIT])
def test_every_deal_fits_its_key(game):
    deals = (rules.deal(GAMES[game], number) for number in range(1, 300))
    assert all(AnySuitSearch(numbered(start), Weights()).sees_all for start in deals)


def test_a_position_that_does_not_fit_its_key_goes_to_the_general_kernel():
    deck = sorted(rules.DECK, key=lambda card: (card[0] != "A", card[0] == "K"))
    start = Position("streets", (tuple(deck), *[()] * 7), (0, 0, 0, 0))
    assert not AnySuitSearch(numbered(start), Weights()).sees_all
    result = solve(start, Budget(None, states=200_000))
    assert rules.replay(start, result.line)[-1].won
