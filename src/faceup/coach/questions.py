"""The coach as one function, from a JSON question to a JSON answer.

A question has `ask`, which is its kind, and `game`. Beside the keys of its kind, it may have:

    position   the piles, as `position_json` gives them
    history    the earlier steps, each as its `position` and what was then `played`
    alone      true if safe cards don't follow by themselves
    kept_plan  table moves that win from the position, as an earlier answer gave them
    budget     `seconds`, `states` or `memory`, in place of the kind's own

A sentence in an answer is a `code` and its `values`, which `text.worded` puts into words.
"""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from functools import cached_property, reduce
from typing import Any, TypeAlias

from faceup.coach import budgets, dealing, estimating, hints, puzzles
from faceup.coach.aims import next_aim, purpose
from faceup.coach.alternatives import alternatives
from faceup.coach.grading import grade_of
from faceup.coach.losses import explanations
from faceup.coach.losses.explanations import Argument, Marks, Statement
from faceup.coach.losses.patterns import Sighting
from faceup.coach.losses.refutations import tried
from faceup.coach.par import par
from faceup.coach.review import review_positions
from faceup.play import FINISH, Plan, after, send_safe_home
from faceup.rules import Move, Position, deal, read_move, read_position, variant_named
from faceup.rules.figures import Figures
from faceup.solver import Budget

Json: TypeAlias = dict[str, Any]

_MORE_DEALS_SECONDS = 0.15


def ask(question: Json) -> Json:
    """Answer a question. Nothing is stored, and whether it counts as help is for the caller."""
    return KINDS[question["ask"]](Question(question))


class Question(Json):
    """A question, with its common keys read."""

    @cached_property
    def position(self) -> Position:
        return read_position(self["game"], self["position"])

    @property
    def alone(self) -> bool:
        return bool(self.get("alone"))

    @property
    def history(self) -> list[Json]:
        return list(self.get("history", ()))

    def earlier(self, steps: Iterable[Json]) -> list[Position]:
        return [read_position(self["game"], step["position"]) for step in steps]

    def budget(self, usual: Budget) -> Budget:
        return replace(usual, **self.get("budget", {}))

    @cached_property
    def kept_plan(self) -> Plan | None:
        """The kept plan, if it wins when it is played again."""
        if self.get("kept_plan") is None:
            return None
        plan = Plan(self.position, tuple(map(read_move, self["kept_plan"])), self.alone)
        return plan if plan.positions()[-1].won else None

    def advice(self) -> hints.Advice:
        if self.kept_plan:
            return hints.Advice("winnable", self.kept_plan)
        return hints.advise(self.position, self.budget(budgets.HINT), alone=self.alone)


def _hint(question: Question) -> Json:
    """Give the next move of a proved line; with the verdict "unknown", a move that is unproved."""
    advice = question.advice()
    move, why = None, None
    beside = budgets.QUICK if question.kept_plan else budgets.ALTERNATIVES
    if advice.plan and advice.plan.moves:
        move, why = advice.plan.moves[0], purpose(advice.plan)
    elif advice.verdict == "unknown":
        visited = [*question.earlier(question.history), question.position]
        move = hints.unproved_move(question.position, advice, visited)
    return {
        "verdict": advice.verdict,
        "move": move and str(move),
        "reason": _sentence(why),
        "purpose": _sentence(why and why._replace(code=f"purpose_{why.code}")),
        "kept_plan": advice.plan and _spelled(advice.moves),
    } | _ladder(advice.plan, question.budget(beside))


def _ladder(plan: Plan | None, budget: Budget) -> Json:
    """Give what a hint says before its move: the aim, the way to it, and a trap beside it."""
    if plan is None or not plan.moves:
        done: Json = {"moves": [], "card": None, "column": None, "trips": 0, "aim": None}
        return {"plan": plan and done, "only": None, "trap": None}
    aim, (only, trap) = next_aim(plan), alternatives(plan, budget)
    return {
        "plan": {
            "moves": _spelled(aim.moves + aim.trips),
            "card": aim.card,
            "column": aim.column,
            "trips": len(aim.trips),
            "aim": _sentence(aim.nudge),
        },
        "only": only,
        "trap": trap and {"move": str(trap[0]), **_sighting(trap[1])},
    }


def _sighting(seen: Sighting) -> Json:
    reason = _sentence(explanations.pattern_statement(seen))
    return {"name": seen.pattern, "cards": list(seen.cards), "reason": reason}


def _line(question: Question) -> Json:
    """Give all the moves that hints would."""
    advice = question.advice()
    moves = _spelled(advice.moves)
    return {"verdict": advice.verdict, "moves": moves, "kept_plan": advice.plan and moves}


def _verdict(question: Question) -> Json:
    if question.kept_plan:
        return {"verdict": "winnable"}
    return {"verdict": hints.live_verdict(question.position, question.budget(budgets.LIVE))}


def _try(question: Question) -> Json:
    """Give the verdict after `move`."""
    reached = after(question.position, read_move(question["move"]))
    return {"verdict": hints.live_verdict(reached, question.budget(budgets.LIVE))}


def _options(question: Question) -> Json:
    verdicts = hints.move_verdicts(question.position, question.budget(budgets.OPTIONS))
    return {"moves": {str(move): verdict for move, verdict in verdicts.items()}}


def _review(question: Question) -> Json:
    """Find where the game was winnable, and the move that lost it."""
    positions = [*question.earlier(question.history), question.position]
    timeline = review_positions(positions, question.budget(budgets.REVIEW))
    saving = solvers = None
    if timeline.losing_move is not None:
        start = positions[timeline.winnable_to]
        saving = hints.plan_from_line(start, timeline.saving_line, alone=question.alone)
    if question.position.won:
        budget = question.budget(budgets.HINT)
        solvers = hints.advise(positions[0], budget, alone=question.alone).plan
    return {
        "deal_verdict": timeline.verdict(0),
        "verdict": timeline.verdict(timeline.last),
        "losing_move": timeline.losing_move,
        "better": saving and str(saving.moves[0]),
        "better_reason": _sentence(purpose(saving)) if saving else None,
        "range": timeline.losing_range and list(timeline.losing_range),
        "last_winnable": timeline.winnable_to if timeline.winnable_to >= 0 else None,
        "verdicts": [timeline.verdict(step) for step in range(len(positions))],
        "played": [step["played"] for step in question.history],
        "solver_moves": solvers and len(solvers.moves),
    }


def _explanation(question: Question) -> Json:
    """Say why the position is lost, and straight after the losing move name its pattern.

    With `moves`, it is about the position after those, with the safe cards sent home throughout.
    """
    position, last = question.position, question.history[-1:]
    limits = question.budget(budgets.EXPLANATION), budgets.BESIDE_AN_ARGUMENT
    if (tries := question.get("moves")) is not None:
        position, last = reduce(tried, map(read_move, tries), send_safe_home(position)[0]), []
    if last and last[0]["played"] != FINISH:
        [before], move = question.earlier(last), read_move(last[0]["played"])
        found = explanations.explain_move(before, move, position, *limits)
    else:
        found = explanations.explain(position, *limits)
    return _argument(position, found.argument) | {
        "verdict": found.verdict,
        "pattern": found.pattern and _sighting(found.pattern),
        "most_home": found.most_home,
        "goal": _sentence(found.goal),
        "line": _spelled(explanations.goal_moves(position, found.line, alone=question.alone)),
    }


def _argument(position: Position, argument: Argument) -> Json:
    reasons, marks, knot, refuted = argument
    waits = [
        {
            "card": wait.card,
            "waits_for": list(dict.fromkeys(wait.home_after + wait.places)),
            "reason": _sentence(explanations.wait_statement(position, wait)),
        }
        for wait in (knot.waits if knot else ())
    ]
    tries = refuted and [{"move": str(move), "knot_in": left} for move, left in refuted.tries]
    return _reasons(reasons, marks) | {"knot": waits or None, "tries": tries}


def _par(question: Question) -> Json:
    """Give the length of the shortest known win. `won_in` is that of the player's, if any."""
    found = par(question.position, question.budget(budgets.PAR), won_in=question.get("won_in"))
    return {"par": found and found.moves, "proved": bool(found and found.proved)}


def _deals(question: Question) -> Json:
    """Find one random deal that is proved winnable, and up to `count` if they come quickly."""
    variant, grade = variant_named(question["game"]), question.get("grade")
    end = time.perf_counter() + _MORE_DEALS_SECONDS
    found: list[Json] = []
    while not found or (len(found) < question.get("count", 1) and time.perf_counter() < end):
        number = dealing.winnable_deal(variant, grade)
        found.append({"deal": str(number), "grade": grade or grade_of(deal(variant, number))})
    return {"deals": found}


def _daily_deal(question: Question) -> Json:
    """Pick the deal of a `day`, which follows from the day and any `secret`."""
    variant, day = variant_named(question["game"]), date.fromisoformat(question["day"])
    number = dealing.daily_deal(variant, day, question.get("secret", ""))
    return {"deal": str(number), "grade": grade_of(deal(variant, number))}


def _estimate(question: Question) -> Json:
    """Add a batch of deals to the `winnable`, `lost`, `undecided` and `casual` so far."""
    won, lost, undecided = (question.get(key, 0) for key in ("winnable", "lost", "undecided"))
    so_far = Figures(won + lost + undecided, won, lost, undecided, question.get("casual", 0))
    variant, budget = variant_named(question["game"]), question.budget(budgets.ESTIMATE)
    figures = estimating.with_next_batch(variant, so_far, budget)
    return figures.as_json() | {"done": figures.deals >= estimating.MOST_DEALS}


def _grade(question: Question) -> Json:
    return {"grade": dealing.proved_grade(question.position)}


def _puzzle_attempt(question: Question) -> Json:
    """Judge the `moves` so far in a shipped `puzzle`."""
    puzzle = puzzles.shipped(question["game"])[question["puzzle"]]
    return _ruling(puzzles.judge(puzzle, list(map(read_move, question["moves"]))))


def _puzzle_answer(question: Question) -> Json:
    puzzle = puzzles.shipped(question["game"])[question["puzzle"]]
    return {"moves": _spelled(puzzles.answer(puzzle))}


def _rescue(question: Question) -> Json:
    """Judge whether `move` keeps the win. A review has proved that `better` does."""
    move = read_move(question["move"])
    if str(move) == question.get("better"):
        return _ruling(puzzles.Ruling("solved", 1))
    return _ruling(puzzles.judge_rescue(question.position, move, question.budget(budgets.LIVE)))


KINDS: dict[str, Callable[[Question], Json]] = {
    "hint": _hint,
    "line": _line,
    "verdict": _verdict,
    "try": _try,
    "options": _options,
    "review": _review,
    "explanation": _explanation,
    "par": _par,
    "deals": _deals,
    "daily_deal": _daily_deal,
    "estimate": _estimate,
    "grade": _grade,
    "puzzle_attempt": _puzzle_attempt,
    "puzzle_answer": _puzzle_answer,
    "rescue": _rescue,
}


def _ruling(ruling: puzzles.Ruling) -> Json:
    return {"outcome": ruling.outcome, "kept": ruling.kept} | _reasons(ruling.reasons, ruling.marks)


def _reasons(reasons: Iterable[Statement], marks: Marks) -> Json:
    cards = dict(zip(("trapped", "pinning", "places"), map(list, marks), strict=True))
    return {"reasons": list(map(_sentence, reasons)), "cards": cards}


def _sentence(said: Statement | None) -> Json | None:
    return said and {"code": said.code, "values": said.values}


def _spelled(moves: Iterable[Move]) -> list[str]:
    return list(map(str, moves))
