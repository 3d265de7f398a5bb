"""All that is kept about a player, as one file."""

from collections.abc import Iterator
from dataclasses import asdict

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from faceup.formats import write_board
from faceup.site.model.rankings import DayWon
from faceup.site.services import players
from faceup.site.services.settings import Settings, settings_of
from faceup.web.middleware import thread_pools
from faceup.web.middleware.dependencies import Caller
from faceup.web.schemas.views import Summary, summary

router = APIRouter(tags=["players"])


class WholeGame(Summary):
    board: str
    """The first position, as a board file."""
    history: list[str]
    step: int
    since_win: list[str] | None = Field(description="What has replaced the winning `history`.")
    nickname: str | None


class PuzzleTried(BaseModel):
    game: str
    puzzle: str
    at: float
    solved: bool
    rating: int = Field(description="The player's, after it.")
    streak: int | None


class MistakeKept(BaseModel):
    game: str
    board: str
    played: str
    better: str
    made: float
    due: float | None
    rescues: int


class PlayerData(BaseModel):
    name: str | None
    settings: Settings
    games: list[WholeGame]
    daily_results: list[DayWon]
    puzzles: list[PuzzleTried]
    mistakes: list[MistakeKept]


def _whole(kept: players.GameKept, now: float) -> WholeGame:
    game, start, line, name = kept
    won = game.winning_line and [action.split()[0] for action in game.winning_line.split(",")]
    return WholeGame(
        **dict(summary(game, now)),
        board=write_board(start),
        history=won or line,
        step=len(won) if won else game.cursor,
        since_win=line if won else None,
        nickname=name,
    )


@router.get("/account/data", response_model=PlayerData)
@thread_pools.reading
def download_data(response: Response, caller: Caller) -> Response:
    """Everything kept about the player, except hashes."""
    response.headers["Content-Disposition"] = 'attachment; filename="faceup-data.json"'
    kept, now = players.everything(caller), caller.site.now()
    rest = PlayerData(
        name=kept.player.name if kept.player else None,
        settings=settings_of(kept.player),
        games=[],
        daily_results=kept.daily_results,
        puzzles=[
            PuzzleTried.model_validate(
                asdict(each) | {"game": each.variant, "rating": round(each.rating.value)}
            )
            for each in kept.puzzles
        ],
        mistakes=[
            MistakeKept(**asdict(each), game=each.position.game, board=write_board(each.position))
            for each in kept.mistakes
        ],
    )

    def parts() -> Iterator[str]:
        yield rest.model_dump_json(exclude={"games"}).removesuffix("}") + ',"games":['
        for number, page in enumerate(filter(None, kept.games)):
            texts = (_whole(each, now).model_dump_json() for each in page)
            yield ("," if number else "") + ",".join(texts)
        yield "]}"

    stream = thread_pools.reading.stream(parts())
    return StreamingResponse(stream, headers=response.headers, media_type="application/json")
