"""A plain search over `rules`, with no cuts, and positions small enough for it."""

import functools
import heapq
import itertools
import random
from collections import deque
from pathlib import Path

from faceup import rules
from faceup.rules import DECK, GAMES, Position, card_of, turned, unordered, variant_named, vary
from faceup.solver import solve
from faceup.solver.kernels.general import GeneralSearch
from faceup.solver.kernels.numbered import numbered
from faceup.solver.kernels.weights import Weights
from tests.positions import CLASSIC_GAMES

VARIED = [
    vary(game, columns=columns, cells=cells, build=build, fill=fill).name
    for build, fill in itertools.product(
        ("any", "alternate", "suit", "both"), ("any", "kings", "none")
    )
    for game, columns, cells in (("streets", 6, 0), ("streets", 4, 2), ("bisley", 5, 1))
] + ["castle:columns=9", "bisley:columns=9", "stronghold:columns=13,fill=kings"]
"""Each build rule with each fill rule: with and without cells, and with King foundations."""
VARIANTS = [*CLASSIC_GAMES, *VARIED]


def every_move(position):
    return rules.legal_moves(position, runs=False)


def plain_verdict(start, moves=every_move, most=200):
    """Positions with fewer cards go first, which only changes how soon a win is found."""
    seen, queue = {unordered(start)}, [(0, 0, start)]
    while queue:
        *_, position = heapq.heappop(queue)
        if position.won:
            return "winnable"
        for move in moves(position):
            child = rules.play(position, move, runs=False)
            if (key := unordered(child)) not in seen:
                seen.add(key)
                heapq.heappush(queue, (child.cards_left, -len(seen), child))
        if len(seen) > most:
            return "unknown"
    return "lost"


def every_position(start):
    found = {unordered(start): start}
    for position in (waiting := [start]):
        for move in every_move(position):
            child = rules.play(position, move, runs=False)
            if found.setdefault(unordered(child), child) is child:
                waiting.append(child)
    return waiting


def plain_length(start, most=400):
    """The fewest moves that win, but for those that go home; None if too far to tell."""
    seen, queue = set(), deque([(0, start)])
    while queue and len(seen) < most:
        moves, position = queue.popleft()
        if position.won:
            return moves
        if unordered(position) not in seen:
            seen.add(unordered(position))
            for move in every_move(position):
                add = queue.appendleft if move.goes_home else queue.append
                add((moves + (not move.goes_home), rules.play(position, move)))
    return None


def scattered(game, rng, cards_left):
    """Any layout at all: uneven foundations, and columns from empty to holding every card."""
    variant = variant_named(game)
    base = rng.randint(1, 13) if variant.any_base else 1
    left, hole, kings = [0] * 4, None, [0] * 4
    if variant.foundations == "hole":
        hole, *cards = rng.sample(DECK, min(cards_left, 51) + 1)
        left = [sum(card in cards for card in DECK[suit::4]) for suit in range(4)]
    else:
        step = 13 if variant.foundations == "whole" else 1
        while sum(left) < cards_left:
            suit = rng.randrange(4)
            left[suit] = min(left[suit] + step, 13 - (variant.deal.start_home == "aces"))
        kings = [rng.randint(0, max(12 - count, 0)) * variant.kings for count in left]
        ranks = [range(14 - kings[s] - left[s], 14 - kings[s]) for s in range(4)]
        cards = [turned(card_of(rank, s), base - 1) for s in range(4) for rank in ranks[s]]
    aces = [13 - count - down for count, down in zip(left, kings, strict=True)]
    rng.shuffle(cards)
    cells = [cards.pop() if cards and rng.random() < 0.85 else None for _ in range(variant.cells)]
    aside = variant.reserve and rng.randint(0, min(variant.reserve, len(cards) // 3))
    reserve = tuple(cards.pop() for _ in range(aside))
    columns = [[] for _ in range(variant.columns)]
    in_use = rng.sample(columns, rng.choice([rng.randint(1, len(columns)), *[len(columns)] * 2]))
    weights = [rng.random() ** rng.choice([0, 4]) for _ in in_use]
    for index, card in enumerate(cards):
        (in_use[index] if index < len(in_use) else rng.choices(in_use, weights)[0]).append(card)
    if variant.groups != "one":
        _join_groups(variant, columns, rng)
    piles = variant.name, tuple(map(tuple, columns)), tuple(aces), tuple(kings)
    return Position(*piles, cells=tuple(cells), reserve=reserve, hole=hole, base=base)


def _join_groups(variant, columns, rng):
    """Move some cards from where they lie onto cards that they build on."""
    share = rng.random()
    for card in rng.sample(cards := [card for column in columns for card in column], len(cards)):
        bases = [onto for onto in variant.bases[card] if onto in cards]
        if bases and rng.random() < share:
            onto = rng.choice([each for each in bases if each[1] == card[1]] * 3 + bases)
            next(column for column in columns if card in column).remove(card)
            column = next(column for column in columns if onto in column)
            column.insert(column.index(onto) + 1, card)


@functools.cache
def small_positions(game):
    """As many winnable positions as lost ones, with the plain search's verdicts.

    The solver only picks out those that may be small enough, and have some play in them.
    """
    each = 30 if game in GAMES and GAMES[game].cells < 4 else 10  # cells make losses rare
    rng, found = random.Random(game), {"winnable": [], "lost": [], "unknown": []}
    while len(found["winnable"]) < 3:  # so tiny that even a breadth-first search ends soon
        position = scattered(game, rng, rng.randint(3, 6))
        if not all(move.goes_home for move in solve(position).line):
            found[plain_verdict(position)].append(position)
    while min(len(found["winnable"]), len(found["lost"])) < each:
        position = scattered(game, rng, rng.randint(8, 44))
        glance = searched(GeneralSearch, position, Weights(card=4, fixed=4), most=30)
        verdict = "winnable" if glance.winner else "lost" if glance.exhausted else None
        if verdict and 3 < glance.nodes.count <= 40 and len(found[verdict]) < each:
            found[plain_verdict(position)].append(position)
    return [(p, verdict) for verdict in ("winnable", "lost") for p in found[verdict][:each]]


def without_knots(kernel):
    """The kernel, made to search on in positions that it can see are lost."""

    def made(start, weights):
        search = kernel(start, weights)
        if isinstance(search, GeneralSearch):
            search.prunes = search.ends_flips = False
        return search

    return made


def searched(kernel, position, weights, most=100_000):
    """One kernel alone, run to its end or until it has stored so many positions."""
    search = kernel(numbered(position), weights)
    while not (search.winner or search.exhausted or search.stalled or search.nodes.count > most):
        assert not search.is_full() or search.nodes.grow(1 << 29)
        search.run(min(most, 1000))
    return search


def reference(game):
    """Deals and their verdicts, from a solver that shares no code with this one."""
    rows = (Path(__file__).parents[1] / "data/verdicts" / f"{game}.tsv").read_text().splitlines()
    return {int(deal): verdict for deal, verdict in map(str.split, rows[1:])}
