"""Ask the coach about a game. No answer changes its version, and each counts as help."""

from dataclasses import replace
from itertools import pairwise

from faceup import coach
from faceup.coach import Json
from faceup.play import MOVE_LIMIT, Plan, Step
from faceup.rules import position_json, read_move
from faceup.site.model.mistakes import new_mistake
from faceup.site.solo import Keeper

_LOOKS_BACK = {"review": MOVE_LIMIT, "hint": 200, "explanation": 1}
"""How many of the earlier steps a kind of question is given."""
_ANSWERED_BY_A_PLAN = ("hint", "line", "verdict")
"""With a kept plan these need at most one quick search, and so wait for no turn."""


def ask_about(keeper: Keeper, id: str, kind: str, step: int | None = None, **more: object) -> Json:
    """Every question on a game goes through here, so none can go without its mark of help."""
    game = keeper.game(id, step, _LOOKS_BACK.get(kind, 0))
    position, alone = game.steps[-1].position, keeper.alone
    rest = game.plan.rest_from(position) if game.plan and game.plan.alone == alone else None
    question = more | _about(game.steps) | {"ask": kind, "alone": alone}
    if rest:
        question["kept_plan"] = list(map(str, rest.moves))
    answer = coach.ask(question) if rest and kind in _ANSWERED_BY_A_PLAN else keeper.ask(question)
    moves = answer.pop("kept_plan", None)
    plan = Plan(position, tuple(map(read_move, moves)), alone) if moves and not rest else None
    if plan or not game.helped:
        keeper.note_help(id, plan)
    if kind == "review":
        answer["moves"] = game.steps[-1].moves
        if number := answer["losing_move"]:
            before, losing = game.steps[number - 1 : number + 1]
            made = new_mistake(before.position, str(losing.played), answer["better"], keeper.now())
            keeper.keep_mistake(made)
    return answer | {"version": game.version}


def par(keeper: Keeper, id: str) -> Json:
    """Before a win it tells whether the board can be won, so it is help. After one it is not."""
    game = keeper.game(id, 0)
    if (win := game.win) is None:
        return ask_about(keeper, id, "par", 0) | {"column_moves": None, "perfect": False}
    if win.par is None:
        found = keeper.ask(_about(game.steps) | {"ask": "par", "won_in": win.column_moves})
        if found["par"] is not None:
            win = replace(win, par=found["par"], par_proved=found["proved"])
            keeper.keep_par(id, win)
    return {
        "version": game.version,
        "par": win.par,
        "proved": bool(win.par_proved),
        "column_moves": win.column_moves,
        "perfect": win.is_perfect,
    }


def _about(steps: list[Step]) -> Json:
    position = steps[-1].position
    history = [
        {"position": position_json(before.position), "played": str(step.played)}
        for before, step in pairwise(steps)
    ]
    return {"game": position.game, "position": position_json(position), "history": history}
