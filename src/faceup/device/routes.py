"""The routes of the API that one player needs, as the browser's engine answers them."""

import gettext
import inspect
import json
import re
from collections.abc import Callable
from dataclasses import asdict
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from faceup import formats
from faceup.coach import Json
from faceup.device.keeper import DeviceKeeper
from faceup.play import settle
from faceup.problems import Problem
from faceup.rules import position_json, variant_named
from faceup.site.model.boards import Board
from faceup.site.model.contests import daily_terms
from faceup.site.model.days import playable_day
from faceup.site.model.errors import NotFoundError, UnavailableError
from faceup.site.model.settings import DealKind
from faceup.site.solo import boards, coaching, mistakes, progress, puzzles
from faceup.text import worded
from faceup.text.formatting import catalogue, number_format

_PACKAGE = Path(__file__).parents[1]
_STATUSES = {NotFoundError: 404, UnavailableError: 500}


def _open_table(
    keeper: DeviceKeeper,
    game: str,
    deal: str | None = None,
    board: str | None = None,
    daily: str | None = None,
) -> Json:
    if daily is not None:  # by the player's own date, which may be a day ahead of UTC's
        day = playable_day(daily, keeper.now() + 14 * 3600)
        unranked = {"ranked": False, "server_clock": False, "event": None, "deadline": None}
        contest = {"id": daily_terms(game, day).id, "kind": "daily", **unranked}
        return {"deal": boards.as_deal(boards.of_the_day(keeper, game, day)) | {"contest": contest}}
    if board is not None:
        found = Board(formats.read_code(variant_named(game), board))
    elif deal is not None:
        found = boards.graded(keeper, boards.numbered(game, deal))
    else:
        raise NotFoundError("no_such_saved_game")
    return {"deal": boards.as_deal(found)}


def _deals(keeper: DeviceKeeper, game: str, kind: DealKind = "winnable", count: int = 1) -> Json:
    return {"deals": list(map(boards.as_deal, boards.shuffled(keeper, game, kind, count)))}


def _deal(keeper: DeviceKeeper, game: str, number: str) -> Json:
    return boards.as_deal(boards.graded(keeper, boards.numbered(game, number)))


def _solve(keeper: DeviceKeeper, game: str, board: str, rows: bool = False) -> Json:
    dealt = formats.read_board(variant_named(game), board, rows=rows)
    start = settle(dealt, alone=keeper.alone)[0]
    question = {"ask": "line", "game": game, "position": position_json(start)}
    return keeper.ask(question | {"alone": keeper.alone}) | {"code": formats.board_code(start)}


def _rules(game: str) -> Json:
    from faceup.web.help import describe  # few visits need it

    return describe(game)


def _page(address: str, release: Json) -> Json:
    from faceup.device.pages import make_page, use_compiled_templates  # few visits need Jinja

    use_compiled_templates()
    return {"html": make_page(address, release)}


ROUTES: dict[str, Callable[..., object]] = {
    "POST /api/games/{id}/par": coaching.par,
    "POST /api/games/{id}/steps/{step}/{kind}": coaching.ask_about,
    "POST /api/games/{id}/{kind}": coaching.ask_about,
    "GET /api/games/{id}/bests": progress.bests,
    "GET /api/table/{game}": _open_table,
    "GET /api/deals/{game}": _deals,
    "GET /api/deals/{game}/{number}": _deal,
    "POST /api/boards/check": boards.check,
    "POST /api/boards/text": boards.text_of,
    "POST /api/boards/solve": _solve,
    "GET /api/puzzles/{game}": puzzles.pose,
    "GET /api/puzzles/{game}/{id}": puzzles.pose,
    "POST /api/puzzles/{game}/{id}/attempt": puzzles.attempt,
    "POST /api/puzzles/{game}/{id}/answer": puzzles.give_up,
    "GET /api/mistakes": mistakes.unsolved,
    "POST /api/mistakes/{id}/attempt": mistakes.attempt,
    "POST /api/mistakes/{id}/answer": mistakes.give_up,
    "GET /api/weaknesses/{game}": mistakes.weakest_patterns,
    "GET /api/rules/{game}": _rules,
    "POST /api/rules/{game}/estimate": boards.estimate,
    "GET /api/statistics": progress.all_statistics,
    "GET /api/statistics/{game}": progress.statistics,
    "GET /api/progress/{game}": progress.progress,
    "POST /page": _page,
}
"""Each is called with the parts of the path, the query and the body, and any `keeper`."""


class Engine:
    """What `client/wasm/worker.js` calls. Requests and answers cross as JSON text."""

    def __init__(
        self,
        read: Callable[[str], str],
        language: str,
        numbers: Callable[[float], str],
        memory: int,
    ) -> None:
        self._keeper = DeviceKeeper(lambda prefix: json.loads(read(prefix)), memory)
        self._numbers = numbers
        self._catalogue = gettext.translation(
            "faceup", _PACKAGE / "locales", [language], fallback=True
        )

    def answer(self, request_text: str, content: Any = None) -> str:
        """Give the `status`, the `body`, and the `changes` to make to the device's store."""
        request, keeper = json.loads(request_text), self._keeper
        catalogue.set(self._catalogue)
        number_format.set(self._numbers)
        keeper.alone, keeper.changes = request["alone"], {}
        given = (request.get("body") or {}) | ({"content": content.to_bytes()} if content else {})
        try:
            status, body = 200, worded(self._call(request["method"], request["path"], given))
        except Problem as problem:
            status = _STATUSES.get(type(problem), 422)
            body = {"detail": str(problem), "code": problem.code, "values": problem.values}
        return json.dumps(
            {"status": status, "body": body, "changes": keeper.changes}, default=_plain
        )

    def _call(self, method: str, address: str, body: Json) -> object:
        url = urlsplit(address)
        for route, function in ROUTES.items():
            if found := _pattern(route).fullmatch(f"{method} {url.path}"):
                parameters = inspect.signature(function).parameters
                parts = {name: unquote(part) for name, part in found.groupdict().items()}
                texts = dict(parse_qsl(url.query)) | parts
                values = {name: _read(text, parameters.get(name)) for name, text in texts.items()}
                keeper = {"keeper": self._keeper} if "keeper" in parameters else {}
                return function(**body | values | keeper)
        raise NotFoundError("no_such_route")


@cache
def _pattern(route: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\{(\w+)}", r"(?P<\1>[^/]+)", route))


def _read(text: str, parameter: inspect.Parameter | None) -> object:
    """Read a part of an address as the type that its parameter has."""
    is_json = parameter and parameter.annotation in (int, int | None, float, bool)
    return json.loads(text) if is_json else text


def _plain(value: Any) -> object:
    return str(value) if isinstance(value, date) else asdict(value)
