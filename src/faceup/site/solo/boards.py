"""Boards to play: numbered, shuffled, or brought by the player. Nothing here is stored."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from faceup import coach, formats, rules
from faceup.coach import Json
from faceup.problems import InputError
from faceup.rules import position_json, variant_named
from faceup.site.model.boards import Board
from faceup.site.model.errors import ThrottledError, UnavailableError
from faceup.site.model.settings import DealKind
from faceup.site.solo import Keeper


def numbered(game: str, deal: int | str) -> Board:
    name = rules.deal_name(deal)
    return Board(rules.deal(variant_named(game), name), name)


def graded(keeper: Keeper, board: Board) -> Board:
    """Add a board's grade, if a quick search proves it and the solver is not too busy."""
    question = {"ask": "grade", "game": board.position.game}
    with suppress(ThrottledError, UnavailableError):
        found = keeper.ask(question | {"position": position_json(board.position)}, "deals")
        return replace(board, grade=found["grade"])
    return board


def shuffled(keeper: Keeper, game: str, kind: DealKind, count: int = 1) -> list[Board]:
    """Find one random deal of a kind, and up to `count` if the others come quickly."""
    if kind == "any":
        return [numbered(game, coach.random_deal()) for _ in range(count)]
    grade = None if kind == "winnable" else kind
    question = {"ask": "deals", "game": game, "grade": grade, "count": count}
    found = keeper.ask(question, "deals" if count > 1 else "search")
    return [_dealt(game, each) for each in found["deals"]]


def of_the_day(keeper: Keeper, game: str, day: date, secret: str = "") -> Board:
    question = {"ask": "daily_deal", "game": game, "day": str(day), "secret": secret}
    return _dealt(game, keeper.ask(question))


def estimate(keeper: Keeper, game: str, **so_far: float) -> Json:
    """Add a batch of deals to an estimate of how many can be won."""
    return keeper.ask({"ask": "estimate", "game": game, **so_far}, "estimate")


def as_deal(board: Board) -> Json:
    """Give a board as a table takes it."""
    return {
        "game": board.position.game,
        "deal": board.deal,
        "grade": board.grade,
        "position": position_json(board.position),
        "code": None if board.deal else formats.board_code(board.position),
    }


def check(game: str, board: str, rows: bool = False) -> Json:
    """Read as much of a board as can be read, and say what is wrong with it."""
    found: Json = {"missing": [], "repeated": []}
    try:
        draft = formats.read_draft(variant_named(game), board, rows=rows)
        found = {"missing": list(draft.missing()), "repeated": list(draft.repeated())}
        found["game"] = draft.other_game and draft.other_game.name
        if draft.layout_error is None:
            found |= {"reserve": [], "base": 1} | position_json(draft.unchecked())
        return found | {"link": f"/{game}?board={formats.board_code(draft.checked())}"}
    except InputError as error:
        problem = {"code": error.code, "values": error.values}
        return found | problem | {"problem": problem}


def text_of(content: bytes) -> Json:
    """Read the text in a file's bytes, however it was saved."""
    return {"text": formats.decode(content, formats.BOARD_LIMIT)}


def _dealt(game: str, found: Json) -> Board:
    return replace(numbered(game, found["deal"]), grade=found["grade"])
