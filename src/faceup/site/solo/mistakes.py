"""Let a player practise the positions in which they lost a game."""

from faceup.coach import Json
from faceup.coach.losses.patterns import pattern_of
from faceup.coach.puzzles.collection import puzzle_game_for
from faceup.rules import Move, Position, position_json
from faceup.site.model.errors import NotFoundError
from faceup.site.model.mistakes import Mistake, practised, weaknesses
from faceup.site.solo import Keeper
from faceup.site.solo.puzzles import described


def unsolved(keeper: Keeper) -> Json:
    """List them with the one that is due soonest first."""
    kept = sorted((each for each in keeper.mistakes() if each.due), key=lambda each: each.due or 0)
    return {"mistakes": [_shown(keeper, each) for each in kept]}


def weakest_patterns(keeper: Keeper, game: str) -> Json:
    """List the patterns by which the player loses a game most, each with a game to practise in."""

    def name_of(position: Position, move: Move) -> str | None:
        seen = pattern_of(position, move)
        return seen.pattern if seen else None

    counts, mistakes = weaknesses(keeper.mistakes(), game, name_of)
    listed = [
        described(name) | {"count": count, "practice": puzzle_game_for(name, game)}
        for name, count in counts
    ]
    return {"mistakes": mistakes, "patterns": listed}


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
