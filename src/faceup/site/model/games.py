"""A player's game: what is kept of it beside its steps, and its clock."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from faceup.play import Step
from faceup.site.model.boards import Board, Grade
from faceup.site.model.contests import Entry

_LONGEST_THINK = 300
"""Between a program's moves the clock stops after this long, so that a break doesn't count."""


class Reading(NamedTuple):
    seconds: float
    runs_for: float | None
    """How many more seconds the server will count without a move; None is without end."""


@dataclass(frozen=True, slots=True)
class Win:
    """A game's first win. Nothing that happens later changes it, but its par is filled in."""

    at: float
    moves: int
    seconds: float
    helped: bool
    column_moves: int | None = None
    """Its length as par is counted. None for the wins of release 1."""
    par: int | None = None
    """None until it has been asked for."""
    par_proved: bool | None = None

    @property
    def is_perfect(self) -> bool:
        """Was it won without help, and is no win shorter? A par of 0 takes no skill to reach."""
        is_at_par = self.par_proved and self.column_moves == self.par
        return bool(self.par and is_at_par and not self.helped)


class Game(NamedTuple):
    """Times are seconds since 1970. It is a tuple because each move makes a new one."""

    id: str
    player_id: str
    variant: str
    deal: str | None
    grade: Grade | None
    created: float
    updated: float
    cards_left: int
    began: float | None = None
    """When the first move was made."""
    version: int = 0
    """How many actions it has had."""
    length: int = 1
    """Its steps, the deal and those waiting for Redo included."""
    cursor: int = 0
    moves: int = 0
    seconds: float = 0
    """The clock as it stood at `updated`."""
    timed_by_device: bool = False
    helped: bool = False
    """The solver has been asked about this game, before or after a win."""
    replay_key: str | None = None
    copy_of: str | None = None
    """The game that this one branched from on another device, and counts as."""
    winning_line: str | None = None
    """The first win's actions, with commas between, once later moves have replaced its steps."""
    played_on: bool = False
    """Moves have been made since its win, and have not won it again."""
    win: Win | None = None
    entry: Entry | None = None

    @property
    def day(self) -> date | None:
        """Set for a daily board."""
        return self.entry.terms.day if self.entry else None

    @property
    def won_in_time(self) -> bool:
        return self.entry is not None and self.entry.state == "won"

    def is_ranked(self, now: float) -> bool:
        """Would a win now be a result in its contest?"""
        return self.win is None and self.entry is not None and self.entry.would_count(now)

    def is_secret(self, now: float) -> bool:
        return self.entry is not None and self.entry.terms.is_secret(now)

    def shown_deal(self, now: float) -> str | None:
        return None if self.is_secret(now) else self.deal

    def is_timed_by_server(self, now: float) -> bool:
        return self.is_ranked(now) and self.is_secret(now)

    def clock(self, now: float) -> Reading:
        """Read the clock, which never stops on a ranked daily or event board.

        Any other game counts from its first move: as the browser measures it, or for a program,
        by the times of its moves.
        """
        waited = max(now - self.updated, 0)  # the machine's clock may have been set back
        if self.is_timed_by_server(now):
            return Reading(self.seconds + waited, None)
        if self.cards_left == 0 or self.began is None or self.timed_by_device:
            return Reading(self.seconds, 0)
        counted = min(waited, _LONGEST_THINK)
        return Reading(self.seconds + counted, _LONGEST_THINK - counted)


def new_game(
    game_id: str, player_id: str, board: Board, first: Step, now: float, *, helped: bool = False
) -> Game:
    """If every card goes home by itself it is won at once, but with no move it is not played."""
    return Game(
        id=game_id,
        player_id=player_id,
        variant=board.position.game,
        deal=board.deal,
        grade=board.grade,
        created=now,
        updated=now,
        cards_left=first.position.cards_left,
        helped=helped,
        win=Win(now, 0, 0, helped, 0) if first.position.won else None,
    )


def to_resume(played: Game | None, untouched: Game | None, *, by_deal: bool) -> Game | None:
    """Choose between the latest game that has a move and the latest that has none.

    A game with no move never displaces one with moves. A deal's link shows a won game too.
    """
    if untouched and untouched.win and not by_deal:
        untouched = None
    if played is None:
        return untouched
    if by_deal or played.win is None or played.played_on:
        return played
    return untouched if untouched and untouched.updated >= played.updated else None
