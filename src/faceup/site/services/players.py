"""What belongs to a player, guest or not: past games, and all that is kept."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from faceup.rules import Position
from faceup.site.model.attempts import Attempt
from faceup.site.model.games import Game
from faceup.site.model.mistakes import Mistake
from faceup.site.model.players import Player
from faceup.site.model.rankings import DayWon
from faceup.site.services.caller import Caller
from faceup.site.store import attempts, contests, games, mistakes, steps

_PAGE = 100


class GameKept(NamedTuple):
    game: Game
    start: Position
    line: list[str]
    nickname: str | None


class Everything(NamedTuple):
    player: Player | None
    games: Iterator[list[GameKept]]
    """The latest first. Each page is read when it is wanted, in a transaction of its own."""
    daily_results: list[DayWon]
    puzzles: list[Attempt]
    mistakes: list[Mistake]


def list_games(
    caller: Caller, variant: str | None, *, unfinished: bool, limit: int, offset: int
) -> tuple[list[Game], bool]:
    """The games with a move or in a challenge, the latest first; and whether more follow."""
    player_id = caller.id
    with caller.site.database.autocommit() as connection:
        found = games.played(
            connection,
            player_id,
            variant=variant,
            unfinished=unfinished,
            limit=limit + 1,
            offset=offset,
        )
    return found[:limit], len(found) > limit


def everything(caller: Caller) -> Everything:
    """All that is kept about the player."""
    caller.charge("reading")
    with caller.reading() as transaction:
        return Everything(
            caller.player,
            _pages(
                caller,
                games.ids_of(transaction, caller.id),
                contests.nicknames(transaction, caller.id),
            ),
            contests.days_won(transaction, caller.id),
            attempts.of(transaction, caller.id),
            mistakes.of(transaction, caller.id),
        )


def _pages(caller: Caller, ids: list[str], names: Mapping[str, str]) -> Iterator[list[GameKept]]:
    for first in range(0, len(ids), _PAGE):
        with caller.site.database.reading() as transaction:
            wanted = ids[first : first + _PAGE]
            found = games.among(transaction, wanted)
            starts, lines = (
                steps.starts_of(transaction, wanted),
                steps.lines_of(transaction, wanted),
            )
        by_id = {game.id: game for game in found}
        yield [
            GameKept(by_id[id], starts[id], lines[id], names.get(id))
            for id in wanted
            if id in by_id
        ]
