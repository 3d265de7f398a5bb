"""Replay a file of moves: ours, such as `7H:3`, or a solution that was published elsewhere.

A published solution leaves things unsaid: how much of a run moves, which cells the deal filled,
and which cards went home by themselves. Each reading is tried, and all are played by the rules,
so a win under any of them is a win.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from itertools import combinations, pairwise
from typing import NamedTuple, TypeAlias

from faceup.formats.boards import read_board_at
from faceup.formats.decoding import clean_text, json_in
from faceup.formats.solutions import (
    RULE,
    Place,
    Transfer,
    has_positions,
    is_solution,
    is_solvers_own,
    read_transfers,
)
from faceup.formats.words import lines_in, located, words_in
from faceup.problems import IllegalMoveError, InputError
from faceup.rules import (
    ACE_PILE,
    CELL,
    IS_RED,
    RANK,
    SUIT,
    Card,
    Move,
    Position,
    column_of,
    home_moves,
    is_safe,
    legal_moves,
    play,
    read_move,
    replay,
    run_length,
)

LINE_LIMIT = 1024 * 1024

_VERDICTS = ("winnable", "lost", "unknown")
_MOST_READINGS = 128

_Cells: TypeAlias = tuple[Card | None, ...]
_Autoplay: TypeAlias = Callable[[Position, Move], bool]
"""Does this move home make itself?"""


class Replay(NamedTuple):
    moves: list[Move]
    positions: list[Position]
    """The start, and the position after each move and any cards that followed it home."""


class _Reading(NamedTuple):
    """One way to have played the moves so far."""

    position: Position
    cells: _Cells
    """As the solution fills them, which is not always from the left."""
    last: "tuple[_Reading, Move] | None" = None


def replay_file(start: Position, content: str | bytes) -> Replay:
    """Play a file of moves. An illegal move raises an error."""
    text = clean_text(content, LINE_LIMIT)
    if json_in(text) is not None or not is_solution(text):
        moves = _our_moves(text)
        return Replay(moves, replay(start, moves))
    transfers = read_transfers(text, len(start.cells))
    if not transfers and has_positions(text):
        return _through_positions(start, text)
    return _best_reading(start, transfers, complete=is_solvers_own(text))


def _our_moves(text: str) -> list[Move]:
    """Read moves such as `7H:3`, or what `faceup solve` prints, plain or as JSON."""
    document = json_in(text)
    if document is not None:
        listed = document.get("moves")
        if not isinstance(listed, list) or not all(isinstance(word, str) for word in listed):
            raise InputError("json_needs_moves", key="moves")
        return [read_move(word) for word in listed]
    moves: list[Move] = []
    for number, line, _ in lines_in(text):
        if (words := words_in(line)) and (moves or words[0] not in _VERDICTS or len(words) > 1):
            with located(number):
                moves += map(read_move, words)
    return moves


def _best_reading(start: Position, transfers: list[Transfer], *, complete: bool) -> Replay:
    """Prefer a reading that wins, then one that is legal, then the one that gets furthest."""
    legal: list[_Reading] = []
    refusals: list[IllegalMoveError] = []
    for first, autoplay in _customs(start, complete):
        try:
            legal.append(_follow(first, transfers, autoplay))
        except IllegalMoveError as error:
            refusals.append(error)
        else:
            if legal[-1].position.won:
                break
    if not legal:
        raise max(refusals, key=lambda error: error.values["move_number"])
    reading = legal[-1 if legal[-1].position.won else 0]
    moves, positions = [], []
    while reading.last:
        positions.append(reading.position)
        reading, move = reading.last
        moves.append(move)
    return Replay(moves[::-1], [start, *positions[::-1]])


def _customs(start: Position, complete: bool) -> Iterator[tuple[Position, _Autoplay | None]]:
    """The ways in which programs send cards home, from the first move on or from the deal."""
    yield start, None
    if not complete and start.variant.foundations == "suit":
        for autoplay in (_as_microsoft, _as_netcell, is_safe, lambda *_: True):
            yield start, autoplay
            if (early := _autoplayed(start, autoplay)) != start:
                yield early, autoplay


def _as_microsoft(position: Position, move: Move) -> bool:
    return RANK[move.card] <= max(2, _least_home(position, move.card, same_colour=False) + 1)


def _as_netcell(position: Position, move: Move) -> bool:
    other, same = (_least_home(position, move.card, same_colour=each) for each in (False, True))
    return _as_microsoft(position, move) or RANK[move.card] <= min(other + 2, same + 3)


def _least_home(position: Position, card: Card, *, same_colour: bool) -> int:
    is_red = IS_RED[SUIT[card]] == same_colour
    return min(cards for suit, cards in enumerate(position.aces) if IS_RED[suit] == is_red)


def _autoplayed(position: Position, autoplay: _Autoplay | None) -> Position:
    while autoplay and (moves := [m for m in home_moves(position) if autoplay(position, m)]):
        position = play(position, moves[0])
    return position


def _follow(start: Position, transfers: list[Transfer], autoplay: _Autoplay | None) -> _Reading:
    readings = [_Reading(start, cells) for cells in _with_any_gaps(start.cells)]
    for number, transfer in enumerate(transfers, 1):
        after: dict[tuple[Position, _Cells], _Reading] = {}
        refusal = None
        for reading in readings:
            for card in _cards_meant(reading, transfer):
                try:
                    following = _play(reading, card, transfer, autoplay)
                    after.setdefault((following.position, following.cells), following)
                except IllegalMoveError as error:
                    refusal = refusal or error
        if not after:
            refusal = refusal or IllegalMoveError("nothing_to_move")
            raise refusal.at(move_number=number, move=transfer.text)
        readings = list(after.values())[:_MOST_READINGS]
    return min(readings, key=lambda reading: reading.position.cards_left)


def _with_any_gaps(cells: _Cells) -> Iterator[_Cells]:
    """The cells as they are, and then their cards in the same order with other gaps."""
    yield cells
    held = [card for card in cells if card]
    for places in combinations(range(len(cells)), len(held)):
        yield tuple(map(dict(zip(places, held, strict=True)).get, range(len(cells))))


def _cards_meant(reading: _Reading, transfer: Transfer) -> list[Card]:
    if not isinstance(transfer.source, Place):
        return [transfer.source]
    kind, number = transfer.source
    assert number is not None  # only a target can be "any"
    if kind == "cell":
        return [card for card in reading.cells[number : number + 1] if card]
    columns = reading.position.columns
    if reading.position.variant.foundations == "whole" and transfer.target == Place("home"):
        return [move.card for move in home_moves(reading.position)]  # `-sn` misnumbers the column
    column = columns[number] if 0 <= number < len(columns) else ()
    if transfer.cards is not None:
        return [column[-transfer.cards]] if 0 < transfer.cards <= len(column) else []
    in_any_suits = replace(reading.position.variant.rules, groups="run")
    return list(column[::-1][: run_length(in_any_suits, column)])


def _play(
    reading: _Reading, card: Card, transfer: Transfer, autoplay: _Autoplay | None
) -> _Reading:
    position, cells = reading.position, list(reading.cells)
    kind, number = _place_meant(position, transfer)
    move = Move(card, CELL if kind == "cell" else ACE_PILE if number is None else number)
    if not (kind == "cell" and card in cells):
        position = _carry(position, move)
    if kind == "cell":
        cells = [None if held == card else held for held in cells]
        number = cells.index(None) if number is None else number
        if cells[number : number + 1] != [None]:
            raise IllegalMoveError("cell_not_free")
        cells[number] = card
    position = _autoplayed(position, autoplay)
    still_held = tuple(held if held in position.cells else None for held in cells)
    return _Reading(position, still_held, (reading, move))


def _carry(position: Position, move: Move) -> Position:
    """Play a move. Where only cards of one suit move as one, a mixed run goes by empty columns."""
    source, target = column_of(position, move.card), move.place
    if position.variant.groups == "suit" and source is not None and isinstance(target, int):
        run = position.columns[source][position.columns[source].index(move.card) :]
        breaks = [card for under, card in pairwise(run) if SUIT[card] != SUIT[under]]
        spare = [at for at, cards in enumerate(position.columns) if not cards and at != target]
        if breaks and spare:
            upper = breaks[len(breaks) // 2]
            steps = Move(upper, spare[0]), move, Move(upper, target)
            return reduce(_carry, steps, position)
    return play(position, move)


def _place_meant(position: Position, transfer: Transfer) -> Place:
    target = transfer.target
    if not isinstance(target, Place):
        column = column_of(position, target)
        if column is None or position.columns[column][-1] != target:
            raise IllegalMoveError("not_on_top", card=target)
        return Place("column", column)
    if target == Place("column"):
        if () not in position.columns:
            raise IllegalMoveError("no_empty_column")
        return Place("column", position.columns.index(()))
    return target


def _through_positions(start: Position, text: str) -> Replay:
    """Find the move between each printed position and the next."""
    replayed = Replay([], [start])
    rules = list(RULE.finditer(text))
    spans = zip(
        [0, *(rule.end() for rule in rules)], (rule.start() for rule in rules), strict=False
    )
    for number, span in enumerate(spans, 1):
        printed = _cells_sorted(read_board_at(start.variant, text, *span))
        now = replayed.positions[-1]
        if printed == _cells_sorted(now):
            continue
        if number == 1:
            raise IllegalMoveError("solution_of_other_board")
        children = _children(now, printed)
        found = next((child for child in children if _cells_sorted(child[1]) == printed), None)
        if found is None:
            raise IllegalMoveError("no_move_between", number=number)
        replayed.moves.append(found[0])
        replayed.positions.append(found[1])
    return replayed


def _children(now: Position, printed: Position) -> Iterator[tuple[Move, Position]]:
    """The moves that may lead to a printed position, each with its result."""
    columns = enumerate(zip(now.columns, printed.columns, strict=True))
    grown = [Move(new[len(old)], at) for at, (old, new) in columns if len(new) > len(old)]
    for move in grown or legal_moves(now):
        with suppress(IllegalMoveError):
            yield move, _carry(now, move)


def _cells_sorted(position: Position) -> Position:
    return replace(position, cells=tuple(sorted(position.cells, key=str)))
