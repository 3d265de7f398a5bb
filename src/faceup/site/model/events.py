"""An event as its host describes it."""

import re
from collections.abc import Sequence
from datetime import MAXYEAR, MINYEAR, datetime, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from faceup.problems import InputError, excerpt
from faceup.site.model.boards import Board
from faceup.site.model.contests import Contest, Terms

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
