"""How positions, moves and plans are spelled in the database. These spellings never change."""

from functools import cache

from sqlalchemy import Dialect, Text, TypeDecorator

from faceup.play import Plan
from faceup.rules import Move, Position, read_move

_read_move = cache(read_move)  # only moves that were played are stored, and those are few


def _spell_position(position: Position) -> str:
    """For example `castle;1 1 2 1;0 0 0 0;JD KD/9H//…`.

    The cells (`7H - - -`), the reserve, the hole and the base follow, as far as there are any.
    """
    aces, kings = (" ".join(map(str, piles)) for piles in (position.aces, position.kings))
    cells = " ".join([card or "-" for card in position.cells])
    base = "" if position.base == 1 else position.base
    rest = f";{cells};{' '.join(position.reserve)};{position.hole or ''};{base}".rstrip(";")
    return f"{position.game};{aces};{kings};{'/'.join(map(' '.join, position.columns))}{rest}"


def _read_position(text: str) -> Position:
    game, aces, kings, columns, cells, reserve, hole, base, *_ = f"{text};;;;".split(";")
    return Position(
        game,
        tuple(map(tuple, map(str.split, columns.split("/")))),
        tuple(map(int, aces.split())),
        tuple(map(int, kings.split())),
        cells=tuple([None if card == "-" else card for card in cells.split()]),
        reserve=tuple(reserve.split()),
        hole=hole or None,
        base=int(base or 1),
    )


def spell_moves(moves: tuple[Move, ...]) -> str:
    return " ".join(map(str, moves))


def read_moves(text: str) -> tuple[Move, ...]:
    return tuple(map(_read_move, text.split()))


class PositionText(TypeDecorator[Position]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Position | None, dialect: Dialect) -> str | None:
        return None if value is None else _spell_position(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> Position | None:
        return None if value is None else _read_position(value)


class PlanText(TypeDecorator[Plan]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Plan | None, dialect: Dialect) -> str | None:
        if value is None:
            return None
        alone = "|alone" if value.alone else ""
        return f"{_spell_position(value.start)}|{spell_moves(value.moves)}{alone}"

    def process_result_value(self, value: str | None, dialect: Dialect) -> Plan | None:
        if value is None:
            return None
        start, moves, *alone = value.split("|")
        return Plan(_read_position(start), read_moves(moves), bool(alone))
