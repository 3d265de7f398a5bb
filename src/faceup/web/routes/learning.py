"""The pages of lessons, puzzles and mistakes. They are the same for everybody."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from faceup.coach.puzzles import PUZZLE_GAMES
from faceup.site.model.errors import NotFoundError
from faceup.site.model.lessons import teacher_of
from faceup.site.services import puzzles
from faceup.web.templating import page_variant, render

router = APIRouter(default_response_class=HTMLResponse, include_in_schema=False)


@router.get("/lessons")
@router.get("/lessons/{game}")
def lesson(request: Request, game: str = PUZZLE_GAMES[0]) -> str:
    pupil = page_variant(game)
    return render(request, "learn.html", kind="lessons", variant=teacher_of(pupil), pupil=pupil)


@router.get("/puzzles")
@router.get("/puzzles/{game}")
def next_puzzle(request: Request, game: str = PUZZLE_GAMES[0]) -> str:
    variant = page_variant(game)
    if variant.name not in PUZZLE_GAMES:
        raise NotFoundError("no_such_page")
    return render(request, "learn.html", kind="puzzles", variant=variant)


@router.get("/puzzles/{game}/{id}")
def linked_puzzle(request: Request, game: str, id: str) -> str:
    variant = page_variant(game)
    puzzles.find(variant.name, id)
    return render(request, "learn.html", kind="puzzles", variant=variant)


@router.get("/mistakes")
@router.get("/mistakes/{game}")
def mistakes(request: Request, game: str = PUZZLE_GAMES[0]) -> str:
    return render(request, "learn.html", kind="mistakes", variant=page_variant(game))
