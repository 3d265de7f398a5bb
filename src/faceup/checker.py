"""The rules written a second time, to check the solver: its wins here, and its losses in `proof`.

It shares no move logic with the kernels or with `rules`. A pile is text, such as "KH4S7D", and a
set of cards is the sum of their `BIT`s. A card of no certain suit, "7?", is for suit-blind proofs.
"""

from __future__ import annotations

from functools import lru_cache

import cython

from faceup.rules import ANY_COUNT, DECK, EITHER, RANKS, SUITS, Move, Position, Rules, Scope

BIT = {card: 1 << number for number, card in enumerate(DECK)}
ALL_CARDS = sum(BIT.values())

_RED = "DH"


class Checker:
    scope = Scope(
        columns=ANY_COUNT,
        cells=ANY_COUNT,
        build=("any", "alternate", "suit", "both", "other", "both-any", "none"),
        fill=("any", "kings", "none"),
        groups=("one", "run", "suit"),
        wrap=EITHER,
        kings=EITHER,
        cap=ANY_COUNT,
        reserve=ANY_COUNT,
        foundations=("suit", "hole", "whole"),
        any_base=EITHER,
    )

    def __init__(self, rules: Rules, base: int) -> None:
        self.scope.require(rules)
        self.rules = rules
        order = RANKS[base - 1 :] + RANKS[: base - 1]
        names = [rank + suit for rank in RANKS for suit in SUITS + "?"]
        self.bases = {card: {onto for onto in names if self._builds(card, onto)} for card in names}
        filling = {"any": order, "kings": order[-1], "none": ""}[rules.fill]
        self.fillers = {card for card in names if card[0] in filling}
        self.longest = 2 * (rules.cap or len(DECK))
        self.before: dict[str, int] = {}
        """By card: those that must be home before it goes up, and before it goes down."""
        self.after: dict[str, int] = {}
        for card in DECK:
            earlier, later = order.split(card[0])
            self.before[card] = sum(BIT[rank + card[1]] for rank in earlier)
            self.after[card] = sum(BIT[rank + card[1]] for rank in later)

    def _builds(self, card: str, onto: str) -> bool:
        steps = RANKS + "A" * self.rules.wrap
        down, up = card[0] + onto[0] in steps, onto[0] + card[0] in steps
        same_suit, same_colour = card[1] == onto[1], (card[1] in _RED) == (onto[1] in _RED)
        return {
            "any": down,
            "alternate": down and not same_colour,
            "suit": down and same_suit,
            "other": down and not same_suit,
            "both": (down or up) and same_suit,
            "both-any": down or up,
            "none": False,
        }[self.rules.build]

    def is_group(self, cards: str) -> bool:
        """May two or more cards from the top of a column go to another together?"""
        groups = self.rules.groups
        if groups == "one" or (groups == "suit" and len(set(cards[1::2])) > 1):
            return False
        joints = range(2, len(cards), 2)
        return all(cards[at - 2 : at] in self.bases[cards[at : at + 2]] for at in joints)

    def column_takes(self, column: str, cards: str) -> bool:
        fits = column[-2:] in self.bases[cards[:2]] if column else cards[:2] in self.fillers
        short = len(column) + len(cards) <= self.longest
        return fits and short and (len(cards) == 2 or self.is_group(cards))

    def cell_takes(self, cards: str, from_a_column: bool, in_cells: int) -> bool:
        return len(cards) == 2 and from_a_column and in_cells < self.rules.cells

    def home_takes(self, cards: str, home: int, hole: str) -> str:
        """The places, of "F" and "K", that take these cards. `hole` is the rank on top of one."""
        kind = self.rules.foundations
        if kind == "whole":
            return "F" * (cards[::2] == RANKS[::-1] and cards[1::2] == cards[1] * len(RANKS))
        if len(cards) > 2:
            return ""
        if kind == "hole":
            return "F" * (cards[0] + hole in RANKS + "A" or hole + cards[0] in RANKS + "A")
        up = "" if self.before[cards] & ~home else "F"
        return up + "K" if self.rules.kings and not self.after[cards] & ~home else up


@lru_cache(maxsize=64)
def checker_for(rules: Rules, base: int) -> Checker:
    return Checker(rules, base)


def wins(position: Position, line: tuple[Move, ...]) -> bool:
    """Is each move legal in the bare rules, and does the last leave every card at home?

    `rules.replay` makes every position on the way, which takes longer than most searches do.
    """
    checker = checker_for(position.variant, position.base)
    piles = ["".join(column) for column in position.columns]
    columns: cython.int = len(piles)
    where = {card: index for index, column in enumerate(position.columns) for card in column}
    in_cells = {card for card in position.cells if card}
    aside = in_cells.union(position.reserve)
    home = ALL_CARDS - sum([BIT[card] for card in (*where, *aside)])
    hole = (position.hole or "")[:1]
    for move in line:
        card, place = move[0], move[1]
        source: cython.int = where.pop(card, -1)
        lifted: str = card
        if source >= 0:
            pile: str = piles[source]
            at: cython.Py_ssize_t = pile.find(card)
            piles[source], lifted = pile[:at], pile[at:]
        elif card in aside:
            aside.remove(card)
            in_cells.discard(card)
        else:
            return False

        if place == "C":
            if not checker.cell_takes(lifted, source >= 0, len(in_cells)):
                return False
            in_cells.add(card)
            aside.add(card)
        elif isinstance(place, int):
            if not 0 <= place < columns or place == source:
                return False
            if not checker.column_takes(piles[place], lifted):
                return False
            piles[place] += lifted
            for at in range(0, len(lifted), 2):
                where[lifted[at : at + 2]] = place
        elif place in checker.home_takes(lifted, home, hole):
            home, hole = home | BIT[card], card[0]
            for at in range(2, len(lifted), 2):
                del where[lifted[at : at + 2]]
        else:
            return False
    return not where and not aside
