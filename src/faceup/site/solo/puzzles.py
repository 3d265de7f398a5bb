"""Give a player puzzles, judge their moves, and rate their first attempts."""

from collections.abc import Iterable, Sequence

from faceup.coach import Json, puzzles
from faceup.rules import position_json, variant_named
from faceup.site.model.attempts import (
    Attempt,
    Rating,
    first_attempt,
    first_rating,
    next_puzzle,
    owed_puzzle,
    record_of,
)
from faceup.site.model.errors import NotFoundError
from faceup.site.solo import Keeper


def pose(
    keeper: Keeper, game: str, id: str | None = None, streak: bool = False, theme: str | None = None
) -> Json:
    """Give the puzzle that is named, or else the next for the player. Nothing is stored."""
    ratings, earlier = _first_ratings(game), keeper.attempts()
    if id is None:
        if not streak:  # the streak's next puzzle is kept for it
            ratings.pop(owed_puzzle(earlier, game, ratings, in_streak=False) or "", None)
            known = keeper.puzzle_ratings(game)
            ratings = {name: known.get(name, first) for name, first in ratings.items()}
            ratings = {name: ratings[name] for name in _wanted(game, ratings, earlier, theme)}
        id = next_puzzle(earlier, game, ratings, in_streak=streak)
    if id is None:
        code = "no_puzzles_of_theme_left" if theme and not streak else "no_puzzles_left"
        raise NotFoundError(code, title=variant_named(game).title)
    puzzle = find(game, id)
    return _standing(earlier, game, id) | {
        "id": id,
        "position": position_json(puzzle.position),
        "goal": puzzle.goal,
        "column_moves": puzzle.column_moves,
        "pattern": puzzle.pattern and described(puzzle.pattern),
        "mistakes_due": sum(each.is_due(keeper.now()) for each in keeper.mistakes()),
    }


def attempt(keeper: Keeper, game: str, id: str, moves: list[str], streak: bool = False) -> Json:
    """Judge all the moves so far. The attempt ends when it is solved, or at a wrong move."""
    find(game, id)
    ruling = keeper.ask({"ask": "puzzle_attempt", "game": game, "puzzle": id, "moves": moves})
    if ruling["outcome"] == "right":
        return ruling | {"standing": None}
    return ruling | {"standing": _end(keeper, game, id, ruling["outcome"] == "solved", streak)}


def give_up(keeper: Keeper, game: str, id: str, streak: bool = False) -> Json:
    """Give the answer. To ask for it before any attempt has ended is a miss."""
    find(game, id)
    answer = keeper.ask({"ask": "puzzle_answer", "game": game, "puzzle": id})
    return answer | {"standing": _end(keeper, game, id, False, streak)}


def find(game: str, id: str) -> puzzles.Puzzle:
    if puzzle := _shipped(game).get(id):
        return puzzle
    raise NotFoundError("no_such_puzzle")


def described(pattern: str) -> Json:
    """Give a pattern's name, with its title and its lesson as sentences."""
    title, lesson = ({"code": f"{part}_{pattern}", "values": {}} for part in ("pattern", "lesson"))
    return {"name": pattern, "title": title, "lesson": lesson}


def _wanted(
    game: str, ids: Iterable[str], earlier: Sequence[Attempt], theme: str | None
) -> list[str]:
    """Keep the untried puzzles of a theme; or with none, those whose goal is not the last one's."""
    shipped, variant = _shipped(game), variant_named(game)
    tried = [each.puzzle for each in earlier if each.variant == game]
    untried = list(set(ids).difference(tried))
    if theme is not None:
        theme = puzzles.theme_named(variant, theme)
        return [name for name in untried if shipped[name].has_theme(theme)]
    last = shipped.get(tried[-1]) if tried else None
    return [name for name in untried if not (last and shipped[name].goal == last.goal)] or untried


def _shipped(game: str) -> dict[str, puzzles.Puzzle]:
    if game not in puzzles.PUZZLE_GAMES:
        raise NotFoundError("no_such_puzzle")
    return puzzles.shipped(game)


def _first_ratings(game: str) -> dict[str, float]:
    return {name: first_rating(each.difficulty).value for name, each in _shipped(game).items()}


def _end(keeper: Keeper, game: str, id: str, solved: bool, streak: bool) -> Json:
    """Rate the attempt if it is the player's first. A repeated request changes nothing."""

    def rate(earlier: list[Attempt], against: Rating) -> tuple[Attempt, Rating]:
        counts = id == owed_puzzle(earlier, game, _first_ratings(game), in_streak=streak)
        return first_attempt(
            earlier, game, id, against, keeper.now(), solved=solved, in_streak=counts
        )

    unplayed = first_rating(find(game, id).difficulty)
    return _standing(keeper.rate_first_attempt(game, id, unplayed, rate), game, id)


def _standing(made: Sequence[Attempt], game: str, id: str) -> Json:
    """Say where the player stands, with their first attempt at a puzzle once that has ended."""
    first = next((each for each in made if (each.variant, each.puzzle) == (game, id)), None)
    return {
        "record": record_of(made, game),
        "first": first
        and {
            "solved": first.solved,
            "change": first.change,
            "puzzle_rating": round(first.against.value),
            "streak": first.streak,
        },
    }
