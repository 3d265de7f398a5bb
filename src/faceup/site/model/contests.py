"""A contest is one board that several people play. The daily board is one kind."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from typing import Literal, TypeAlias

from faceup.rules import GAMES
from faceup.site.model.boards import Board
from faceup.site.model.days import DAY, month_of, week_of
from faceup.site.model.errors import NotFoundError
from faceup.site.model.help import is_among, print_of

Kind: TypeAlias = Literal["daily", "event", "challenge"]
EntryState: TypeAlias = Literal["playing", "won", "gave_up", "struck"]

EMPTY_CHALLENGE_LIFETIME = 90 * DAY
"""From when it was made. A challenge that has a player is never removed."""


@dataclass(frozen=True, slots=True)
class Terms:
    """All that a contest decides about the games played in it."""

    id: str
    kind: Kind
    opens: float
    closes: float | None = None
    """A challenge never closes."""
    day: date | None = None
    event_id: str | None = None
    title: str | None = None
    """An event's."""

    @property
    def is_official(self) -> bool:
        """Is it the site's own? Then it needs an account, and runs on the server's clock."""
        return self.kind != "challenge"

    def is_over(self, now: float) -> bool:
        return self.closes is not None and now >= self.closes

    def is_secret(self, now: float) -> bool:
        """Must its deal number, and its players' moves, stay hidden?"""
        return self.is_official and not self.is_over(now)


@dataclass(frozen=True, slots=True)
class Contest:
    terms: Terms
    board: Board

    @property
    def scoreboards(self) -> list[str]:
        """The ids of the tables to which a win adds points."""
        if (day := self.terms.day) is not None:
            variant = self.board.position.game
            return [scoreboard_id(variant, week_of(day)), scoreboard_id(variant, month_of(day))]
        return [self.terms.event_id] if self.terms.event_id else []


@dataclass(frozen=True, slots=True)
class Entry:
    """A game's place in a contest. A player has one entry, and so one result."""

    terms: Terms
    state: EntryState = "playing"

    def would_count(self, now: float) -> bool:
        return self.state == "playing" and not self.terms.is_over(now)

    @property
    def may_watch_others(self) -> bool:
        return self.terms.kind == "challenge" and self.state != "playing"


def gives_away(board: Board, entered: Iterable[Contest], now: float) -> bool:
    """Would showing a player's board show one of the secret ones that they have entered?"""
    secret = [print_of(each.board) for each in entered if each.terms.is_secret(now)]
    return is_among(print_of(board), secret)


def sequel_id(game_id: str) -> str:
    """Name the one challenge that follows a daily or event game. Only its player has the id."""
    return hashlib.sha256(f"challenge {game_id}".encode()).hexdigest()[:20]


def daily_terms(variant: str, day: date) -> Terms:
    if variant not in GAMES:
        raise NotFoundError("no_daily_board")
    opens = datetime.combine(day, time(), UTC).timestamp()
    return Terms(f"{variant}-{day}", "daily", opens, opens + DAY, day)


def scoreboard_id(variant: str, period: str) -> str:
    return f"{variant}-{period}"
