"""The templates, and the pages that are the same for every player.

The server fills them, and so do the exporter and the engine in the browser.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

from jinja2 import Environment, FileSystemLoader

from faceup.coach.puzzles import PUZZLE_GAMES
from faceup.formats import BOARD_LIMIT
from faceup.problems import InputError
from faceup.rules import GAMES, Variant, variant_named
from faceup.rules.figures import FIGURES
from faceup.site.model.days import FIRST_DAY
from faceup.site.model.errors import NotFoundError
from faceup.site.model.players import LONGEST_NAME, SHORTEST_PASSWORD
from faceup.site.model.settings import LONGEST_GAME_NAME, first_taps
from faceup.site.solo import puzzles
from faceup.web import help
from faceup.web.assets import client_files
from faceup.web.rendering import markup

Query: TypeAlias = Mapping[str, str]
Page: TypeAlias = dict[str, Any]
"""A `template`, and the values to fill it with."""

FIRST_GAME = next(iter(GAMES))

templates = Environment(
    loader=FileSystemLoader(Path(__file__).parents[1] / "templates"), autoescape=True
)
templates.globals.update(
    _=markup.gettext,
    ngettext=markup.ngettext,
    pgettext=markup.pgettext,
    static=client_files.static,
    styles=client_files.styles,
    scripts=client_files.scripts,
    games=list(GAMES.values()),
    puzzle_games=[GAMES[name] for name in PUZZLE_GAMES],
    help=help,
    figures=FIGURES,
    first_taps=first_taps,
    limits={
        "board_kib": BOARD_LIMIT // 1024,
        "first_day": str(FIRST_DAY),
        "longest_game_name": LONGEST_GAME_NAME,
        "longest_name": LONGEST_NAME,
        "shortest_password": SHORTEST_PASSWORD,
    },
)


def fill(template: str, **values: Any) -> str:
    if variant := values.get("variant"):
        values["variant_json"] = variant.as_json()
    return templates.get_template(template).render(**values)


def page_variant(name: str) -> Variant:
    """Find the game that a page's address names."""
    try:
        return variant_named(name)
    except InputError as error:
        if error.code == "no_such_game":
            raise NotFoundError("no_such_page") from None
        raise NotFoundError(error.code, **error.values) from None


def page_at(path: str, query: Query) -> Page:
    """Choose the page of an address. One that begins with no name in `PAGES` is a table."""
    first, *rest = path.strip("/").split("/")
    if first not in PAGES:
        return {"template": "table.html", "variant": page_variant(first)}
    if len(rest) > _MOST_PARTS.get(first, 0):
        raise NotFoundError("no_such_page")
    return PAGES[first](query, *rest)


def _plain(template: str) -> Callable[[Query], Page]:
    return lambda _query: {"template": template}


def _board(query: Query) -> Page:
    return {"template": "board.html", "variant": page_variant(query.get("game", FIRST_GAME))}


def _statistics(query: Query) -> Page:
    game = query.get("game", FIRST_GAME)
    return {"template": "statistics.html", "variant": None if game == "all" else page_variant(game)}


def _lesson(_query: Query, game: str = FIRST_GAME) -> Page:
    pupil = page_variant(game)
    return {
        "template": "learn.html",
        "kind": "lessons",
        "variant": help.teacher_of(pupil),
        "pupil": pupil,
    }


def _puzzles(_query: Query, game: str = FIRST_GAME, id: str | None = None) -> Page:
    variant = page_variant(game)
    if variant.name not in PUZZLE_GAMES:
        raise NotFoundError("no_such_page")
    if id is not None:
        puzzles.find(variant.name, id)
    return {"template": "learn.html", "kind": "puzzles", "variant": variant}


def _mistakes(_query: Query, game: str = FIRST_GAME) -> Page:
    return {"template": "learn.html", "kind": "mistakes", "variant": page_variant(game)}


PAGES: dict[str, Callable[..., Page]] = {
    "": _plain("home.html"),
    "about": _plain("about.html"),
    "games": _plain("games.html"),
    "designer": _plain("designer.html"),
    "statistics": _statistics,
    "board": _board,
    "lessons": _lesson,
    "puzzles": _puzzles,
    "mistakes": _mistakes,
}
"""By the first part of the path. Each is given the query, and the other parts."""
_MOST_PARTS = {"lessons": 1, "puzzles": 2, "mistakes": 1}
