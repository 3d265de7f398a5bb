"""Give a player puzzles, judge their moves, and rate their first attempts."""

from collections.abc import Sequence
from typing import NamedTuple

from faceup.coach import puzzles
from faceup.coach.puzzles import Puzzle, Ruling
from faceup.rules import GAMES, Move, read_move
from faceup.site.model.attempts import (
    Attempt,
    PuzzleRecord,
    first_attempt,
    next_puzzle,
    owed_puzzle,
    record_of,
)
from faceup.site.model.errors import NotFoundError
from faceup.site.model.ratings import first_rating
from faceup.site.services import logins
from faceup.site.services.caller import Caller
from faceup.site.services.searching import search
from faceup.site.store import attempts, mistakes, players


class Standing(NamedTuple):
    """Where the player stands, with one puzzle before them."""

    record: PuzzleRecord
    first: Attempt | None
    """Their first attempt at it, once that has ended."""


class Posed(NamedTuple):
    id: str
    puzzle: Puzzle
    standing: Standing
    mistakes_due: int


def pose(caller: Caller, variant: str, name: str | None, *, in_streak: bool = False) -> Posed:
    """The puzzle that is named, or else the next for the player. Nothing is stored."""
    unplayed, now = _first_ratings(variant), caller.site.now()
    with caller.reading() as transaction:
        earlier = attempts.of(transaction, caller.id)
        known = {} if name or in_streak else attempts.ratings(transaction, variant)
        due = sum(mistake.is_due(now) for mistake in mistakes.of(transaction, caller.id))
    if name is None:
        ratings = {each: known.get(each, rating) for each, rating in unplayed.items()}
        if not in_streak:  # the streak's next puzzle is kept for it
            ratings.pop(owed_puzzle(earlier, variant, unplayed, in_streak=False) or "", None)
        name = next_puzzle(earlier, variant, ratings, in_streak=in_streak)
    if name is None:
        raise NotFoundError("no_puzzles_left", title=GAMES[variant].title)
    return Posed(name, find(variant, name), _standing(earlier, variant, name), due)


def attempt(
    caller: Caller, variant: str, name: str, moves: Sequence[str], *, in_streak: bool
) -> tuple[Ruling, Standing | None]:
    """Judge all the moves so far. The attempt ends when it is solved, or at a wrong move."""
    puzzle, played = find(variant, name), list(map(read_move, moves))
    ruling = search(caller, lambda: puzzles.judge(puzzle, played))
    if ruling.outcome == "right":
        return ruling, None
    return ruling, _end(caller, variant, name, ruling.outcome == "solved", in_streak)


def give_up(
    caller: Caller, variant: str, name: str, *, in_streak: bool
) -> tuple[list[Move], Standing]:
    """The answer. To ask for it before any attempt has ended is a miss."""
    puzzle = find(variant, name)
    moves = search(caller, lambda: puzzles.answer(puzzle))
    return moves, _end(caller, variant, name, False, in_streak)


def find(variant: str, name: str) -> Puzzle:
    if puzzle := _shipped(variant).get(name):
        return puzzle
    raise NotFoundError("no_such_puzzle")


def _shipped(variant: str) -> dict[str, Puzzle]:
    if variant not in puzzles.PUZZLE_GAMES:
        raise NotFoundError("no_such_puzzle")
    return puzzles.shipped(variant)


def _first_ratings(variant: str) -> dict[str, float]:
    return {name: first_rating(each.difficulty).value for name, each in _shipped(variant).items()}


def _end(caller: Caller, variant: str, name: str, solved: bool, in_streak: bool) -> Standing:
    """Rate the attempt if it is the player's first. A repeated request changes nothing."""
    if caller.player is None:
        caller.charge("new game")
    with logins.writing(caller) as (transaction, player):
        players.lock(transaction, player.id)
        earlier = attempts.of(transaction, player.id)
        if _standing(earlier, variant, name).first is None:
            unplayed = first_rating(find(variant, name).difficulty)
            against = attempts.lock_rating(transaction, variant, name, unplayed)
            owed = owed_puzzle(earlier, variant, _first_ratings(variant), in_streak=in_streak)
            facts = variant, name, against, caller.site.now()
            first, rating = first_attempt(earlier, *facts, solved=solved, in_streak=name == owed)
            attempts.add(transaction, player.id, [first])
            attempts.save_rating(transaction, variant, name, rating)
            earlier.append(first)
    return _standing(earlier, variant, name)


def _standing(made: Sequence[Attempt], variant: str, name: str) -> Standing:
    first = next((each for each in made if (each.variant, each.puzzle) == (variant, name)), None)
    return Standing(record_of(made, variant), first)
