"""Sign up, log in and look after an account."""

from fastapi import APIRouter
from pydantic import BaseModel

from faceup.site.model.players import Player
from faceup.site.services.identity import accounts
from faceup.site.services.inputs import Credentials, Password, PasswordChange, Recovery
from faceup.web.middleware import thread_pools
from faceup.web.middleware.dependencies import Caller

router = APIRouter(tags=["accounts"])


class Account(BaseModel):
    name: str | None
    """None for a guest."""
    id: str | None
    """None for a visitor who has had nothing to keep."""


class AccountWithCode(Account):
    recovery_code: str
    """Shown this once; only its hash is kept."""


@router.post("/accounts")
@thread_pools.passwords
def sign_up(body: Credentials, caller: Caller) -> AccountWithCode:
    """Make an account and log in. A guest's games and settings come along."""
    return _with_code(*accounts.sign_up(caller, body.name, body.password, body.invitation))


@router.post("/login")
@thread_pools.passwords
def log_in(body: Credentials, caller: Caller) -> Account:
    """A guest's games and settings come along."""
    return _account(accounts.log_in(caller, body.name, body.password))


@router.post("/recover")
@thread_pools.passwords
def recover(body: Recovery, caller: Caller) -> AccountWithCode:
    """Set a new password with the recovery code, and log in."""
    return _with_code(*accounts.recover(caller, body.name, body.recovery_code, body.password))


@router.post("/logout")
def log_out(caller: Caller) -> Account:
    accounts.log_out(caller)
    return _account(None)


@router.get("/account")
def show_account(caller: Caller) -> Account:
    return _account(caller.player)


@router.post("/account/password")
@thread_pools.passwords
def change_password(body: PasswordChange, caller: Caller) -> Account:
    """Also logs out every other browser."""
    return _account(accounts.change_password(caller, body.password, body.new_password))


@router.post("/account/recovery-code")
@thread_pools.passwords
def replace_recovery_code(body: Password, caller: Caller) -> AccountWithCode:
    """The old code stops working."""
    return _with_code(*accounts.replace_code(caller, body.password))


@router.post("/account/logout-everywhere")
def log_out_everywhere(caller: Caller) -> Account:
    accounts.log_out_everywhere(caller)
    return _account(None)


@router.post("/account/delete")
@thread_pools.passwords
def delete_account(body: Password, caller: Caller) -> Account:
    """Remove the account with all its games and results."""
    accounts.delete(caller, body.password)
    return _account(None)


def _account(player: Player | None) -> Account:
    return Account(name=player.name if player else None, id=player.id if player else None)


def _with_code(player: Player, code: str) -> AccountWithCode:
    return AccountWithCode(name=player.name, id=player.id, recovery_code=code)
