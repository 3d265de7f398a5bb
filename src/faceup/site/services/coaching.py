"""Ask the solver about a game. No answer changes its version, and each counts as help."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from faceup import coach
from faceup.coach import Advice, Explanation, Par, Purpose, Timeline
from faceup.play import Plan, Step, next_step
from faceup.rules import Move, Position, read_move
from faceup.site.model.games import Game
from faceup.site.model.settings import holds_cards_back
from faceup.site.services import help, mistakes, saved
from faceup.site.services.caller import Caller
from faceup.site.services.pool import Answer
from faceup.site.services.searching import search
from faceup.site.store import games, steps
from faceup.solver import Verdict


class Hint(NamedTuple):
    verdict: Verdict
    move: Move | None = None
    purpose: Purpose | None = None


class Review(NamedTuple):
    steps: list[Step]
    timeline: Timeline
    better: Move | None
    better_purpose: Purpose | None
    solvers_plan: Plan | None
    """How the solver wins the deal, if the player has won it."""


@dataclass
class _Question:
    """A step of a game, and the searches that can be run on it."""

    caller: Caller
    game: Game
    number: int
    step: Step
    kept_plan: Plan | None
    """What is left of the game's plan at this step."""
    new_plan: Plan | None = None

    def advice(self) -> Advice:
        if self.kept_plan is not None:
            return Advice("winnable", self.kept_plan)
        advise, alone = self.caller.site.coach.advise, holds_cards_back(self.caller.player)
        advice = search(self.caller, lambda: advise(self.step.position, alone=alone))
        self.new_plan = advice.plan
        return advice

    def verdict(self, position: Position) -> Verdict:
        return search(self.caller, lambda: self.caller.site.coach.live_verdict(position))

    def steps(self) -> list[Step]:
        with self.caller.site.database.autocommit() as connection:
            return steps.between(connection, self.game.id, 0, self.number)


def hint(caller: Caller, game_id: str, step: int | None) -> tuple[Game, Hint]:
    """The next move of a proved line; with the verdict "unknown", a move that is unproved."""

    def answer(question: _Question) -> Hint:
        advice = question.advice()
        if advice.plan and advice.plan.moves:
            return Hint(advice.verdict, advice.plan.moves[0], coach.purpose(advice.plan))
        if advice.verdict != "unknown":
            return Hint(advice.verdict)
        visited = (earlier.position for earlier in question.steps())
        return Hint("unknown", coach.unproved_move(question.step.position, advice, visited))

    return _ask(caller, game_id, step, answer)


def line(caller: Caller, game_id: str, step: int | None) -> tuple[Game, Advice]:
    return _ask(caller, game_id, step, _Question.advice)


def verdict(caller: Caller, game_id: str, step: int | None) -> tuple[Game, Verdict]:
    def answer(question: _Question) -> Verdict:
        return "winnable" if question.kept_plan else question.verdict(question.step.position)

    return _ask(caller, game_id, step, answer)


def try_move(caller: Caller, game_id: str, step: int, move: str) -> tuple[Game, Verdict]:
    """The verdict if this move had been played after so many steps."""

    def answer(question: _Question) -> Verdict:
        return question.verdict(next_step(question.step, read_move(move)).position)

    return _ask(caller, game_id, step, answer)


def options(caller: Caller, game_id: str, step: int | None) -> tuple[Game, dict[Move, Verdict]]:
    def answer(question: _Question) -> dict[Move, Verdict]:
        return search(caller, lambda: caller.site.coach.move_verdicts(question.step.position))

    return _ask(caller, game_id, step, answer)


def review(caller: Caller, game_id: str) -> tuple[Game, Review]:
    """Where the game was winnable, up to the current step, and the move that lost it."""
    searches, alone = caller.site.coach, holds_cards_back(caller.player)

    def look_back(played: list[Step]) -> Review:
        positions = [step.position for step in played]
        timeline = searches.review_positions(positions)
        better = purpose = None
        if timeline.losing_move is not None:
            start = positions[timeline.winnable_to]
            saving = coach.plan_from_line(start, timeline.saving_line, alone=alone)
            better, purpose = saving.moves[0], coach.purpose(saving)
        plan = searches.advise(positions[0], alone=alone).plan if positions[-1].won else None
        return Review(played, timeline, better, purpose, plan)

    def answer(question: _Question) -> Review:
        found = search(caller, lambda: look_back(question.steps()))
        if (number := found.timeline.losing_move) and found.better:
            before, losing = found.steps[number - 1 : number + 1]
            mistakes.keep(caller, question.game.player_id, before.position, losing, found.better)
        return found

    return _ask(caller, game_id, None, answer)


def explanation(
    caller: Caller, game_id: str, step: int | None
) -> tuple[Game, tuple[Explanation, list[Move]]]:
    """Why a step is lost, and the table moves that reach its goal.

    If the move that led to it is the one that lost the game, the reasons say what it shut off.
    """
    searches, alone = caller.site.coach, holds_cards_back(caller.player)

    def answer(question: _Question) -> tuple[Explanation, list[Move]]:
        position, move = question.step.position, question.step.played
        if isinstance(move, Move):
            with caller.site.database.autocommit() as connection:
                before = saved.at(connection, question.game, question.number - 1).step.position
            found = search(caller, lambda: searches.explain_move(before, move, position))
        else:
            found = search(caller, lambda: searches.explain(position))
        return found, coach.goal_moves(position, found.line, alone=alone)

    return _ask(caller, game_id, step, answer)


def par_before_a_win(caller: Caller, game_id: str) -> tuple[Game, Par | None]:
    def answer(question: _Question) -> Par | None:
        return search(caller, lambda: caller.site.coach.par(question.step.position))

    return _ask(caller, game_id, 0, answer)


def _ask(
    caller: Caller, game_id: str, number: int | None, answer: Callable[[_Question], Answer]
) -> tuple[Game, Answer]:
    """Every question goes through here, so none can go without its mark of help."""
    with caller.reading() as transaction:
        game, step = saved.at(transaction, saved.owned(transaction, caller.id, game_id), number)
        plan = games.plan_of(transaction, game)
    fits = plan is not None and plan.alone == holds_cards_back(caller.player)
    rest = plan.rest_from(step.position) if plan and fits else None
    question = _Question(caller, game, game.cursor if number is None else number, step, rest)
    found = answer(question)
    if question.new_plan or not game.helped:
        # On disk before the answer leaves, so no win can use the help and miss the mark.
        with caller.writing() as transaction:
            stored = saved.owned(transaction, caller.id, game_id, lock=True)
            help.give(transaction, stored, caller.site.now())
            if question.new_plan:
                games.keep_plan(transaction, stored, question.new_plan)
    return game, found
