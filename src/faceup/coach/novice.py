"""The simulated player who grades deals. Grades are kept for ever, so its play must never change.

It sends safe cards home, looks three moves ahead, and plays to the position that it likes best
and has not been in. Its liking is blurred by a seed. In a dead end it undoes, a few times only.

A kernel: Cython's pure-Python mode, cards numbered 4 * rank + suit with ranks from 0.
"""

from __future__ import annotations

import cython

from faceup.rules import ANY_COUNT, EITHER, Scope
from faceup.solver.kernels.numbered import NumberedPosition

if not cython.compiled:
    from faceup.solver.kernels.bits import (
        ALL_CARDS,
        BOTTOM,
        Word,
        bit,
        lowest_bit,
        of_rank,
        scramble,
    )
    from faceup.solver.kernels.foundations import needed_either_way, safe_cards

LOOK_AHEAD = cython.declare(cython.int, 3)
BLUR = cython.declare(cython.ulonglong, 32)
UNDOS = cython.declare(cython.int, 5)
TURNS = cython.declare(cython.int, 48)
PATIENCE = cython.declare(cython.int, 10)
"""It gives up after so many turns without progress."""

FOUNDATION = cython.declare(cython.int, 63)
"""A place is a pile's index, with the columns first, then the cells and the reserve; or this."""
IN_CELL = cython.declare(cython.int, 53)
"""What a card in a cell or the reserve lies on."""


@cython.final
@cython.cclass
class Novice:
    scope = Scope(
        columns=range(1, 19),
        cells=range(9),
        build=("any", "alternate", "suit", "both", "other", "both-any", "none"),
        fill=("any", "kings", "none"),
        groups=("one", "run", "suit"),
        wrap=EITHER,
        kings=EITHER,
        cap=ANY_COUNT,
        reserve=range(25),
        foundations=("suit", "hole", "whole"),
        any_base=EITHER,
    )

    fits: cython.ulonglong[53]
    """The cards that may go on each card, and in an empty column."""
    two_way: cython.bint
    in_suit: cython.bint
    by_colour: cython.bint
    moves_runs: cython.bint
    moves_suits: cython.bint
    by_whole_suits: cython.bint
    longest: cython.int
    columns: cython.int
    open_piles: cython.int
    """The columns and the cells."""
    piles: cython.int

    top: cython.int[64]
    below: cython.int[52]
    column: cython.int[52]
    height: cython.int[54]
    lowest: cython.int[54]
    """The lowest rank at or under a card."""
    home: Word
    mess: cython.int
    name: Word
    """A hash of the position."""

    # Moves are 64 * card + place. There are at most three a turn, and one a card to go home.
    history: cython.int[256]
    holes: cython.int[257]
    """After so many moves: the rank on top of the hole, from 1; or 0."""
    played: cython.int
    path: cython.int[256]
    plan: cython.int[256]
    plan_end: cython.int
    plan_cost: cython.int
    visited: cython.ulonglong[64]
    turns: cython.int
    tidiest: cython.int
    seed: Word

    def __init__(self, start: NumberedPosition, fits: list[int]) -> None:
        if not cython.compiled:
            self.below, self.column = [0] * 52, [0] * 52
            self.history, self.path, self.plan = [0] * 256, [0] * 256, [0] * 256
            self.visited = [0] * 64
        rules = start.rules
        self.scope.require(rules)
        self.fits, self.two_way = fits, rules.kings
        self.in_suit, self.by_colour = (
            rules.in_suit or rules.build == "none",
            rules.build == "alternate",
        )
        self.moves_runs, self.moves_suits = rules.groups == "run", rules.groups == "suit"
        self.by_whole_suits, self.longest = rules.foundations == "whole", rules.cap or 52
        self.columns, self.open_piles = rules.columns, rules.columns + rules.cells
        self.piles = self.open_piles + len(start.reserve)
        self.top = [BOTTOM] * rules.columns + [IN_CELL] * (64 - rules.columns)
        self.holes = [start.hole] * 257
        self.height, self.lowest = [0] * 54, [13] * 54
        self.home, self.mess, self.name, self.played = ALL_CARDS, 0, 0, 0
        for index, column in enumerate([*start.columns, *([card] for card in start.cells)]):
            for card in column:
                self.home &= ~bit(card)
                self.put(card, index)
        for index, card in enumerate(start.reserve, self.open_piles):
            self.home &= ~bit(card)
            self.put(card, index)

    def wins(self, seed: Word) -> bool:
        """Play one game, and put the cards back."""
        won: cython.bint
        with cython.nogil:
            self.seed = scramble(seed)
            won = self.play_game()
            self.rewind(0)
        return won

    def effort(self, seed: Word) -> int:
        """Play one game. Gives a win's turns, or more than any win for the mess that is left."""
        return self.turns if self.wins(seed) else TURNS + 1 + self.tidiest

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def play_game(self) -> cython.bint:
        starts = cython.declare(cython.int[64])
        plans: cython.int = 0
        undos: cython.int = UNDOS
        self.tidiest = self.mess
        weary: cython.int = PATIENCE
        self.turns = 0
        while self.turns < weary and self.home != ALL_CARDS:
            self.visited[self.turns] = self.name
            self.turns += 1
            self.plan_cost = 1 << 20
            self.plan_end = 0
            self.look(LOOK_AHEAD)
            if self.plan_end:
                starts[plans] = self.played
                plans += 1
                while self.played < self.plan_end:
                    self.move(self.plan[self.played] >> 6, self.plan[self.played] & 63)
                if self.mess < self.tidiest:
                    self.tidiest = self.mess
                    weary = min(self.turns + PATIENCE, TURNS)
            elif undos and plans:
                undos -= 1
                plans -= 1
                self.rewind(starts[plans])
            else:
                break
        return self.home == ALL_CARDS

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def look(self, moves: cython.int) -> cython.void:
        """Keep as the plan the best position within so many moves."""
        start: cython.int = self.played
        self.send_safe_cards_home()
        self.consider()
        needed: Word = self.needed()
        source: cython.int
        target: cython.int
        movable: Word = needed
        for target in range(self.columns if moves else 0):
            movable |= self.fits[self.top[target]]
        cell: cython.int = self.columns
        while cell < self.open_piles and self.top[cell] != IN_CELL:
            cell += 1
        if cell < self.open_piles or self.moves_runs or self.moves_suits:
            movable = ALL_CARDS
        for source in range(self.piles if moves else 0):
            card: cython.int = self.top[source]
            if not movable >> card & 1:
                continue
            head: cython.int = card
            self.try_columns(head, 1, moves)
            while self.is_carried(head):
                head = self.below[head]
                self.try_columns(head, self.height[card] - self.height[head] + 1, moves)
            if source < self.columns and cell < self.open_piles:
                self.try_move(card, cell, moves)
            if needed >> card & 1:
                self.try_move(card, FOUNDATION, moves)
        self.rewind(start)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def is_carried(self, card: cython.int) -> cython.bint:
        """Can it move along with the card beneath?"""
        onto: cython.int = self.below[card]
        follows: cython.bint = self.moves_runs or (self.moves_suits and not (onto ^ card) & 3)
        return follows and onto < BOTTOM and self.fits[onto] >> card & 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def try_columns(self, card: cython.int, size: cython.int, moves: cython.int) -> cython.void:
        tried_empty: cython.bint = self.below[card] == BOTTOM
        target: cython.int
        for target in range(self.columns):
            onto: cython.int = self.top[target]
            if self.fits[onto] >> card & 1 and not (onto == BOTTOM and tried_empty):
                tried_empty = tried_empty or onto == BOTTOM
                if target != self.column[card] and self.height[onto] + size <= self.longest:
                    self.try_move(card, target, moves)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def try_move(self, card: cython.int, place: cython.int, moves: cython.int) -> cython.void:
        self.move(card, place)
        self.look(moves - 1)
        self.rewind(self.played - 1)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def consider(self) -> cython.void:
        if self.mess >= self.plan_cost:  # the rest only adds to the cost
            return
        cost: cython.int = self.mess + scramble(self.name ^ self.seed) % BLUR
        needed: Word = self.needed()
        while needed:
            card: cython.int = lowest_bit(needed)
            cost += self.height[self.top[self.column[card]]] - self.height[card]
            needed &= needed - 1
        if cost >= self.plan_cost:
            return
        index: cython.int
        for index in range(self.turns):
            if self.visited[index] == self.name:
                return
        self.plan_cost = cost
        self.plan_end = self.played
        for index in range(self.played):
            self.plan[index] = self.path[index]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def needed(self) -> Word:
        hole: cython.int = self.holes[self.played]
        if hole:
            return (of_rank(hole % 13) | of_rank((hole + 11) % 13)) & ~self.home
        return 0 if self.by_whole_suits else needed_either_way(self.home, self.two_way)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def safe(self) -> Word:
        """What it takes for safe, which under some rules is more than is."""
        needed: Word = 0 if self.holes[0] else self.needed()
        return needed if self.in_suit else safe_cards(self.home, needed, self.by_colour)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def send_safe_cards_home(self) -> cython.void:
        safe: Word = self.safe()
        while safe:
            card: cython.int = lowest_bit(safe)
            safe &= safe - 1
            if self.top[self.column[card]] == card:
                self.move(card, FOUNDATION)
                safe = self.safe()
        ace: cython.int
        for ace in range(4 if self.by_whole_suits else 0):
            card = ace
            while card < 48 and self.below[card] == card + 4:
                card += 4
            if card >= 48 and self.top[self.column[ace]] == ace:
                for card in range(ace, 52, 4):
                    self.move(card, FOUNDATION)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def move(self, card: cython.int, place: cython.int) -> cython.void:
        self.history[self.played] = card * 64 + self.column[card]
        self.path[self.played] = card * 64 + place
        hole: cython.int = self.holes[self.played]
        self.played += 1
        self.holes[self.played] = (card >> 2) + 1 if hole and place == FOUNDATION else hole
        self.carry(card, place)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def rewind(self, played: cython.int) -> cython.void:
        while self.played > played:
            self.played -= 1
            self.carry(self.history[self.played] >> 6, self.history[self.played] & 63)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def carry(self, card: cython.int, place: cython.int) -> cython.void:
        """Move a card, and all that lies on it."""
        top: cython.int = card if self.home >> card & 1 else self.top[self.column[card]]
        self.lift(top)
        if top != card:
            self.carry(card, place)
        self.put(top, place)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def lift(self, card: cython.int) -> cython.void:
        if self.home >> card & 1:
            self.home &= ~bit(card)
        else:
            self.top[self.column[card]] = self.below[card]
            self.mess -= self.mess_of(card)
            self.name ^= scramble(card * 64 + self.below[card])

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def put(self, card: cython.int, place: cython.int) -> cython.void:
        if place == FOUNDATION:
            self.home |= bit(card)
            return
        onto: cython.int = self.top[place]
        self.top[place] = card
        self.below[card] = onto
        self.column[card] = place
        self.height[card] = self.height[onto] + 1
        self.lowest[card] = min(self.lowest[onto], card >> 2)
        self.mess += self.mess_of(card)
        self.name ^= scramble(card * 64 + onto)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def mess_of(self, card: cython.int) -> cython.int:
        """What the player dislikes: a card not home, out of sequence, or above a lower one."""
        onto: cython.int = self.below[card]
        if onto == IN_CELL:
            return 16
        if self.holes[0]:
            return 8 + 2 * self.height[card]
        if onto == BOTTOM:
            return 4 if self.by_whole_suits else 24 if self.fits[BOTTOM] == ALL_CARDS else 4
        mess: cython.int = 4 if self.fits[onto] >> card & 1 else 8
        if self.by_whole_suits:
            return mess * 2 - 4 + (5 if (onto ^ card) & 3 and mess == 4 else 0)
        return mess + 6 if card >> 2 > self.lowest[onto] and not self.two_way else mess
