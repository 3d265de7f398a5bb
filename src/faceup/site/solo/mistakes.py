"""Let a player practise the positions in which they lost a game."""

from faceup.coach import Json
from faceup.rules import position_json
from faceup.site.model.errors import NotFoundError
from faceup.site.model.mistakes import Mistake, practised
from faceup.site.solo import Keeper


def unsolved(keeper: Keeper) -> Json:
    """List them with the one that is due soonest first."""
    kept = sorted((each for each in keeper.mistakes() if each.due), key=lambda each: each.due or 0)
    return {"mistakes": [_shown(keeper, each) for each in kept]}


def attempt(keeper: Keeper, id: str, move: str) -> Json:
    """Any move that keeps the win is right. One that the solver can't judge doesn't count."""
    mistake = next((each for each in keeper.mistakes() if each.id == id), None)
    if mistake is None:
        raise NotFoundError("no_such_mistake")
    board = {"game": mistake.position.game, "position": position_json(mistake.position)}
    ruling = keeper.ask({"ask": "rescue", "move": move, "better": mistake.better, **board})
    if ruling["outcome"] != "unknown":
        mistake = _practise(keeper, id, rescued=ruling["outcome"] == "solved")
    return ruling | {"mistake": _shown(keeper, mistake)}


def give_up(keeper: Keeper, id: str) -> Json:
    mistake = _practise(keeper, id, rescued=False)
    return {"moves": [mistake.better], "mistake": _shown(keeper, mistake)}


def _practise(keeper: Keeper, id: str, *, rescued: bool) -> Mistake:
    return keeper.change_mistake(id, lambda kept: practised(kept, keeper.now(), rescued=rescued))


def _shown(keeper: Keeper, mistake: Mistake) -> Json:
    return {
        "id": mistake.id,
        "game": mistake.position.game,
        "position": position_json(mistake.position),
        "played": mistake.played,
        "due_in": mistake.due and max(mistake.due - keeper.now(), 0),
    }
