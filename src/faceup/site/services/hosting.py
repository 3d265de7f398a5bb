"""What a host does from the command line. None of it needs a running server, or the solver."""

import secrets
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from faceup import rules
from faceup.problems import InputError, excerpt
from faceup.site.model.boards import Board
from faceup.site.model.contests import Contest, event_contests
from faceup.site.model.players import Player, clean_name
from faceup.site.services.identity import credentials, passwords
from faceup.site.store import Database, Transaction, contests, games, logins, players, rankings
from faceup.site.store.connection import backup, upgrade


def back_up(location: str | None, target: Path) -> None:
    backup.back_up(backup.file_at(location), target)


def restore(location: str | None, source: Path) -> Path | None:
    """Make a backup the database. Tells where the one that it replaces is kept."""
    target = backup.file_at(location)
    upgrade.check_backup(source)
    return backup.restore(source, target)


def reset_password(location: str | None, name: str) -> tuple[str, str]:
    """Give an account a new random password and recovery code."""
    password = passwords.new_code().lower()
    password_hash = passwords.hash_password(password)
    with _account(location, name) as (transaction, account):
        account = credentials.set_password(transaction, account, password_hash)
        return password, credentials.renew_code(transaction, account)[1]


def rename(location: str | None, name: str, new_name: str) -> None:
    with _account(location, name) as (transaction, account):
        credentials.set_name(transaction, account, clean_name(new_name))


def remove(location: str | None, name: str) -> None:
    with _account(location, name) as (transaction, account):
        players.remove(transaction, account.id)


def list_accounts(location: str | None, part: str) -> list[tuple[Player, float]]:
    with _opened(location) as transaction:
        return players.accounts(transaction, part)


def suspend(location: str | None, name: str, suspended: bool) -> None:
    """A suspended account is logged out everywhere and can't log in. It loses nothing."""
    with _account(location, name) as (transaction, account):
        players.save(transaction, replace(account, suspended=suspended))
        if suspended:
            logins.end_all(transaction, account.id)


def block_name(location: str | None, name: str, blocked: bool) -> None:
    with _opened(location) as transaction:
        players.set_blocked(transaction, clean_name(name), blocked)


def strike(location: str | None, name: str, contest_id: str) -> None:
    """Take one result out of its ranking and its scoreboards."""
    with _account(location, name) as (transaction, account):
        contest = contests.find(transaction, contest_id)
        game = games.in_contest(transaction, account.id, contest_id) if contest else None
        if not (contest and game and game.win and game.won_in_time):
            raise InputError("no_such_result", name=excerpt(name), contest=excerpt(contest_id))
        contests.set_state(transaction, game, "struck", None)
        rankings.score(transaction, contest.scoreboards, account.id, game.win, -1)


def open_event(
    location: str | None, title: str, game: str, deals: list[str], opens: float, closes: float
) -> str:
    """Gives the event's id."""
    variant, event_id = rules.variant_named(game), secrets.token_hex(4)
    boards = [Board(rules.deal(variant, name), name) for name in map(rules.deal_name, deals)]
    made = event_contests(event_id, title, boards, opens, closes, time.time())
    with _opened(location) as transaction:
        for contest in made:
            contests.add(transaction, contest)
    return event_id


def list_events(location: str | None) -> list[Contest]:
    with _opened(location) as transaction:
        return contests.of_events_since(transaction, 0)


def remove_event(location: str | None, event_id: str) -> None:
    with _opened(location) as transaction:
        if not contests.of_event(transaction, event_id):
            raise InputError("no_such_event", id=excerpt(event_id))
        contests.remove_event(transaction, event_id)
        rankings.remove_scoreboard(transaction, event_id)


@contextmanager
def _opened(location: str | None) -> Iterator[Transaction]:
    with closing(Database(location, create=False)) as database, database.writing() as transaction:
        yield transaction


@contextmanager
def _account(location: str | None, name: str) -> Iterator[tuple[Transaction, Player]]:
    with _opened(location) as transaction:
        account = players.named(transaction, name)
        if account is None:
            raise InputError("no_such_account", name=excerpt(name))
        yield transaction, players.lock(transaction, account.id)
