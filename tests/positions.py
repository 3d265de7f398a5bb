"""Positions for tests, written briefly or made at random."""

from contextlib import suppress

from faceup import rules
from faceup.play import History, first_step
from faceup.problems import InputError
from faceup.rules import DECK, GAMES, OPTIONS, RANK, SUIT, Position

FIRST_GAMES = ("bisley", "castle", "streets")
CLASSIC_GAMES = tuple(GAMES)[:11]
"""Those with single moves and four plain foundations, from Bisley to Baker's Dozen."""
OTHER_MECHANICS = ("canister", "penguin", "flower-garden", "shamrocks", "worm-hole", "simple-simon")
SAMPLE_GAMES = (*CLASSIC_GAMES, *OTHER_MECHANICS)
"""For tests that would take too long over every game."""
VARIANTS = (
    *SAMPLE_GAMES,
    "castle:columns=10",
    "castle:cells=1,fill=kings",
    "bisley:columns=8,build=any,fill=any",
    "freecell:columns=4,cells=8,fill=none",
    "streets:build=alternate",
    "seahaven:build=both",
)
"""With some whose rules no game has together."""


def random_rules(rng):
    """House rules that make sense, from any game and with any options."""
    while True:
        options = {name: rng.choice(values) for name, values in OPTIONS.items()}
        options |= {"columns": rng.choice([4, 5, 6, 8, options["columns"]])}
        options |= {"cells": rng.choice([0, 0, 1, 2, options["cells"]])}
        options |= {"cap": rng.choice([0, 0, 3, 5, options["cap"]])}
        changed = rng.sample(sorted(options), rng.randint(2, len(options)))
        game = rng.choice([*GAMES, *OTHER_MECHANICS, *OTHER_MECHANICS])
        with suppress(InputError):
            return rules.vary(game, **{name: options[name] for name in changed})


def position(game, *columns, aces=(1, 1, 1, 1), kings=(0, 0, 0, 0), cells=""):
    """The columns given, then empty ones. It need not hold a whole deck."""
    spare = rules.variant_named(game).columns - len(columns)
    piles = (*(tuple(c.split()) for c in columns), *[()] * spare)
    held = (*cells.split(), *[None] * rules.variant_named(game).cells)[
        : rules.variant_named(game).cells
    ]
    return Position(game, piles, aces, kings, cells=held)


def ending(game, *columns):
    """The columns given, with every other card on its Ace foundation."""
    cards = " ".join(columns).split()
    aces = tuple(13 - sum(SUIT[card] == suit for card in cards) for suit in range(4))
    made = position(game, *columns, aces=aces)
    rules.check(made)
    return made


def random_position(game, rng, lowest_rank, columns_used):
    """The cards from a rank up, scattered over a few columns."""
    cards = [card for card in DECK if RANK[card] >= lowest_rank]
    rng.shuffle(cards)
    columns = [[] for _ in range(columns_used)]
    for card in cards:
        rng.choice(columns).append(card)
    return ending(game, *map(" ".join, columns))


def position_with_runs(variant, rng):
    """A layout with long runs, empty columns and free cells. It need not hold a whole deck."""
    unused, columns = list(DECK[8:]), []
    for _ in range(rng.randint(3, variant.columns)):
        column, choices = [], unused
        while choices and (not column or rng.random() < 0.9):
            column.append(rng.choice(choices))
            unused.remove(column[-1])
            choices = [card for card in unused if variant.builds(card, column[-1])]
        columns.append(" ".join(column))
    held = rng.sample(unused, min(len(unused), rng.randint(0, variant.cells)))
    return position(variant.name, *columns, cells=" ".join(held))


def wander(start, rng, moves, *, runs=True):
    """The positions and moves of a random game in the bare rules, or with runs."""
    positions, line = [start], []
    while len(line) < moves and (legal := rules.legal_moves(positions[-1], runs=runs)):
        line.append(rng.choice(legal))
        positions.append(rules.play(positions[-1], line[-1]))
    return positions, line


class MemoryLog(list):
    def up_to(self, index):
        return self[: index + 1]

    def write(self, index, step):
        self[index:] = [step]


def history_from(start):
    return History(MemoryLog([first_step(start)]))
