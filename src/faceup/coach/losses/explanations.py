"""Why a position is lost. Every statement is proved.

The reason is a knot if there is one, and else a refutation. Where that would be too large, it is
a card that the solver has found to be trapped.
"""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from faceup.coach.budgets import EXPLANATION, QUICK
from faceup.coach.losses.knots import Knot, Wait, has_knot, minimal_knot
from faceup.coach.losses.patterns import Sighting, pattern_of
from faceup.coach.losses.refutations import Refutation, refutation
from faceup.coach.losses.traps import Trap, cards_before, first_never_home, plainest_trap
from faceup.play import after as after_move
from faceup.play import send_safe_home
from faceup.rules import DECK, RANK, Card, Move, Position, cards_in_play, fills
from faceup.solver import Budget, Reach, reach, solve

_FEW_CARDS = 2
"""A knot of at most so many cards is argued in the reasons themselves."""


class Statement(NamedTuple):
    """A whole sentence of `text`: its code and its values."""

    code: str
    values: dict[str, Any]


class Marks(NamedTuple):
    """The cards that the reasons speak of."""

    needed: tuple[Card, ...] = ()
    pinning: tuple[Card, ...] = ()
    places: tuple[Card, ...] = ()
    """Those that a pinning card could be put on."""


class Argument(NamedTuple):
    reasons: tuple[Statement, ...]
    marks: Marks = Marks()
    knot: Knot | None = None
    refutation: Refutation | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Explanation(Reach):
    """The facts, and what to say about them."""

    argument: Argument
    goal: Statement | None
    """If lost, how many cards get home at best, where that is known. `line` does it."""
    pattern: Sighting | None = None
    """That of the move which lost the game."""


def argue(position: Position) -> Argument | None:
    """Prove a loss without the solver, by a knot or a refutation."""
    if knot := minimal_knot(position):
        return Argument(_knot_reasons(position, knot), _knot_marks(knot), knot)
    if refuted := refutation(position):
        return Argument(_refutation_reasons(position, refuted), refutation=refuted)
    return None


def explain(
    position: Position, budget: Budget = EXPLANATION, once_argued: Budget | None = None
) -> Explanation:
    """Give the facts and the reason. If that needed no search, the facts get `once_argued`."""
    argument = argue(position)
    facts = reach(position, once_argued if argument and once_argued else budget)
    if argument:
        facts = _with_the_loss_proved(facts, argument.knot)
    goal = None
    if facts.verdict == "lost" and facts.most_home is not None:
        gains = facts.most_home > len(DECK) - position.cards_left
        goal = Statement("best_goal" if gains else "no_more_get_home", {"count": facts.most_home})
    known = {name: getattr(facts, name) for name in Reach.__slots__}
    return Explanation(**known, argument=argument or _from_facts(position, facts), goal=goal)


def explain_move(
    before: Position,
    move: Move,
    after: Position,
    budget: Budget = EXPLANATION,
    once_argued: Budget | None = None,
) -> Explanation:
    """Explain the position after a move, with the move's pattern if it is the one that lost."""
    found = explain(after, budget, once_argued)
    named = with_pattern(found, before, move)
    may_have_lost = named.pattern and not has_knot(before)
    return named if may_have_lost and solve(before, QUICK).verdict == "winnable" else found


def with_pattern(found: Explanation, before: Position, move: Move) -> Explanation:
    """Begin the explanation of a lost position with the pattern of the move that lost it."""
    seen = pattern_of(before, move) if found.verdict == "lost" else None
    if seen is None:
        return found
    reasons, marks = found.argument.reasons, found.argument.marks
    if not (seen.pattern == "knot" and found.argument.knot):  # which the reasons say already
        reasons = pattern_statement(seen), *reasons
    marks = marks if any(marks) else Marks(pinning=seen.cards)
    argument = found.argument._replace(reasons=reasons, marks=marks)
    return replace(found, argument=argument, pattern=seen)


def pattern_statement(seen: Sighting) -> Statement:
    values = dict(zip(("card", "other", "third"), seen.cards, strict=False))
    return Statement(f"seen_{seen.pattern}", values)


def wait_statement(position: Position, wait: Wait) -> Statement:
    """Say what one card of a knot waits for."""
    card, after, places, in_a_run = wait
    values: dict[str, Any] = {"card": card, "after": after, "places": places}
    if in_a_run and places:
        return Statement("run_waits" if after else "run_waits_for_a_place", values)
    if not places and position.variant.build == "none":
        return Statement("waits_to_go_home" if after else "follows_no_card", values)
    if not places:
        return Statement("waits_with_no_place" if after else "has_no_place", values)
    if not after or after == places:
        return Statement("waits_for_both" if after else "waits_for_a_place", values)
    if position.variant.build == "any" and len(places) > 2:
        return Statement("waits_for_a_rank", values | {"rank": places[0][0]})
    return Statement("waits", values)


def whole_argument(position: Position, argument: Argument) -> tuple[Statement, ...]:
    """The reasons, with what the table leaves to its arrows and its list of tries."""
    knot, refuted = argument.knot, argument.refutation
    if knot and len(knot.cards) > _FEW_CARDS:
        return *argument.reasons, *(wait_statement(position, wait) for wait in knot.waits)
    if refuted and not refuted.positions:
        knotted = send_safe_home(position)[0]
        return argument.reasons + whole_argument(knotted, argue(knotted) or Argument(()))
    tries = [
        Statement(
            {None: "try_goes_round", 0: "try_makes_a_knot"}.get(knot_in, "try_leads_to_a_knot"),
            {"move": str(move)},
        )
        for move, knot_in in (refuted.tries if refuted else ())
    ]
    return *argument.reasons, *tries


def goal_moves(start: Position, line: tuple[Move, ...], *, alone: bool = False) -> list[Move]:
    """An explanation's line as table moves: without those of cards that go home by themselves."""
    position, moves = start, []
    for move in line:
        if move.card in cards_in_play(position):
            moves.append(move)
            position = after_move(position, move, alone=alone)
    return moves


def _knot_reasons(position: Position, knot: Knot) -> tuple[Statement, ...]:
    count, variant = len(knot.cards), position.variant
    reasons = [wait_statement(position, wait) for wait in knot.waits if count <= _FEW_CARDS]
    if count > 1:
        reasons.append(Statement("knot", {"count": count}))
    elif knot.waits[0].home_after or knot.waits[0].places:
        reasons.append(Statement("knot_of_one", {"card": knot.cards[0]}))
    closing = {
        "knot_holds_columns": knot.holds_columns,
        "knot_holds_cells": knot.holds_cells,
        "knot_fills_a_column": variant.cap
        and any(set(wait.places).difference(knot.pinned) for wait in knot.waits),
        "knot_parts_suits": variant.foundations == "whole",
    }
    return *reasons, *(Statement(code, {}) for code, holds in closing.items() if holds)


def _knot_marks(knot: Knot) -> Marks:
    needed = {card for wait in knot.waits for card in wait.home_after}.difference(knot.cards)
    places = {card for wait in knot.waits for card in wait.places}.difference(knot.cards, needed)
    return Marks(_in_order(needed), knot.cards, _in_order(places))


def _in_order(cards: set[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (RANK[card], card)))


def _refutation_reasons(position: Position, refuted: Refutation) -> tuple[Statement, ...]:
    if not refuted.positions:
        return (Statement("safe_cards_leave_a_knot", {}),)
    first = [Statement("safe_cards_first", {})] if send_safe_home(position)[1] else []
    count = len(refuted.tries)
    return *first, Statement("every_try_fails" if count else "no_move_matters", {"count": count})


def _with_the_loss_proved(facts: Reach, knot: Knot | None) -> Reach:
    """Add what an argument shows to the facts of a search that may not have finished."""
    stuck = {*knot.cards, *knot.pinned} if knot else set()
    never_move, never_home = stuck.union(facts.never_move), stuck.union(facts.never_home)
    return replace(
        facts, verdict="lost", never_move=_in_order(never_move), never_home=_in_order(never_home)
    )


def _from_facts(position: Position, facts: Reach) -> Argument:
    if facts.verdict != "lost":
        code = "can_be_won" if facts.verdict == "winnable" else "cannot_tell"
        return Argument((Statement(code, {}),))
    if trap := plainest_trap(position, facts):
        code = "card_is_trapped" if cards_before(position, trap.card) else "needed_card_is_trapped"
        trapped = Statement(code, {"card": trap.card, "pin": trap.pin})
        places = () if position.cells else tuple(each for each in trap.places if each != trap.card)
        marks = Marks((trap.card,), (trap.pin,), places)
        return Argument((trapped, _nowhere(position, trap)), marks)
    if awaited := first_never_home(position, facts):
        reason = Statement("never_free_in_time", {"card": awaited[0]})
        return Argument((reason,), Marks((awaited[0],)))
    each_can = facts.complete and not facts.never_home
    return Argument((Statement("never_all_home" if each_can else "no_line_wins", {}),))


def _nowhere(position: Position, trap: Trap) -> Statement:
    """Say why the pin never moves."""
    pin, places = trap.pin, trap.places
    values: dict[str, Any] = {"pin": pin}
    if position.cells:
        on_top = any(column[-1:] == (pin,) for column in position.columns)
        return Statement("no_room_for_pin" if on_top else "digging_fills_the_cells", values)
    if position.variant.build == "any" and places:
        kind, values["rank"] = "rank", places[0][0]
    else:
        kind = ("nothing", "card", "cards")[len(places)]
        values |= dict(zip(("place", "other"), places, strict=False))
    return Statement(_NOWHERE[kind][fills(position, pin)], values)


_NOWHERE = {
    "nothing": ("pin_has_no_place", "no_column_in_time"),
    "rank": ("no_rank_in_time", "no_rank_or_column_in_time"),
    "card": ("no_card_in_time", "no_card_or_column_in_time"),
    "cards": ("no_cards_in_time", "no_cards_or_column_in_time"),
}
"""By what a pin goes on, and then by whether an empty column takes it."""
