"""The legal moves of a position, the position after one, and why another is refused."""

from collections.abc import Iterable
from typing import TypeVar

from faceup.problems import IllegalMoveError
from faceup.rules.cards import DECK, KING, RANK, RANKS, SUIT, Card
from faceup.rules.description import Rules
from faceup.rules.piles import (
    ACE_PILE,
    CELL,
    KING_PILE,
    Column,
    HomePlace,
    Move,
    Piles,
    column_of,
    foundations,
    is_next_to,
    piles,
    turn_of,
)

_Position = TypeVar("_Position", bound=Piles)

_WHOLE_SUITS = [DECK[suit::4][::-1] for suit in range(4)]
_MISFITS = {
    "any": "needs_higher_rank",
    "alternate": "needs_other_colour",
    "suit": "needs_higher_of_suit",
    "both": "needs_suit_neighbour",
    "other": "needs_other_suit",
    "both-any": "needs_neighbour",
    "none": "no_building",
}


def run_length(rules: Rules, column: Column) -> int:
    """How many cards at the top of a column are built on each other, in a way that moves as one."""
    length = min(len(column), 1)
    while length < len(column) and column[-length - 1] in rules.bases[column[-length]]:
        if rules.groups == "suit" and SUIT[column[-length - 1]] != SUIT[column[-1]]:
            break
        length += 1
    return length


def fills(position: Piles, card: Card) -> bool:
    """May the card be put in an empty column?"""
    fill = position.variant.fill
    return fill == "any" or (fill == "kings" and turn_of(position, card) == KING)


def home_places(position: Piles, card: Card) -> list[HomePlace]:
    """The foundations that would take the card if it were free, the one that goes up first."""
    return _home_places(position.variant, position, card)


def _home_places(rules: Rules, position: Piles, card: Card) -> list[HomePlace]:
    suit = SUIT[card]
    if position.hole:
        return [ACE_PILE] if is_next_to(card, position.hole) else []
    if rules.foundations == "whole":
        is_whole = any(column[-KING:] == _WHOLE_SUITS[suit] for column in position.columns)
        return [ACE_PILE] if is_whole and RANK[card] == KING else []
    turn = (RANK[card] - position.base) % KING + 1
    places: list[HomePlace] = [ACE_PILE] if position.aces[suit] + 1 == turn else []
    if rules.kings and KING - position.kings[suit] == turn:
        places.append(KING_PILE)
    return places


def home_moves(position: Piles) -> list[Move]:
    """Every legal move to a foundation, in the order of the piles."""
    rules = position.variant
    size = _going_home_together(rules)
    free = [column[-size] for column in position.columns if len(column) >= size]
    free += filter(None, position.cells + position.reserve)
    return [Move(card, place) for card in free for place in _home_places(rules, position, card)]


def legal_moves(position: Piles, *, runs: bool = True) -> list[Move]:
    """Every legal move; without `runs`, those of the bare rules and no shortcuts."""
    variant = position.variant
    tops = {column[-1]: index for index, column in enumerate(position.columns) if column}
    empty = [index for index, column in enumerate(position.columns) if not column]
    onto_card = _most_lifted(position, len(empty), runs)
    into_empty = _most_lifted(position, len(empty) - 1, runs) if empty else 0
    together = _going_home_together(variant)
    moves: list[Move] = []
    for source, (kind, cards) in enumerate(piles(position)):
        if len(cards) >= together:
            card = cards[-together]
            moves += [Move(card, place) for place in _home_places(variant, position, card)]
        for size in range(1, min(run_length(variant, cards), onto_card) + 1):
            card = cards[-size]
            targets = [tops[onto] for onto in variant.bases[card] if onto in tops]
            if size <= into_empty and fills(position, card):
                targets += empty
            moves += [
                Move(card, target)
                for target in sorted(targets)
                if target != source and not 0 < variant.cap < len(position.columns[target]) + size
            ]
        if kind == "column" and cards and None in position.cells:
            moves.append(Move(cards[-1], CELL))
    return moves


def resolve(position: Piles, move: Move) -> Move:
    """Read `F` as the King foundation when only that one fits."""
    if move.place == ACE_PILE and home_places(position, move.card) == [KING_PILE]:
        return Move(move.card, KING_PILE)
    return move


def play(position: _Position, move: Move, *, runs: bool = True) -> _Position:
    """The position after a move. An illegal one raises an error that says why."""
    card, place = move
    columns, cells, reserve = list(position.columns), position.cells, position.reserve
    aces, kings, hole = position.aces, position.kings, position.hole
    source = column_of(position, card)
    if source is not None:
        depth = columns[source].index(card)
        columns[source], lifted = columns[source][:depth], columns[source][depth:]
        if len(lifted) > 1 and not _may_carry(position, move, runs):
            raise IllegalMoveError("card_is_covered", card=card, cover=lifted[1])
    elif card in cells:
        cells, lifted = tuple(None if held == card else held for held in cells), (card,)
    elif card in reserve:
        reserve, lifted = tuple(held for held in reserve if held != card), (card,)
    else:
        raise IllegalMoveError("card_is_home", card=card)

    if isinstance(place, int):
        _check_column_move(position, lifted, source, place)
        columns[place] += lifted
    elif place == CELL:
        free = _free_cell(position, card)
        cells = (*cells[:free], card, *cells[free + 1 :])
    else:
        suit, places = SUIT[card], home_places(position, card)
        if place == ACE_PILE and ACE_PILE in places:
            aces = (*aces[:suit], aces[suit] + len(lifted), *aces[suit + 1 :])
            hole = hole and card
        elif KING_PILE in places:
            kings = (*kings[:suit], kings[suit] + 1, *kings[suit + 1 :])
        else:
            raise _foundation_refusal(position, move)
    game, base = position.game, position.base
    return type(position)(
        game, tuple(columns), aces, kings, cells=cells, reserve=reserve, hole=hole, base=base
    )


def replay(position: _Position, line: Iterable[Move]) -> list[_Position]:
    """The position before a line in the bare rules, and the one after each of its moves."""
    positions = [position]
    for move in line:
        try:
            positions.append(play(positions[-1], move, runs=False))
        except IllegalMoveError as error:
            raise error.at(move_number=len(positions), move=str(move)) from None
    return positions


def _going_home_together(rules: Rules) -> int:
    return KING if rules.foundations == "whole" else 1


def _may_carry(position: Piles, move: Move, runs: bool) -> bool:
    """Is this a kind of move that can take other cards along?"""
    variant = position.variant
    if isinstance(move.place, int):
        return variant.groups != "one" or (runs and variant.manners.runs)
    return move.goes_home and variant.foundations == "whole"


def _most_lifted(position: Piles, spare_columns: int, runs: bool) -> int:
    """How many cards move together: any group, or a run that could go one by one."""
    variant = position.variant
    if variant.groups != "one":
        return len(DECK)
    if not (runs and variant.manners.runs):
        return 1
    doublings = spare_columns if variant.fill == "any" else 0
    return (position.cells.count(None) + 1) << doublings


def _check_column_move(position: Piles, lifted: Column, source: int | None, target: int) -> None:
    variant, card = position.variant, lifted[0]
    if not 0 <= target < variant.columns:
        raise IllegalMoveError("no_such_column", column=target + 1, count=variant.columns)
    if target == source:
        raise IllegalMoveError("same_column", card=card, column=target + 1)
    if len(lifted) > 1 and run_length(variant, lifted) < len(lifted):
        if variant.groups == "suit":
            raise IllegalMoveError("not_a_run_in_suit", card=card)
        code = "not_descending" if variant.build == "any" else "not_a_run"
        raise IllegalMoveError(code, card=card)
    onto = position.columns[target]
    if onto and onto[-1] not in variant.bases[card]:
        raise IllegalMoveError(_MISFITS[variant.build], card=card, onto=onto[-1])
    if not onto and not fills(position, card):
        if variant.fill == "kings" and position.base > 1:
            raise IllegalMoveError("empty_needs_rank", rank=RANKS[position.base - 2])
        code = "empty_stays_empty" if variant.fill == "none" else "empty_needs_king"
        raise IllegalMoveError(code, title=variant.title)
    if 0 < variant.cap < len(onto) + len(lifted):
        raise IllegalMoveError("column_is_full", count=variant.cap)
    if len(lifted) > 1:
        spare = position.columns.count(()) - (not onto)
        limit = _most_lifted(position, spare, True)
        if len(lifted) <= limit:
            return
        if variant.cells or variant.fill != "any":
            raise IllegalMoveError("run_needs_room", count=limit)
        if spare == 0:
            raise IllegalMoveError("run_needs_empty_column")
        raise IllegalMoveError("run_too_long", limit=limit, count=spare)


def _free_cell(position: Piles, card: Card) -> int:
    if not position.cells:
        raise IllegalMoveError("no_cells", title=position.variant.title)
    if card in position.cells:
        raise IllegalMoveError("already_in_cell", card=card)
    if card in position.reserve:
        raise IllegalMoveError("reserve_to_cell")
    if None not in position.cells:
        raise IllegalMoveError("cells_are_full")
    return position.cells.index(None)


def _foundation_refusal(position: Piles, move: Move) -> IllegalMoveError:
    variant, card = position.variant, move.card
    if move.place == KING_PILE and not variant.kings:
        return IllegalMoveError("no_king_foundations", title=variant.title)
    if position.hole:
        return IllegalMoveError("hole_needs", card=card, top=position.hole)
    if variant.foundations == "whole":
        return IllegalMoveError("suit_is_not_whole")
    needed = [pile.needs[0] for pile in foundations(position) if pile.suit == SUIT[card]]
    if move.place == KING_PILE or not variant.kings:
        return IllegalMoveError("foundation_needs", card=card, needed=needed[-1])
    return IllegalMoveError("foundations_need", card=card, up=needed[0], down=needed[1])
