"""A game for a table that knows the rules: how it began, and what was played."""

from dataclasses import asdict
from typing import Any

from pydantic import BaseModel, Field

from faceup.formats import board_code
from faceup.site.model.actions import Outcome, line_of
from faceup.site.model.boards import Board, Grade
from faceup.site.model.games import Game
from faceup.site.services import sync
from faceup.site.services.inputs import Cards
from faceup.site.services.saved import WholeGame
from faceup.site.solo.boards import as_deal
from faceup.web.schemas.views import ContestMark, contest_mark, described


class Deal(BaseModel):
    game: str
    deal: str | None
    grade: Grade | None
    position: Cards = Field(description="As dealt, before any card has gone up by itself.")
    code: str | None = Field(description="For the link to a board that has no number.")
    helped: bool = Field(default=False, description="You have had help on it, so a win is marked.")


class Win(BaseModel):
    moves: int
    seconds: float
    helped: bool
    ranked: bool


class GameState(BaseModel):
    """What the server knows of a game, and a device can't work out."""

    id: str
    version: int
    helped: bool
    seconds: float
    contest: ContestMark | None
    replay: str | None
    win: Win | None = Field(description="The first win, which is the one that counts.")


class Record(GameState):
    game: str
    deal: str | None
    imported: bool
    grade: Grade | None
    code: str | None
    start: Cards
    alone: bool
    steps: list[str] = Field(description="The actions that lead on from the start.")
    cursor: int
    winning_line: list[str] | None = Field(description="The first win, if `steps` replaced it.")
    played_on: bool = Field(description="A new attempt is under way since the win.")
    copy_of: str | None
    updated: float


class Receipt(GameState):
    outcome: Outcome
    record: Record | None = Field(description="The server's game, unless the outcome is 'saved'.")


class Link(BaseModel):
    key: str | None


class Replay(BaseModel):
    """Another player's game."""

    game: str
    deal: str | None
    code: str | None
    start: Cards
    alone: bool
    steps: list[str]
    win: Win | None


def replay(whole: WholeGame, now: float) -> Replay:
    shown = record(whole, now)
    steps = shown.winning_line or (shown.steps if shown.win else shown.steps[: shown.cursor])
    return Replay.model_validate(dict(shown) | {"steps": steps})


def deal(board: Board) -> Deal:
    return Deal(**as_deal(board))


def record(whole: WholeGame, now: float) -> Record:
    game, (first, *later), secret = whole
    return Record(
        **dict(described(game, now)) | _state(game, now),
        code=None if game.deal or secret else board_code(first.position),
        start=Cards.of(first.position),
        alone=first.alone,
        steps=line_of(later),
        cursor=game.cursor,
        winning_line=game.winning_line.split(",") if game.winning_line else None,
        played_on=game.played_on,
        updated=game.updated,
    )


def receipt(sent: sync.Receipt, now: float) -> Receipt:
    return Receipt(
        **_state(sent.game, now),
        outcome=sent.outcome,
        record=sent.whole and record(sent.whole, now),
    )


def _state(game: Game, now: float) -> dict[str, Any]:
    """The fields of a `GameState`."""
    seconds = game.clock(now).seconds if game.is_timed_by_server(now) else game.seconds
    return {
        "id": game.id,
        "version": game.version,
        "helped": game.helped,
        "seconds": round(seconds, 3),
        "contest": contest_mark(game, now),
        "replay": game.replay_key,
        "win": game.win and Win(**asdict(game.win), ranked=game.won_in_time),
    }
