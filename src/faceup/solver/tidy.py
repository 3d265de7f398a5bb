"""Make a line look like a person's: related moves together, and no going round in circles."""

from typing import TypeAlias

from faceup.rules import CELL, SUIT, Card, Move, Position, column_of, replay, unordered

_Pile: TypeAlias = tuple[str, int]


def tidied(position: Position, line: tuple[Move, ...]) -> tuple[Move, ...]:
    return _without_circles(position, _regrouped(position, line))


def _without_circles(start: Position, line: tuple[Move, ...]) -> tuple[Move, ...]:
    """Skip from each position to the last one that has the same piles, in whatever order."""
    positions = replay(start, line)
    last = {unordered(position): index for index, position in enumerate(positions)}
    places = list(range(len(start.columns)))  # where each of the line's columns really stands
    kept: list[Move] = []
    index = 0
    while True:
        earlier = positions[index].columns
        index = last[unordered(positions[index])]
        if earlier != positions[index].columns:
            standing = list(zip(earlier, places, strict=True))
            places = []
            for column in positions[index].columns:
                match = [other for other, _ in standing].index(column)
                places.append(standing.pop(match)[1])
        if index == len(line):
            return tuple(kept)
        card, to = line[index]
        kept.append(Move(card, places[to] if isinstance(to, int) else to))
        index += 1


def _regrouped(position: Position, line: tuple[Move, ...]) -> tuple[Move, ...]:
    """The same moves, each played only when the next card to go home calls for it.

    Two moves can change places if they share no column, cell or foundation. A search interleaves
    such moves at random, which breaks up runs and hides what a move is for.
    """
    needs = _prerequisites(position, line)
    followers: list[list[int]] = [[] for _ in line]
    for index, earlier in enumerate(needs):
        for need in earlier:
            followers[need].append(index)
    played: dict[int, Move] = {}

    def play(index: int) -> None:
        played[index] = move = line[index]
        for later in followers[index]:
            # A card goes home as soon as it can, and a run once begun is finished.
            urgent = line[later].goes_home or line[later].place == move.place != CELL
            if urgent and later not in played and all(need in played for need in needs[later]):
                ready.append(later)

    goals = [index for index, move in enumerate(line) if move.goes_home]
    ready = goals[::-1]
    while ready:
        index = ready[-1]
        if missing := [need for need in needs[index] if need not in played]:
            ready += missing
        elif ready.pop() not in played:
            play(index)
    return tuple(played.values())


def _prerequisites(position: Position, line: tuple[Move, ...]) -> list[list[int]]:
    """For each move, the last earlier ones to touch its source and its place."""
    in_cell: dict[Card, _Pile] = {
        card: ("cell", index) for index, card in enumerate(position.cells) if card
    }
    last: dict[_Pile, int] = {}
    needs = []
    for index, ((card, place), before) in enumerate(
        zip(line, replay(position, line), strict=False)
    ):
        column = column_of(before, card)
        piles = [("column", column)] if column is not None else []
        if card in in_cell:
            piles.append(in_cell.pop(card))
        if isinstance(place, int):
            piles.append(("column", place))
        elif place == CELL:
            cells = [("cell", cell) for cell in range(len(position.cells))]
            free = [cell for cell in cells if cell not in in_cell.values()]
            in_cell[card] = min(free, key=lambda cell: last.get(cell, -1))
            piles.append(in_cell[card])
        else:
            piles.append(("foundation", 0 if position.hole else SUIT[card]))
        needs.append([last[pile] for pile in piles if pile in last])
        last.update(dict.fromkeys(piles, index))
    return needs
