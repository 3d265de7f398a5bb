"""Fill the page templates."""

from pathlib import Path
from typing import Any

from fastapi import Request
from jinja2 import Environment, FileSystemLoader

from faceup.coach.puzzles import PUZZLE_GAMES
from faceup.formats import BOARD_LIMIT
from faceup.problems import InputError
from faceup.rules import GAMES, Variant, game_named
from faceup.rules.figures import FIGURES
from faceup.site.model.days import FIRST_DAY
from faceup.site.model.errors import NotFoundError
from faceup.site.model.lessons import teacher_of
from faceup.site.model.names import LONGEST_NAME
from faceup.site.model.passwords import SHORTEST_PASSWORD
from faceup.site.model.settings import Settings
from faceup.web import client_files, help, languages, markup

_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"), autoescape=True
)
_templates.globals.update(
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
    teacher_of=teacher_of,
    default_settings=Settings().model_dump(),
    limits={
        "board_kib": BOARD_LIMIT // 1024,
        "first_day": str(FIRST_DAY),
        "longest_name": LONGEST_NAME,
        "shortest_password": SHORTEST_PASSWORD,
    },
)


def render(request: Request, template: str, **values: Any) -> str:
    if variant := values.get("variant"):
        values["variant_json"] = Variant.as_json(variant)
    config = request.app.state.site.config
    values["site"] = {
        "name": config.site_name,
        "contact": config.contact,
        "sign_up": config.sign_up,
    }
    language = languages.current.get()
    return _templates.get_template(template).render(request=request, language=language, **values)


def page_variant(name: str) -> Variant:
    """The game that a page's address names."""
    try:
        return game_named(name)
    except InputError:
        raise NotFoundError("no_such_page") from None
