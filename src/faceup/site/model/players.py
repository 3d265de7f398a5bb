"""A guest, or with a name an account."""

import hashlib
from dataclasses import dataclass
from typing import Any

from faceup.site.model.days import DAY

SHORTEST_PASSWORD = 8
LOGIN_LIFETIME = 400 * DAY  # the longest that browsers keep a cookie
_JOINING_SECONDS = 600


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    created: float
    settings: dict[str, Any]
    """Only those that the player has chosen."""
    name: str | None = None
    password_hash: str | None = None
    recovery_hash: str | None = None
    suspended: bool = False


def guest_id(key: str) -> str:
    """The guest whom a browser's first requests share. The id doesn't give the key away."""
    return hashlib.sha256(key.encode()).hexdigest()[:24]


def may_join(guest: Player, now: float) -> bool:
    """A key opens its guest only briefly, as scripts can read it and a cookie they can't."""
    return guest.name is None and abs(now - guest.created) < _JOINING_SECONDS
