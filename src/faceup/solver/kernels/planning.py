"""Between the moves that `tracing` gives, put those that take floating cards out of the way."""

from __future__ import annotations

import cython

from faceup.solver.kernels.numbered import NumberedPosition

if not cython.compiled:
    from faceup.solver.kernels.bits import (
        AFLOAT,
        BOTTOM,
        CELL,
        HOME,
        Word,
        bit,
        lowest_bit,
        of_rank,
    )
    from faceup.solver.kernels.foundations import forced_cards


def spelled_out(start: NumberedPosition, moves: list[int]) -> list[tuple[int, int, int]]:
    """A path, as `Search.path_to` gives it."""
    table: Table = Table(start)
    move: cython.int
    for move in moves:
        card: cython.int = move >> 6
        place: cython.int = move & 63
        if table.home >> card & 1 or (place < BOTTOM and table.below[card] == place):
            continue
        # In this order: what lies on the card is too low to cover the place again.
        if place < BOTTOM:
            table.uncover(place)
        table.uncover(card)
        table.play(card, place)
    return table.path


@cython.final
@cython.cclass
class Table:
    below: cython.int[52]
    """By card: what it lies on."""
    above: cython.int[64]
    """By card that is not free: the card on it."""
    free: Word
    in_cells: Word
    home: Word
    path: list[tuple[int, int, int]]

    def __init__(self, start: NumberedPosition) -> None:
        if not cython.compiled:
            self.below, self.above = [0] * 52, [0] * 64
        self.free = self.in_cells = 0
        self.home = start.home
        card: cython.int
        for card in (*start.cells, *start.reserve):
            self.put(card, CELL)
        for column in start.columns:
            place: cython.int = BOTTOM
            for card in column:
                self.put(card, place)
                place = card
        self.send_forced_cards_home()
        self.path = [(-1, 63, self.home)]

    @cython.cfunc
    def uncover(self, card: cython.int) -> cython.void:
        while not self.free >> card & 1:
            top: cython.int = card
            while not self.free >> top & 1:
                top = self.above[top]
            self.play(top, AFLOAT)

    @cython.cfunc
    def play(self, card: cython.int, place: cython.int) -> cython.void:
        if place == AFLOAT:
            bases: Word = self.free & ~self.in_cells & of_rank((card >> 2) + 1)
            if not bases:
                raise AssertionError("a kernel let a card float that has nowhere to go")
            place = lowest_bit(bases)
        self.take(card)
        self.put(card, place)
        self.send_forced_cards_home()
        self.path.append((card, place, self.home))

    @cython.cfunc
    def send_forced_cards_home(self) -> cython.void:
        while self.free & forced_cards(self.home):
            card: cython.int = lowest_bit(self.free & forced_cards(self.home))
            self.take(card)
            self.put(card, HOME)

    @cython.cfunc
    def take(self, card: cython.int) -> cython.void:
        self.free &= ~bit(card)
        self.in_cells &= ~bit(card)
        if self.below[card] < BOTTOM:
            self.free |= bit(self.below[card])

    @cython.cfunc
    def put(self, card: cython.int, place: cython.int) -> cython.void:
        self.below[card], self.above[place] = place, card
        if place == HOME:
            self.home |= bit(card)
        else:
            self.free = self.free & ~bit(place) | bit(card)
            self.in_cells |= bit(card) * (place == CELL)
