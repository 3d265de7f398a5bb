"""What a player's settings mean, and how they change."""

from typing import Any, Literal

from faceup.rules import Variant
from faceup.site.model.players import Player

Taps = Literal["one", "two", "drag"]
DealKind = Literal["any", "winnable", "easy", "medium", "hard"]

LONGEST_GAME_NAME = 40
_MOST_GAMES = 300
"""House rules are endless, so a setting holds only the games for which it was last changed."""


def first_taps(variant: Variant) -> Taps:
    """Where runs move, a card has many places, so the player picks one with a second tap."""
    return "two" if variant.manners.runs or variant.groups != "one" else "one"


def holds_cards_back(player: Player | None) -> bool:
    """Has the player turned off safe cards going up by themselves?"""
    return player is not None and player.settings.get("safe_moves") is False


def merged(settings: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """A setting that is kept for each game changes only for the games named."""
    return settings | {
        name: _for_each_game(settings.get(name), value) if isinstance(value, dict) else value
        for name, value in changes.items()
    }


def _for_each_game(before: object, changes: dict[str, Any]) -> dict[str, Any]:
    earlier = before.items() if isinstance(before, dict) else ()
    chosen = [(game, value) for game, value in earlier if game not in changes]
    chosen += [(game, value) for game, value in changes.items() if value]
    return dict(chosen[-_MOST_GAMES:])
