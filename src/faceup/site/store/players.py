"""Guests and accounts."""

from dataclasses import asdict, fields

from sqlalchemy import bindparam, select

from faceup.site.model.errors import ConflictError
from faceup.site.model.players import Player, letters_of, name_key
from faceup.site.model.rankings import better_entry
from faceup.site.store import attempts, help, mistakes
from faceup.site.store.connection.database import Transaction, insert_if_absent
from faceup.site.store.games import in_contest
from faceup.site.store.tables import blocked_names, entries, games, players

PLAYER = [players.c[field.name] for field in fields(Player)]
# FOR NO KEY UPDATE, so that rows which refer to the player can still be written.
_LOCK = select(*PLAYER).where(players.c.id == bindparam("id")).with_for_update(key_share=True)


def add(transaction: Transaction, player_id: str, now: float) -> Player:
    """Make a guest, unless the id is taken; either way, lock and return its player."""
    row = {"id": player_id, "settings": {}, "created": now, "last_seen": now}
    insert_if_absent(transaction, players, row)
    return lock(transaction, player_id)


def lock(transaction: Transaction, player_id: str) -> Player:
    """The player as stored now, held against other writers until the transaction ends."""
    rows = transaction.execute(_LOCK, {"id": player_id}).all()
    if not rows:
        raise ConflictError("changed_meanwhile")
    return Player(*rows[0])


def named(transaction: Transaction, name: str) -> Player | None:
    row = transaction.execute(select(*PLAYER).where(players.c.name_key == name_key(name))).first()
    return None if row is None else Player(*row)


def save(transaction: Transaction, player: Player) -> Player:
    """If two take one name at once, the unique index refuses the second."""
    row = asdict(player) | {"name_key": player.name and name_key(player.name)}
    del row["id"]
    transaction.execute(players.update().where(players.c.id == player.id), row)
    return player


def hand_over(transaction: Transaction, guest_id: str, account_id: str) -> Player | None:
    """Give what a guest has to an account, and remove the guest. None if it is already gone."""
    query = select(*PLAYER).where(players.c.id == guest_id).with_for_update()
    row = transaction.execute(query).first()
    if row is None:
        return None
    theirs = games.c.player_id == guest_id
    transaction.execute(games.update().where(theirs).values(player_id=account_id))
    lock(transaction, account_id)
    _hand_entries_over(transaction, guest_id, account_id)
    attempts.hand_over(transaction, guest_id, account_id)
    help.hand_over(transaction, guest_id, account_id)
    mistakes.hand_over(transaction, guest_id, account_id)
    remove(transaction, guest_id)
    return Player(*row)


def _hand_entries_over(transaction: Transaction, guest_id: str, account_id: str) -> None:
    """Where both have entered a contest, the other game stays as an ordinary one."""
    entered = select(entries.c.contest_id).filter_by(player_id=guest_id)
    for contest_id in transaction.scalars(entered).all():
        own, guests = (in_contest(transaction, each, contest_id) for each in (account_id, guest_id))
        if own and guests:
            spare = guests if better_entry(own, guests) is own else own
            transaction.execute(entries.delete().filter_by(game_id=spare.id))
    transaction.execute(entries.update().filter_by(player_id=guest_id).values(player_id=account_id))


def remove(transaction: Transaction, player_id: str) -> None:
    """Their logins, games and results go too."""
    transaction.execute(players.delete().where(players.c.id == player_id))


def prune_guests(transaction: Transaction, idle_since: float, most: int) -> int:
    """Remove up to `most` guests not seen since a time, and tell how many."""
    is_idle = players.c.name.is_(None) & (players.c.last_seen < idle_since)
    idle = transaction.scalars(select(players.c.id).where(is_idle).limit(most)).all()
    transaction.execute(players.delete().where(players.c.id.in_(idle), is_idle))
    return len(idle)


def accounts(transaction: Transaction, part: str) -> list[tuple[Player, float]]:
    """The accounts whose names hold some text, each with when it was last seen."""
    if not (key := name_key(part) or part).isprintable():
        return []
    holds = players.c.name_key.contains(key, autoescape=True)
    query = select(players.c.last_seen, *PLAYER).where(holds).order_by(players.c.name_key)
    return [(Player(*fields), seen) for seen, *fields in transaction.execute(query)]


def is_blocked(transaction: Transaction, name: str) -> bool:
    query = blocked_names.select().filter_by(letters=letters_of(name))
    return transaction.execute(query).first() is not None


def set_blocked(transaction: Transaction, name: str, blocked: bool) -> None:
    """Blocking a name also takes it from any guest who has it as a nickname."""
    letters = letters_of(name)
    if not blocked:
        transaction.execute(blocked_names.delete().filter_by(letters=letters))
        return
    insert_if_absent(transaction, blocked_names, {"letters": letters})
    in_use = transaction.scalars(select(entries.c.nickname).distinct()).all()
    taken = [nickname for nickname in in_use if nickname and letters_of(nickname) == letters]
    transaction.execute(entries.update().where(entries.c.nickname.in_(taken)), {"nickname": None})
