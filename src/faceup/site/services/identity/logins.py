"""Make the caller a guest, log them in, and know their browser again."""

import hmac
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from faceup.site.model.errors import ForbiddenError
from faceup.site.model.players import Player, guest_id, may_join
from faceup.site.model.settings import merged
from faceup.site.services.caller import Caller
from faceup.site.store import Transaction, logins, players

_ACCOUNTS_ON_A_DEVICE = 10


def new_player_id() -> str:
    return secrets.token_hex(12)


@contextmanager
def writing(caller: Caller) -> Iterator[tuple[Transaction, Player]]:
    """A transaction for the caller's player. A newcomer becomes a guest if it commits."""
    with caller.writing() as transaction:
        yield transaction, player_or_guest(transaction, caller)


def player_or_guest(transaction: Transaction, caller: Caller, key: str | None = None) -> Player:
    """Give the caller's player, or make them a guest. Newcomers with one key share a guest."""
    if player := caller.player:
        return player
    now = caller.site.now()
    guest = None if key is None else players.add(transaction, guest_id(key), now)
    if guest is None or not may_join(guest, now):
        guest = players.add(transaction, new_player_id(), now)
    _begin(transaction, caller, guest)
    return guest


def log_in(transaction: Transaction, caller: Caller, account: Player) -> Player:
    """Always with a new token, so one planted or seen before the login is worthless."""
    if account.suspended:
        raise ForbiddenError("account_suspended")
    earlier = caller.player
    if earlier and earlier.name is None:
        if guest := players.hand_over(transaction, earlier.id, account.id):
            settings = merged(account.settings, guest.settings)
            account = players.save(transaction, replace(account, settings=settings))
    elif earlier:
        logins.end(transaction, caller.token)
    _begin(transaction, caller, account)
    remember_device(caller, account)
    return account


def remember_device(caller: Caller, account: Player) -> None:
    """Give the browser a signed proof that it has logged in (OWASP's device cookie).

    Call it after `set_token`, which clears the answer's cookies.
    """
    proof = known_device(caller, account) or _signed(caller, account, secrets.token_hex(8))
    others = [each for each in _proofs(caller) if each != proof]
    caller.set_devices(":".join([proof, *others][:_ACCOUNTS_ON_A_DEVICE]))


def known_device(caller: Caller, account: Player | None) -> str | None:
    """The browser's proof that it has logged in to the account before, if it has one."""
    for proof in _proofs(caller):
        if account and hmac.compare_digest(proof, _signed(caller, account, proof[:16])):
            return proof
    return None


def _proofs(caller: Caller) -> list[str]:
    return re.findall("[0-9a-f]{48}", caller.devices)[:_ACCOUNTS_ON_A_DEVICE]


def _signed(caller: Caller, account: Player, nonce: str) -> str:
    key, message = caller.site.database.device_key, f"{account.id} {nonce}"
    return nonce + hmac.new(key.encode(), message.encode(), "sha256").hexdigest()[:32]


def _begin(transaction: Transaction, caller: Caller, player: Player) -> None:
    caller.become(player, logins.begin(transaction, player.id, caller.site.now()))
