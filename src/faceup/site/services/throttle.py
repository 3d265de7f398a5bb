"""Limits on how often costly things may be asked for. Counts live in this process's memory."""

import ipaddress
import math
import threading
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Literal, TypeAlias

from limits import RateLimitItem

from faceup.site.config import Config
from faceup.site.model.errors import ThrottledError

Cost: TypeAlias = Literal["new game", "search", "deals", "estimate", "reading", "challenge"]
Secret: TypeAlias = Literal["login", "password", "recovery code"]

_CROWD = 10
"""A club shares one address, so an address is allowed as much as this many players."""
_SWEEP_EVERY = 60


class Counts:
    """Counts that lapse a fixed time after they begin.

    The `limits` package has such a store too, but it starts a thread to scan every key after a hit.
    """

    def __init__(self) -> None:
        self._swept = monotonic()
        self._lock = threading.Lock()
        self._windows: dict[Hashable, tuple[int, float]] = {}
        """Each key's count, and when that lapses."""

    def of(self, key: Hashable) -> int:
        count, end = self._windows.get(key, (0, 0))
        return count if monotonic() < end else 0

    def add(self, key: Hashable, seconds: float) -> tuple[int, float]:
        """Count one more. Gives the count, and the seconds until it lapses."""
        with self._lock:
            now = monotonic()
            if now - self._swept >= _SWEEP_EVERY:
                self._windows = {key: kept for key, kept in self._windows.items() if now < kept[1]}
                self._swept = now
            count, end = self._windows.get(key, (0, now))
            if now >= end:
                count, end = 0, now + seconds
            self._windows[key] = count + 1, end
            return count + 1, end - now

    def clear(self, key: Hashable) -> None:
        with self._lock:
            self._windows.pop(key, None)


class Throttle:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._counts = Counts()
        self._costs = {
            "new game": (config.new_game_limit, "too_many_new_games"),
            "search": (config.solver_limit, "too_many_searches"),
            "deals": (config.solver_limit, "too_many_searches"),
            "estimate": (config.solver_limit, "too_many_searches"),
            "challenge": (config.challenge_limit, "too_many_challenges"),
            "reading": (config.solver_limit, "too_many_requests"),
        }

    def charge(self, cost: Cost, address: str, player_id: str | None) -> None:
        """Count one more of a kind against the player, and against their address."""
        rate, refusal = self._costs[cost]
        if player_id is not None:
            self._hit(rate, refusal, cost, player_id)
        self._hit(_for_a_crowd(rate), refusal, cost, _network(address))

    def sign_up(self, address: str) -> None:
        self._hit(self._config.sign_up_limit, "too_many_sign_ups", "sign-up", _network(address))

    def invitation(self, address: str, *, right: bool) -> None:
        """Count only wrong codes. Past the limit the right one is refused too, or it would show."""
        rate, key = self._config.sign_up_limit, ("invitation", _network(address))
        if rate is not None and not (right and self._counts.of(key) < rate.amount):
            self._hit(rate, "too_many_sign_ups", *key)

    @contextmanager
    def guess(
        self, secret: Secret, address: str, name_key: str, device: str | None
    ) -> Iterator[None]:
        """Count a try before it is checked, so that guesses sent at once can't pass the limit.

        The tight limit is for a name at one address, so one stranger can't lock a player out.
        Many can, through the count for the name alone, so only logins are held to that one.
        A `device` that has logged in to the account before shares no count with strangers.
        """
        rate, source = self._config.login_limit, device or _network(address)
        kind, refusal = "password", "too_many_logins"
        if secret == "recovery code":  # it is the way back in for someone who ran out of tries
            kind, refusal = secret, "too_many_recoveries"
        self._hit(rate, refusal, kind, source, name_key)
        if device:
            self._hit(_for_a_crowd(rate), refusal, f"{kind} on a device of", name_key)
        else:
            self._hit(_for_a_crowd(rate), refusal, f"{kind} from", source)
            if secret == "login":
                self._hit(_for_a_crowd(rate), refusal, "login as", name_key)
        yield
        self._counts.clear((kind, source, name_key))

    def _hit(self, rate: RateLimitItem | None, refusal: str, *key: str) -> None:
        if rate is None:
            return
        count, wait = self._counts.add(key, rate.get_expiry())
        if count > rate.amount:
            raise ThrottledError(refusal, seconds=max(math.ceil(wait), 1))


def _for_a_crowd(rate: RateLimitItem | None) -> RateLimitItem | None:
    return None if rate is None else type(rate)(rate.amount * _CROWD, rate.multiples)


def _network(address: str) -> str:
    """One IPv6 subscriber has a whole /64 of addresses."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
