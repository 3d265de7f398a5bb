"""Who is asking: the player whom a cookie's token names."""

import re
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, field
from typing import TypeVar

from faceup.site.model.errors import ConflictError, NotLoggedInError, UnavailableError
from faceup.site.model.players import LOGIN_LIFETIME, Player
from faceup.site.services.site import Site
from faceup.site.services.throttle import Cost
from faceup.site.store import Transaction, logins

Answer = TypeVar("Answer")

_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_RENEW_AFTER = 3600
"""Renewing on every request would add a write to every read."""


@dataclass
class Caller:
    """One request's view of the site. Every service takes one."""

    site: Site
    address: str
    token: str
    set_token: Callable[[str], None]
    """Gives the browser a token to keep, or with "" takes its token away."""
    meant_player: str | None = None
    """The id of the player whom the request believes that it speaks for."""
    devices: str = ""
    """The browser's proofs of earlier logins, which outlast a logout."""
    set_devices: Callable[[str], None] = lambda _devices: None
    has_left: bool = False
    _player: Player | None = field(default=None, init=False)
    _is_known: bool = field(default=False, init=False)

    # Not a `cached_property`: in Python 3.11 that makes all callers wait for one lock.
    @property
    def player(self) -> Player | None:
        """Looked up on first use. None until the visitor first has something to keep."""
        if not self._is_known:
            self._identify()
        return self._player

    def become(self, player: Player, token: str) -> None:
        self.token, self._player, self._is_known = token, player, True
        self.set_token(token)

    @property
    def id(self) -> str | None:
        return self.player.id if self.player else None

    def account(self, refusal: str = "log_in_first") -> Player:
        if self.player is None or self.player.name is None:
            raise NotLoggedInError(refusal)
        return self.player

    def charge(self, cost: Cost) -> None:
        self.site.throttle.charge(cost, self.address, self.id)

    def reading(self) -> AbstractContextManager[Transaction]:
        _ = self.player  # first, or its look-up would wait for a second connection
        return self.site.database.reading()

    def writing(self) -> AbstractContextManager[Transaction]:
        _ = self.player
        return self.site.database.writing()

    def submit(
        self, job: Callable[[Transaction], Answer], *, patient: bool = False
    ) -> Future[Answer]:
        """As `Database.submit`. The player is looked up in the job's own transaction."""

        def run(transaction: Transaction) -> Answer:
            self._identify(transaction)
            return job(transaction)

        return self.site.database.submit(run, patient=patient)

    def _identify(self, begun: Transaction | None = None) -> None:
        player = self._look_up(begun) if _TOKEN.fullmatch(self.token) else None
        if self.meant_player is not None:
            if player is None:
                raise NotLoggedInError("logged_out")
            if player.id != self.meant_player:
                raise ConflictError("other_player")
        self._player, self._is_known = player, True

    def _look_up(self, begun: Transaction | None) -> Player | None:
        now, database = self.site.now(), self.site.database
        with nullcontext(begun) if begun else database.autocommit() as connection:
            player, renewed = logins.find(connection, self.token) or (None, now)
        if player is None or now - renewed >= LOGIN_LIFETIME:
            return None
        if abs(now - renewed) > _RENEW_AFTER:
            # A full disk must not stop a player from looking at their games.
            writing = nullcontext(begun) if begun else database.writing()
            with suppress(UnavailableError), writing as transaction:
                logins.renew(transaction, self.token, player.id, now)
            self.set_token(self.token)
        return player
