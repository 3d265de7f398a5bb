"""What a player does to a game, and how the game's record follows."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from faceup.play import FINISH, History, Played, Step
from faceup.play.counting import column_moves
from faceup.rules import read_move
from faceup.site.model.games import Game, Win

Outcome: TypeAlias = Literal["saved", "behind", "diverged"]

HELP = "help"
RESTART = "goto 0"
_ALONE = " alone"
_GOTO = re.compile("goto (-?[0-9]{1,40})")


class Action(NamedTuple):
    text: str
    """A move, perhaps with "alone" after it; or "finish", "undo", "redo", "goto N" or "help"."""
    seconds: float | None = None
    """The browser's clock at the time. Without it the server's counts."""
    ago: float = 0
    """How long before its request it was made."""


def spell(played: object, *, alone: bool) -> str:
    return f"{played}{_ALONE if alone else ''}"


def line_of(steps: Iterable[Step]) -> list[str]:
    """Spell the actions that make these steps."""
    return [spell(step.played, alone=step.alone) for step in steps]


def act(game: Game, history: History, action: Action, now: float) -> Game:
    """Carry an action out on the history, and give the game as it then stands."""
    if action.text == HELP:
        return game._replace(helped=True, version=game.version + 1)
    if not _go_to_step(history, action.text):
        game = _with_winning_line(game, history)
        _play(history, action.text)
        if game.win:
            game = game._replace(played_on=not history.now.position.won)
    if action.seconds is None or game.is_timed_by_server(now):
        seconds, moment, timed_by_device = game.clock(now).seconds, now, False
    else:
        seconds, timed_by_device = max(action.seconds, game.seconds), True
        moment = min(max(now - action.ago, game.updated), now)
    if game.win and action.text == RESTART:
        seconds = 0  # a new attempt; the win keeps its own time
    step, win, entry = history.now, game.win, game.entry
    if win is None and step.position.won:
        # In a contest a win counts when the server gets it, however long ago it was played.
        length = column_moves(history.so_far())
        win = Win(now if entry else moment, step.moves, seconds, game.helped, length)
        if entry and entry.would_count(now):
            entry = replace(entry, state="won")
    return game._replace(
        updated=moment,
        began=game.began or (moment if history.length > 1 else None),
        version=game.version + 1,
        length=history.length,
        cursor=history.cursor,
        moves=step.moves,
        cards_left=step.position.cards_left,
        seconds=seconds,
        timed_by_device=timed_by_device,
        win=win,
        entry=entry,
    )


def with_clock(game: Game, seconds: float | None, now: float) -> Game:
    """Take in the time that a browser has counted since its last action."""
    if (
        seconds is None
        or game.is_timed_by_server(now)
        or game.began is None
        or game.cards_left == 0
    ):
        return game
    return game._replace(seconds=max(seconds, game.seconds), timed_by_device=True)


def compare(sent: Sequence[Action], held: Sequence[str] | None) -> Outcome:
    """Set a batch beside the actions that the server holds from the same version on.

    `held` is None if the server has no record of that version.
    """
    if held is None or any(action.text != text for action, text in zip(sent, held, strict=False)):
        return "diverged"
    return "behind" if len(held) > len(sent) else "saved"


def _with_winning_line(game: Game, history: History) -> Game:
    """Set the first win's line aside, as a move is about to replace it."""
    if game.win and game.winning_line is None and history.step(history.length - 1).position.won:
        steps = map(history.step, range(1, history.length))
        return game._replace(winning_line=",".join(line_of(steps)))
    return game


def _go_to_step(history: History, text: str) -> bool:
    """Carry out an action that adds no step, and tell whether it was one."""
    if text == "undo":
        history.undo()
    elif text == "redo":
        history.redo()
    elif goto := _GOTO.fullmatch(text):
        history.go_to(int(goto[1]))
    else:
        return False
    return True


def _play(history: History, text: str) -> None:
    played: Played = FINISH if text == FINISH else read_move(text.removesuffix(_ALONE))
    history.play(played, alone=text.endswith(_ALONE))
