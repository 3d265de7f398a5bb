"""The pages. Only the account's holds anything of one player's, so browsers may keep the rest."""

import re
from contextlib import suppress
from urllib.parse import quote

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse

from faceup.formats import read_code
from faceup.problems import InputError, Problem
from faceup.rules import Variant
from faceup.site.model.errors import NotFoundError
from faceup.site.services.club import contests, daily, replays
from faceup.site.solo import boards
from faceup.web.middleware.dependencies import Caller
from faceup.web.rendering.link_previews import Preview
from faceup.web.rendering.pages import FIRST_GAME, PAGES, page_at, page_variant
from faceup.web.rendering.templating import render

router = APIRouter(default_response_class=HTMLResponse, include_in_schema=False)

_LOCAL_PATH = re.compile(r"(?:/|(?:/[\w:=,%-]+)+)(?:\?[\w:=&,%-]*)?", re.ASCII)


@router.get("/healthz", response_class=JSONResponse)
def health(caller: Caller) -> dict[str, str]:
    caller.site.database.ping()
    return {"status": "ok"}


@router.get("/favicon.ico")
def favicon() -> RedirectResponse:
    return RedirectResponse("/static/icons/icon.svg", 301)


def same_for_all(request: Request) -> str:
    return render(request, **page_at(request.scope["path"], request.query_params))


for name in PAGES:
    router.add_api_route(f"/{name}", same_for_all)
    if name:
        router.add_api_route(f"/{name}/{{rest:path}}", same_for_all)


@router.get("/account")
def account(request: Request, caller: Caller, next: str = "") -> str:
    player = caller.player
    return render(
        request,
        "account.html",
        account=player and player.name,
        player_id=player and player.id,
        next=next if len(next) < 300 and _LOCAL_PATH.fullmatch(next) else None,
    )


@router.get("/daily")
def daily_page(request: Request, game: str = FIRST_GAME) -> str:
    return render(request, "daily.html", variant=_with_a_daily_board(game))


@router.get("/challenge/{id}")
def challenge(id: str, request: Request, caller: Caller) -> str:
    position = contests.show_challenge(caller, id).contest.board.position
    return render(
        request,
        "challenge.html",
        variant=position.variant,
        contest_id=id,
        preview=Preview("challenge", position),
    )


@router.get("/events/{id}")
def event(id: str, request: Request, caller: Caller) -> str:
    """It has no picture of a board, as those are secret."""
    first = contests.show_event(caller, id, 1).boards[0][0]
    variant, title = first.board.position.variant, first.terms.title
    return render(request, "event.html", variant=variant, event_id=id, event_title=title)


@router.get("/{game}")
def table(game: str, request: Request, caller: Caller, board: str = "", replay: str = "") -> str:
    variant, preview = page_variant(game), None
    with suppress(Problem):  # the table itself says what is wrong with a link
        if replay:
            watched = replays.watch(caller, replay).whole
            preview = Preview("replay", watched.steps[0].position, win=watched.game.win)
        elif board:
            preview = Preview("board", read_code(variant, board))
    return render(request, "table.html", variant=variant, preview=preview)


@router.get("/{game}/daily", response_model=None)
@router.get("/{game}/daily/{date}", response_model=None)
def daily_table(
    game: str, request: Request, caller: Caller, date: str | None = None
) -> str | RedirectResponse:
    page = render(request, "table.html", variant=_with_a_daily_board(game))
    if daily.may_play(caller, date):
        return page
    return RedirectResponse(f"/account?next={quote(request.url.path)}", 303)


@router.get("/{game}/{deal}")
def numbered_table(game: str, deal: str, request: Request) -> str:
    variant = page_variant(game)
    try:
        dealt = boards.numbered(variant.name, deal)
    except InputError as error:
        raise NotFoundError(error.code, **error.values) from None
    preview = Preview("board", dealt.position, dealt.deal)
    return render(request, "table.html", variant=variant, preview=preview)


def _with_a_daily_board(game: str) -> Variant:
    variant = page_variant(game)
    if variant.options:
        raise NotFoundError("no_daily_board")
    return variant
