"""Why a position is lost, and what a losing move shut off. Every statement is proved."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from faceup.coach.budgets import EXPLANATION
from faceup.coach.traps import Trap, cards_before, first_never_home, traps
from faceup.play import after as after_move
from faceup.rules import CELL, Card, Move, Position, cards_in_play, fills, replay
from faceup.solver import Budget, Reach, reach, solve


class Statement(NamedTuple):
    """A whole sentence of `text.explanations`: its code and its values."""

    code: str
    values: dict[str, Any]


class Marks(NamedTuple):
    """The cards that the reasons speak of."""

    needed: tuple[Card, ...] = ()
    pinning: tuple[Card, ...] = ()
    places: tuple[Card, ...] = ()
    """Those that the pinning card could be put on."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Explanation(Reach):
    """The facts, and what to say about them."""

    reasons: tuple[Statement, ...]
    """One or two."""
    goal: Statement | None
    """If lost, how many cards get home at best, where that is known. `line` does it."""
    marks: Marks


def explain(position: Position, budget: Budget = EXPLANATION) -> Explanation:
    return _from_facts(position, reach(position, budget))


def explain_move(
    before: Position, move: Move, after: Position, budget: Budget = EXPLANATION
) -> Explanation:
    """Explain the position after a losing move, by what the move took from the win before it."""
    facts = reach(after, budget)
    found = traps(after, facts) if facts.verdict == "lost" else []
    shorter = replace(budget, seconds=budget.seconds and budget.seconds / 4)
    saving_line = solve(before, shorter, shorten=True).line if found else ()
    if not saving_line:
        return _from_facts(after, facts)
    by_pin = {trap.pin: trap for trap in reversed(found)}
    # The win broke where it moves a card that can't move now.
    for position, saving in zip(replay(before, saving_line), saving_line, strict=False):
        trap = by_pin.get(saving.card)
        if trap and (shut := _shut_off(before, move, position, saving)):
            places = (shut.values["place"],) if "place" in shut.values else ()
            marks = Marks((trap.card,), (trap.pin,), places)
            return _explanation(after, facts, marks, shut, _trapped(after, trap))
    trap = by_pin.get(move.card, found[0])
    code = "move_pinned" if trap.pin == move.card else "move_left_trapped"
    trapped = Statement(code, {"card": trap.card, "pin": trap.pin})
    return _explanation(after, facts, _marks(after, trap), trapped, _nowhere(after, facts, trap))


def goal_moves(start: Position, line: tuple[Move, ...], *, alone: bool = False) -> list[Move]:
    """An explanation's line as table moves: without those of cards that go home by themselves."""
    position, moves = start, []
    for move in line:
        if move.card in cards_in_play(position):
            moves.append(move)
            position = after_move(position, move, alone=alone)
    return moves


def _shut_off(before: Position, move: Move, later: Position, saving: Move) -> Statement | None:
    """What `move` took, if that is the very place that the win uses for `saving`."""
    if saving.card == move.card or saving.goes_home:
        return None
    values = {"pin": saving.card}
    if saving.place == CELL:
        code = "move_took_last_cell" if before.cells.count(None) == 1 else "move_took_a_cell"
        return Statement(code, values) if move.place == CELL else None
    taken = before.columns[move.place][-1:] if isinstance(move.place, int) else None
    wanted = later.columns[int(saving.place)][-1:]
    if wanted and wanted == taken:
        return Statement("move_covered_a_place", values | {"place": wanted[0]})
    if wanted == (move.card,) and move.goes_home:
        return Statement("move_sent_a_place_home", values | {"place": move.card})
    if wanted == taken == () and before.columns.count(()) == 1:
        return Statement("move_took_last_column", values)
    return None


def _from_facts(position: Position, facts: Reach) -> Explanation:
    if facts.verdict != "lost":
        code = "can_be_won" if facts.verdict == "winnable" else "cannot_tell"
        return _explanation(position, facts, Marks(), Statement(code, {}))
    if found := traps(position, facts):
        trap = found[0]
        reasons = _trapped(position, trap), _nowhere(position, facts, trap)
        return _explanation(position, facts, _marks(position, trap), *reasons)
    if awaited := first_never_home(position, facts):
        reason = Statement("never_free_in_time", {"card": awaited[0]})
        return _explanation(position, facts, Marks((awaited[0],)), reason)
    code = "never_all_home" if facts.complete else "no_line_wins"
    return _explanation(position, facts, Marks(), Statement(code, {}))


def _trapped(position: Position, trap: Trap) -> Statement:
    code = "card_is_trapped" if cards_before(position, trap.card) else "needed_card_is_trapped"
    return Statement(code, {"card": trap.card, "pin": trap.pin})


def _nowhere(position: Position, facts: Reach, trap: Trap) -> Statement:
    """Why the pin never moves."""
    variant, pin, places = position.variant, trap.pin, trap.places
    values: dict[str, Any] = {"pin": pin}
    if variant.cells:
        if all(card in facts.never_move for card in position.cells):
            return Statement("cells_stay_full", values)
        on_top = any(column[-1:] == (pin,) for column in position.columns)
        return Statement("no_room_for_pin" if on_top else "digging_fills_the_cells", values)
    if variant.build == "any" and places:
        kind, values["rank"] = "rank", places[0][0]
    else:
        kind = ("nothing", "card", "cards")[len(places)]
        values |= dict(zip(("place", "other"), places, strict=False))
    return Statement(_NOWHERE[kind, fills(position, pin)][trap.places_trapped], values)


_NOWHERE = {
    ("nothing", False): ("pin_has_no_place", "pin_has_no_place"),
    ("nothing", True): ("no_column_in_time", "no_column_ever"),
    ("rank", False): ("no_rank_in_time", "no_rank_ever"),
    ("rank", True): ("no_rank_or_column_in_time", "no_rank_or_column_ever"),
    ("card", False): ("no_card_in_time", "no_card_ever"),
    ("card", True): ("no_card_or_column_in_time", "no_card_or_column_ever"),
    ("cards", False): ("no_cards_in_time", "no_cards_ever"),
    ("cards", True): ("no_cards_or_column_in_time", "no_cards_or_column_ever"),
}
"""By what a pin goes on, and whether an empty column takes it; then by `places_trapped`."""


def _marks(position: Position, trap: Trap) -> Marks:
    """The sentences about cells name no places."""
    places = () if position.cells else tuple(card for card in trap.places if card != trap.card)
    return Marks((trap.card,), (trap.pin,), places)


def _explanation(
    position: Position, facts: Reach, marks: Marks, *reasons: Statement
) -> Explanation:
    goal = None
    if facts.verdict == "lost" and facts.most_home is not None:
        gains = facts.most_home > 52 - position.cards_left
        goal = Statement("best_goal" if gains else "no_more_get_home", {"count": facts.most_home})
    known = {name: getattr(facts, name) for name in Reach.__slots__}
    return Explanation(**known, reasons=reasons, goal=goal, marks=marks)
