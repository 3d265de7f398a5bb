"""Sign up, log in and look after an account. Hashing is slow, so it stays out of transactions."""

import logging
import secrets
from contextlib import AbstractContextManager

from faceup.problems import InputError
from faceup.site.model.errors import ForbiddenError, NotLoggedInError
from faceup.site.model.players import Player, clean_name, name_key
from faceup.site.services.caller import Caller
from faceup.site.services.identity import credentials, logins, passwords
from faceup.site.services.throttle import Secret
from faceup.site.store import logins as tokens
from faceup.site.store import players

_log = logging.getLogger("faceup")


def sign_up(caller: Caller, typed_name: str, password: str, invitation: str) -> tuple[Player, str]:
    """Make an account and log in. Gives its recovery code too."""
    site, name = caller.site, clean_name(typed_name)
    if site.config.sign_up == "closed":
        raise ForbiddenError("sign_up_closed")
    passwords.check_length(password)
    _admit(caller, invitation)
    password_hash = passwords.hash_new(password, name)
    with caller.writing() as transaction:
        account = players.add(transaction, logins.new_player_id(), site.now())
        name = credentials.allowed_name(transaction, name, site.config.site_name)
        account = credentials.set_name(transaction, account, name)
        account = credentials.set_password(transaction, account, password_hash)
        account, code = credentials.renew_code(transaction, account)
        account = logins.log_in(transaction, caller, account)
    _log.info("Signed up: %r from %s", name, caller.address)
    return account, code


def log_in(caller: Caller, name: str, password: str) -> Player:
    account = _named(caller, name)
    with _guess(caller, "login", name, account):
        if (
            not passwords.matches(account.password_hash if account else None, password)
            or account is None
        ):
            raise NotLoggedInError("wrong_login")
    with caller.writing() as transaction:
        return logins.log_in(transaction, caller, credentials.lock_unchanged(transaction, account))


def recover(caller: Caller, name: str, code: str, password: str) -> tuple[Player, str]:
    """Set a new password with the recovery code, and log in. Gives the next code too."""
    account = _named(caller, name)
    with _guess(caller, "recovery code", name, account):
        expected = (account and account.recovery_hash) or ""
        if not secrets.compare_digest(expected, passwords.hash_code(code)) or account is None:
            raise NotLoggedInError("wrong_recovery")
    password_hash = passwords.hash_new(password, account.name or "")
    with caller.writing() as transaction:
        account = credentials.set_password(transaction, account, password_hash)
        account, code = credentials.renew_code(transaction, account)
        return logins.log_in(transaction, caller, account), code


def log_out(caller: Caller) -> None:
    """A guest has no login to end, and would lose their games with the cookie."""
    if caller.player is not None and caller.player.name is not None:
        with caller.writing() as transaction:
            tokens.end(transaction, caller.token)
        caller.set_token("")
        logins.remember_device(caller, caller.player)  # the login may be older than its proof lasts


def log_out_everywhere(caller: Caller) -> None:
    with caller.writing() as transaction:
        tokens.end_all(transaction, caller.account().id)
    caller.set_token("")
    logins.remember_device(caller, caller.account())


def change_password(caller: Caller, password: str, new_password: str) -> Player:
    """Also logs out every other browser."""
    account = _confirmed(caller, password)
    password_hash = passwords.hash_new(new_password, account.name or "")
    with caller.writing() as transaction:
        account = credentials.set_password(transaction, account, password_hash)
        return logins.log_in(transaction, caller, account)


def replace_code(caller: Caller, password: str) -> tuple[Player, str]:
    account = _confirmed(caller, password)
    with caller.writing() as transaction:
        return credentials.renew_code(transaction, credentials.lock_unchanged(transaction, account))


def delete(caller: Caller, password: str) -> None:
    account = _confirmed(caller, password)
    with caller.writing() as transaction:
        players.remove(transaction, account.id)
    caller.set_token("")


def _admit(caller: Caller, invitation: str) -> None:
    """The invited are not counted, so a whole club can sign up from one address."""
    config, throttle = caller.site.config, caller.site.throttle
    if config.sign_up == "open":
        throttle.sign_up(caller.address)
        return
    right = secrets.compare_digest(*map(passwords.hash_code, (invitation, config.invitation_code)))
    throttle.invitation(caller.address, right=right)
    if not right:
        raise ForbiddenError("wrong_invitation")


def _named(caller: Caller, name: str) -> Player | None:
    with caller.site.database.autocommit() as connection:
        return players.named(connection, name)


def _confirmed(caller: Caller, password: str) -> Player:
    account = caller.account()
    with _guess(caller, "password", account.name or "", account):
        if not passwords.matches(account.password_hash, password):
            raise InputError("wrong_password")
    return account


def _guess(
    caller: Caller, secret: Secret, name: str, account: Player | None
) -> AbstractContextManager[None]:
    device = logins.known_device(caller, account)
    return caller.site.throttle.guess(secret, caller.address, name_key(name), device)
