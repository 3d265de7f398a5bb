"""A contest is one board that several people play: a daily board, a challenge or an event's."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import MAXYEAR, MINYEAR, UTC, date, datetime, time, timedelta
from typing import Literal, TypeAlias
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from faceup.problems import InputError, excerpt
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


_MOST_BOARDS = 99
_LONGEST_TITLE = 80
_TIME = re.compile(
    r"(?P<date>\d{4}-\d\d-\d\d)"
    r"((?P<gap>T|,?\s+)(?P<hour>\d\d?)([:.](?P<minute>\d\d)(?P<seconds>:\d\d(\.\d+)?)?)?"
    r"\s*(?P<offset>Z|[+-]\d\d(:?\d\d)?)?)?"
)
_WESTERNMOST = timedelta(hours=-12)


def read_moment(text: str, zone_name: str) -> datetime:
    """Read a time such as "2027-01-08 19:30", and give it on the clocks of a time zone."""
    try:
        zone = ZoneInfo(zone_name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise InputError("no_such_time_zone", name=excerpt(zone_name)) from None
    found = _TIME.fullmatch(text.strip())
    parts = found.groupdict("") if found else {}
    try:
        spelled = "{date} {hour:0>2}:{minute:0>2}{seconds}{offset}".format_map(parts)
        moment = datetime.fromisoformat(spelled)
    except (KeyError, ValueError):
        raise InputError("bad_time", text=excerpt(text)) from None
    if moment.year in (MINYEAR, MAXYEAR):  # in UTC it might have no date
        raise InputError("bad_time", text=excerpt(text))
    local = {moment.replace(tzinfo=zone, fold=fold).utcoffset() for fold in (0, 1)}
    if (offset := moment.utcoffset()) is None:
        if len(local) > 1:
            raise InputError("unclear_time", text=excerpt(text), zone=zone_name)
        return moment.replace(tzinfo=zone)
    # "09:00-11:00" is a span of hours, unless the zone has that offset or a program wrote it.
    formal = (parts["gap"] == "T" or parts["seconds"]) and offset >= _WESTERNMOST
    if parts["offset"].startswith("-") and offset not in local and not formal:
        raise InputError("time_is_a_span", text=excerpt(text))
    return moment.astimezone(zone)


def event_contests(
    event_id: str, title: str, boards: Sequence[Board], opens: float, closes: float, now: float
) -> list[Contest]:
    title = " ".join(title.split())
    if not (1 <= len(title) <= _LONGEST_TITLE and title.isprintable()):
        raise InputError("bad_title", limit=_LONGEST_TITLE)
    if not 1 <= len({board.deal for board in boards}) == len(boards) <= _MOST_BOARDS:
        raise InputError("bad_event_deals", most=_MOST_BOARDS)
    if closes <= max(opens, now):
        raise InputError("event_ends_too_soon")
    return [
        Contest(Terms(f"{event_id}-{n:02}", "event", opens, closes, None, event_id, title), board)
        for n, board in enumerate(boards, 1)
    ]
