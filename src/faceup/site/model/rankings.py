"""How results are ranked in one contest, and scored over many."""

from dataclasses import dataclass
from datetime import date
from typing import Generic, TypeVar

from faceup.site.model.contests import EntryState
from faceup.site.model.games import Game

PAGE = 50

RESULT_ORDER = ("helped", "moves", "seconds", "won_at", "player_id")
"""Wins without help come first, then fewer moves, then less time, then the earlier win."""
SCORE_ORDER = ("minus_points", "moves", "seconds", "player_id")
"""More points come first, then fewer moves in all, then less time in all."""


def points_for(*, helped: bool) -> int:
    """They don't depend on the rank, so a table is right at once and nobody's points ever fall."""
    return 1 if helped else 3


@dataclass(frozen=True, slots=True)
class DayWon:
    """A player's first win of a daily board, on its own day."""

    game: str
    date: date
    moves: int
    seconds: float
    helped: bool


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    name: str
    moves: int
    seconds: float
    helped: bool


@dataclass(frozen=True, slots=True)
class Score:
    rank: int
    name: str
    points: int
    wins: int
    moves: int
    seconds: float


Row = TypeVar("Row")


@dataclass(frozen=True, slots=True)
class Ranking(Generic[Row]):
    """One page, with the player's own row wherever that is."""

    rows: list[Row]
    own: Row | None
    players: int


@dataclass(frozen=True, slots=True)
class Rival:
    """Someone in a challenge, finished or not."""

    player_id: str
    game_id: str
    account: str | None
    nickname: str | None
    state: EntryState
    cards_home: int
    moves: int | None
    seconds: float | None
    helped: bool | None

    @property
    def name(self) -> str | None:
        return self.account or self.nickname


def better_entry(own: Game, guests: Game) -> Game:
    """Choose which of two games in a contest stays its entry when a guest joins an account.

    A win beats a game under way, which beats one given up. A result that the host struck stays so.
    """

    def order(game: Game) -> tuple[float, ...]:
        state = game.entry.state if game.entry else "gave_up"
        place = ("struck", "won", "playing", "gave_up").index(state)
        if (win := game.win) and state == "won":
            return place, win.helped, win.moves, win.seconds, win.at
        return place, game.cards_left, -game.length

    return min(own, guests, key=order)
