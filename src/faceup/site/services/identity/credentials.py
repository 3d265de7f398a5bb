"""Change an account's name and secrets inside a transaction, for players and hosts alike."""

from dataclasses import replace

from faceup.site.model.errors import ConflictError, NotLoggedInError
from faceup.site.model.players import Player, clean_name, is_reserved
from faceup.site.services.identity import passwords
from faceup.site.store import Transaction, logins, players


def lock_unchanged(transaction: Transaction, account: Player) -> Player:
    """Hold an account, unless its password changed after the caller checked it."""
    stored = players.lock(transaction, account.id)
    if stored.password_hash != account.password_hash:
        raise NotLoggedInError("wrong_login")
    return stored


def allowed_name(transaction: Transaction, typed: str, site_name: str) -> str:
    """A name or nickname, tidied, unless it is reserved or the host has blocked it."""
    name = clean_name(typed)
    if is_reserved(name, site_name) or players.is_blocked(transaction, name):
        raise ConflictError("name_not_allowed")
    return name


def set_name(transaction: Transaction, account: Player, name: str) -> Player:
    holder = players.named(transaction, name)
    if holder is not None and holder.id != account.id:
        raise ConflictError("name_taken")
    return players.save(transaction, replace(account, name=name))


def set_password(transaction: Transaction, account: Player, password_hash: str) -> Player:
    """Also logs the account out everywhere."""
    stored = lock_unchanged(transaction, account)
    logins.end_all(transaction, account.id)
    return players.save(transaction, replace(stored, password_hash=password_hash))


def renew_code(transaction: Transaction, account: Player) -> tuple[Player, str]:
    """Give a locked account a new recovery code, in place of any old one."""
    code = passwords.new_code()
    renewed = replace(account, recovery_hash=passwords.hash_code(code))
    return players.save(transaction, renewed), code
