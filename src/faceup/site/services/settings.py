"""Check a player's settings, and give their defaults."""

import json
from contextlib import suppress
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from faceup.rules import GAMES, variant_named
from faceup.site.model.players import Player
from faceup.site.model.settings import LONGEST_GAME_NAME, DealKind, Taps, first_taps, merged

GameName = Annotated[
    str, AfterValidator(lambda name: variant_named(name).name), Field(examples=list(GAMES))
]

_LISTED_TAPS = {name: first_taps(GAMES[name]) for name in list(GAMES)[:11]}
"""The API lists these games' defaults. Each table has its own, so that answers stay small."""


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)

    theme: Literal["system", "light", "dark"] = "system"
    four_colour: bool = False
    face: Literal["auto", "large", "classic"] = "auto"
    show_clock: bool = True
    mark_next: bool = False
    live_verdict: bool = False
    deals: DealKind = "winnable"
    auto_complete: bool = True
    safe_moves: bool = True
    safe_trips: bool = Field(default=False, description="Safe moves, in games such as Bisley.")
    first_hint: Literal["nudge", "move"] = "nudge"
    layout: Literal["columns", "rows"] = "columns"
    felt: Literal["green", "blue", "red", "grey"] = "green"
    left_handed: bool = False
    sound: bool = False
    vibration: bool = False
    taps: dict[GameName, Taps] = _LISTED_TAPS
    own_games: dict[GameName, Annotated[str, Field(max_length=LONGEST_GAME_NAME)]] = Field(
        default={}, description="The player's names for rules. An empty name removes one."
    )


def settings_of(player: Player | None) -> Settings:
    """The defaults with a player's choices. One that this release doesn't know is passed over."""
    return _with_defaults(json.dumps(player.settings if player else {}))


@lru_cache(maxsize=4096)  # every sync answers with the settings, and checking them is slow
def _with_defaults(chosen: str) -> Settings:
    values: dict[str, Any] = {"taps": _LISTED_TAPS}
    for name, value in json.loads(chosen).items():
        each = [{game: to} for game, to in value.items()] if isinstance(value, dict) else [value]
        for choice in each:
            with suppress(ValidationError):
                values = merged(
                    values, Settings.model_validate({name: choice}).model_dump(include={name})
                )
    return Settings.model_construct(**values)
