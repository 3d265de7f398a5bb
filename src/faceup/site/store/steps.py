"""A game's steps, as `play.History` works on them."""

from collections import defaultdict

from sqlalchemy import bindparam, select

from faceup.play import FINISH, Played, Step
from faceup.rules import Position
from faceup.site.store.codecs import read_moves, spell_moves
from faceup.site.store.connection.database import Transaction
from faceup.site.store.tables import steps

_OF_GAME = steps.c.game_id == bindparam("game")
_READ = (
    select(steps.c.played, steps.c.followers, steps.c.position, steps.c.moves)
    .where(_OF_GAME, steps.c.number.between(bindparam("first"), bindparam("last")))
    .order_by(steps.c.number)
)
_DROP = steps.delete().where(_OF_GAME, steps.c.number >= bindparam("first"))
_ADD = steps.insert()


class SavedSteps:
    """Reads each step when it is first wanted, and keeps new ones until `flush`."""

    def __init__(self, transaction: Transaction, game_id: str, length: int) -> None:
        self._transaction, self._game_id = transaction, game_id
        self._stored = length
        self._kept = length
        """How many of the stored steps still stand. The new ones follow them."""
        self._new: list[Step] = []
        self._read: dict[int, Step] = {}

    def __len__(self) -> int:
        return self._kept + len(self._new)

    def __getitem__(self, index: int, /) -> Step:
        if index >= self._kept:
            return self._new[index - self._kept]
        if index not in self._read:
            [self._read[index]] = between(self._transaction, self._game_id, index, index)
        return self._read[index]

    def up_to(self, index: int, /) -> list[Step]:
        stored = between(self._transaction, self._game_id, 0, min(index, self._kept - 1))
        return stored + self._new[: index + 1 - len(stored)]

    def write(self, index: int, step: Step, /) -> None:
        self._kept = min(self._kept, index)
        self._new[index - self._kept :] = [step]

    def flush(self) -> None:
        """Store the new steps. Call it once, when the changes are done."""
        if self._kept < self._stored:
            self._transaction.execute(_DROP, {"game": self._game_id, "first": self._kept})
        if self._new:
            add(self._transaction, self._game_id, self._kept, self._new)


def between(transaction: Transaction, game_id: str, first: int, last: int) -> list[Step]:
    rows = transaction.execute(_READ, {"game": game_id, "first": first, "last": last}).all()
    return [
        Step(_read_played(played), read_moves(followers), position, moves)
        for played, followers, position, moves in rows
    ]


def add(transaction: Transaction, game_id: str, first: int, new: list[Step]) -> None:
    rows = [
        {
            "game_id": game_id,
            "number": number,
            "played": step.played and str(step.played),
            "followers": spell_moves(step.followers),
            "position": step.position,
            "moves": step.moves,
        }
        for number, step in enumerate(new, first)
    ]
    transaction.execute(_ADD, rows)


def starts_of(transaction: Transaction, ids: list[str]) -> dict[str, Position]:
    """The first position of each of these games."""
    query = select(steps.c.game_id, steps.c.position).where(steps.c.game_id.in_(ids))
    return {row.game_id: row.position for row in transaction.execute(query.filter_by(number=0))}


def lines_of(transaction: Transaction, ids: list[str]) -> dict[str, list[str]]:
    """What was played in each of these games, in order."""
    query = select(steps.c.game_id, steps.c.played).order_by(steps.c.game_id, steps.c.number)
    query = query.where(steps.c.game_id.in_(ids), steps.c.number > 0)
    lines = defaultdict(list)
    for game_id, played in transaction.execute(query).all():
        lines[game_id].append(played)
    return lines


def _read_played(text: str | None) -> Played | None:
    if text is None:
        return None
    return FINISH if text == FINISH else read_moves(text)[0]
