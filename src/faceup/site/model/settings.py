"""What a player's settings mean, and how they change."""

from typing import Any, Literal

from faceup.rules import Variant
from faceup.site.model.players import Player

Taps = Literal["one", "two", "drag"]
DealKind = Literal["any", "winnable", "easy", "medium", "hard"]


def first_taps(variant: Variant) -> Taps:
    """Where runs move, a card has many places, so the player picks one with a second tap."""
    return "two" if variant.manners.runs or variant.groups != "one" else "one"


def holds_cards_back(player: Player | None) -> bool:
    """Has the player turned off safe cards going up by themselves?"""
    return player is not None and player.settings.get("safe_moves") is False


def merged(settings: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """A setting that is kept for each game changes only for the games named."""
    return settings | {
        name: settings[name] | value
        if isinstance(value, dict) and isinstance(settings.get(name), dict)
        else value
        for name, value in changes.items()
    }
