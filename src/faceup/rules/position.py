"""A position as the library's users meet it, and the check that it is one deck."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from faceup.problems import InputError
from faceup.rules.cards import DECK, KING, SUITS, card_of
from faceup.rules.moves import legal_moves, play
from faceup.rules.notation import board_text, read_move
from faceup.rules.picture import picture
from faceup.rules.piles import Piles, cards_in_play, foundations

_SORTED_DECK = sorted(DECK)
_LEFT_OUT_IF_USUAL = {"reserve": (), "hole": None, "base": 1}


class Position(Piles):
    """An immutable board."""

    __slots__ = ()

    def legal_moves(self) -> list[str]:
        """Every legal move in the bare rules, such as "7H:3"."""
        return list(map(str, legal_moves(normalised(self), runs=False)))

    def play(self, move: str) -> "Position":
        """The position after a move in the bare rules. An illegal one raises `InputError`."""
        return play(normalised(self), read_move(move), runs=False)

    def __str__(self) -> str:
        return board_text(self)

    def _repr_svg_(self) -> str:
        return picture(normalised(self))


def position_json(position: Position) -> dict[str, Any]:
    """Its piles, as the browser and the coach take them."""
    piles = {each.name: getattr(position, each.name) for each in fields(Piles)[1:]}
    piles["columns"] = list(map(list, position.columns))
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in piles.items()
        if (name, value) not in _LEFT_OUT_IF_USUAL.items()
    }


def read_position(game: str, piles: Mapping[str, Any]) -> Position:
    """The checked position that `position_json` gave."""
    return normalised(Position(game, **piles))


def normalised(position: Position) -> Position:
    """Check a position that may have been built by hand, with lists and a game's full name."""
    variant, aces = position.variant, tuple(position.aces)
    if position.hole:
        suits = [card[1:] for card in cards_in_play(position)]
        aces = tuple(KING - suits.count(suit) for suit in SUITS)
    made = replace(
        position,
        game=variant.name,
        columns=tuple(map(tuple, position.columns)),
        aces=aces,
        kings=tuple(position.kings),
        cells=(*position.cells, *[None] * (variant.cells - len(position.cells))),
        reserve=tuple(position.reserve),
    )
    check(made)
    return made


def check(position: Position) -> None:
    """Refuse a position that is not one deck laid out for its game."""
    variant = position.variant
    title = variant.title
    if (count := len(position.columns)) != variant.columns:
        raise InputError("wrong_column_count", title=title, expected=variant.columns, count=count)
    if (count := len(position.cells)) != variant.cells:
        raise InputError("wrong_cell_count", title=title, expected=variant.cells, count=count)
    if (count := len(position.reserve)) > variant.reserve:
        raise InputError("reserve_too_large", title=title, most=variant.reserve, count=count)
    if not _has_its_foundations(position):
        raise InputError("bad_foundations", title=title)
    if variant.deal.start_home == "aces" and 0 in position.aces:
        raise InputError("ace_not_home", title=title, card=card_of(1, position.aces.index(0)))
    home = [card for pile in foundations(position) for card in pile.cards]
    cards = [card for column in position.columns for card in column] + list(position.reserve)
    cards += [card for card in position.cells if card is not None]
    if sorted(cards + home) != _SORTED_DECK or len(cards) != position.cards_left:
        raise InputError("not_one_deck")


def _has_its_foundations(position: Position) -> bool:
    variant = position.variant
    heights = (0, KING) if variant.foundations == "whole" else range(KING + 1)
    return (
        (len(position.aces), len(position.kings)) == (4, 4)
        and all(cards in heights for cards in (*position.aces, *position.kings))
        and (variant.kings or not any(position.kings))
        and position.hole in (DECK if variant.foundations == "hole" else [None])
        and position.base in (range(1, KING + 1) if variant.any_base else [1])
    )
