"""The games that have a name. Each is a description, with no code of its own."""

from dataclasses import dataclass, field, fields
from typing import Any

from faceup.rules.description import Deal, Manners, Rules


@dataclass(frozen=True)
class NamedGame:
    name: str
    title: str = field(compare=False)
    family: str = field(compare=False)
    rules: Rules = field(compare=False)
    deal: Deal = field(compare=False)
    manners: Manners = field(compare=False)


def _game(family: str, name: str, title: str, heights: str, **given: Any) -> NamedGame:
    """Each keyword goes to the value that has such a field."""

    def own(kind: type) -> dict[str, Any]:
        return {each.name: given.pop(each.name) for each in fields(kind) if each.name in given}

    rules = Rules(len(heights), **own(Rules))
    deal = Deal(tuple(map(int, heights)), **own(Deal))
    return NamedGame(name, title, family, rules, deal, Manners(**given))


_FANS, _STAIRS = "3" * 17 + "1", "1234567888"
_HOLE: dict[str, Any] = {"build": "none", "fill": "none", "foundations": "hole"}

# fmt: off
NAMED_GAMES = (
    _game("bisley", "bisley", "Bisley", "3333444444444", build="both", fill="none", kings=True,
          start_home="aces", runs=False, automatic="none"),
    _game("castle", "castle", "Beleaguered Castle", "66666666", start_home="aces",
          automatic="twos"),
    _game("castle", "streets", "Streets and Alleys", "77776666", automatic="twos"),
    _game("freecell", "freecell", "FreeCell", "77776666", cells=4, build="alternate"),
    _game("freecell", "bakers-game", "Baker's Game", "77776666", cells=4, build="suit"),
    _game("freecell", "eight-off", "Eight Off", "66666666", cells=8, in_cells=4, build="suit",
          fill="kings"),
    _game("freecell", "seahaven", "Seahaven Towers", "5" * 10, cells=4, in_cells=2, build="suit",
          fill="kings"),
    _game("castle", "citadel", "Citadel", "66666666", start_home="aces", dealing="skip-home",
          automatic="twos"),
    _game("castle", "stronghold", "Stronghold", "77776666", cells=1),
    _game("fortress", "fortress", "Fortress", "6655555555", build="both", runs=False,
          automatic="none"),
    _game("dozen", "bakers-dozen", "Baker's Dozen", "4" * 13, fill="none", dealing="kings-buried",
          runs=False, automatic="none"),

    _game("castle", "siegecraft", "Siegecraft", "66666666", cells=1, start_home="aces"),
    _game("castle", "private-lane", "Private Lane", "77776666", cells=2),
    _game("castle", "canister", "Canister", "66777766", groups="run"),
    _game("castle", "american-canister", "American Canister", "66777766", build="alternate",
          groups="run"),
    _game("castle", "penelopes-web", "Penelope's Web", "77776666", fill="kings", groups="run"),

    _game("fortress", "bastion", "Bastion", "5" * 10, cells=2, in_cells=2, build="both"),
    _game("fortress", "ten-by-one", "Ten by One", "6655555555", cells=1, build="both"),
    _game("fortress", "lucky-piles", "Lucky Piles", "4" * 13, build="both", fill="kings"),

    _game("dozen", "spanish-patience", "Spanish Patience", "4" * 13),
    _game("dozen", "portuguese", "Portuguese Solitaire", "4" * 13, fill="kings"),

    _game("freecell", "relaxed-freecell", "Relaxed FreeCell", "77776666", cells=4,
          build="alternate", groups="run"),
    _game("freecell", "forecell", "ForeCell", "66666666", cells=4, in_cells=4, build="alternate",
          fill="kings"),
    _game("freecell", "seven-by-four", "Seven by Four", "8887777", cells=4, build="alternate"),
    _game("freecell", "bath", "Bath", _STAIRS, cells=2, build="alternate", fill="kings"),
    _game("freecell", "penguin", "Penguin", "7777777", cells=7, build="suit", wrap=True,
          fill="kings", groups="run", any_base=True, start_home="beak"),
    _game("freecell", "tuxedo", "Tuxedo", "8778778", cells=7, build="suit", wrap=True,
          groups="run"),

    _game("garden", "flower-garden", "Flower Garden", "666666", reserve=16),
    _game("garden", "brigade", "Brigade", "5555555", reserve=13, start_home="aces"),
    _game("garden", "king-albert", "King Albert", "123456789", reserve=7, build="alternate",
          dealing="tops-last"),
    _game("garden", "queen-victoria", "Queen Victoria", "123456789", reserve=7, build="alternate",
          groups="run", dealing="tops-last"),
    _game("garden", "raglan", "Raglan", "123456777", reserve=6, build="alternate",
          start_home="aces"),
    _game("garden", "somerset", "Somerset", _STAIRS, build="alternate"),
    _game("garden", "morehead", "Morehead", _STAIRS, build="other"),

    _game("fan", "fan", "Fan", _FANS, build="suit", fill="kings", dealing="tops-last"),
    _game("fan", "box-fan", "Box Fan", "3" * 16, build="alternate", fill="kings",
          start_home="aces"),
    _game("fan", "free-fan", "Free Fan", _FANS, cells=2, build="suit", fill="kings",
          dealing="tops-last"),
    _game("fan", "shamrocks", "Shamrocks", _FANS, build="both-any", fill="none", cap=3,
          dealing="tops-last", automatic="none"),
    _game("fan", "alpha-star", "Alpha Star", "4" * 12, build="suit", groups="run",
          start_home="aces"),
    _game("fan", "delta-star", "Delta Star", "4" * 12, build="suit", start_home="aces"),

    _game("hole", "black-hole", "Black Hole", "3" * 17, **_HOLE, start_home="spade"),
    _game("hole", "worm-hole", "Worm Hole", "3" * 17, cells=1, **_HOLE, start_home="spade"),

    _game("simon", "simple-simon", "Simple Simon", "8887654321", groups="suit",
          foundations="whole", dealing="tops-last"),
)
# fmt: on
