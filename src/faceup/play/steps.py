"""One step of a game: what the player did, with the cards that then went home."""

from collections.abc import Callable
from typing import Final, Literal, NamedTuple, TypeAlias

from faceup.problems import IllegalMoveError
from faceup.rules import RANK, Automatic, Move, Position, home_moves, is_safe, play, resolve

FINISH: Final = "finish"
Played: TypeAlias = Move | Literal["finish"]

_Choice: TypeAlias = Callable[[Position, Move], bool]
_GOES_BY_ITSELF: dict[Automatic, _Choice] = {
    "twos": lambda position, move: RANK[move.card] <= 2 and is_safe(position, move),
    "safe": is_safe,
}


class Step(NamedTuple):
    played: Played | None
    """None for the deal."""
    followers: tuple[Move, ...]
    """The cards that went home after it, in order."""
    position: Position
    moves: int
    """The move count from the deal to here."""

    @property
    def alone(self) -> bool:
        """Did cards that could have followed by themselves stay where they were?"""
        return bool(settle(self.position)[1])


def first_step(dealt: Position, *, alone: bool = False) -> Step:
    position, followers = settle(dealt, alone=alone)
    return Step(None, followers, position, 0)


def next_step(step: Step, played: Played, *, alone: bool = False) -> Step:
    if isinstance(played, Move):
        move = resolve(step.position, played)
        position, followers = settle(play(step.position, move), alone=alone)
        return Step(move, followers, position, step.moves + 1)
    position, followers = send_all_home(step.position)
    if not (position.won and followers):
        raise IllegalMoveError("cannot_finish")
    return Step(FINISH, followers, position, step.moves + len(followers))


def after(position: Position, move: Move, *, alone: bool = False) -> Position:
    """Play a move as the table does: runs are allowed, and some cards follow by themselves."""
    return settle(play(position, move), alone=alone)[0]


def settle(position: Position, *, alone: bool = False) -> tuple[Position, tuple[Move, ...]]:
    """Send home the cards that go by themselves. `alone` holds back "safe" ones, a setting."""
    automatic = position.variant.manners.automatic
    if automatic == "none" or (alone and automatic == "safe"):
        return position, ()
    return _send_home(position, _GOES_BY_ITSELF[automatic])


def send_all_home(position: Position) -> tuple[Position, tuple[Move, ...]]:
    """Play every move home. Choosing a card for a hole is the game, so that is left undone."""
    return _send_home(position, lambda now, _: not now.hole or len(home_moves(now)) == 1)


def send_safe_home(position: Position) -> tuple[Position, tuple[Move, ...]]:
    return _send_home(position, is_safe)


def _send_home(position: Position, chosen: _Choice) -> tuple[Position, tuple[Move, ...]]:
    """Play the chosen moves home, lowest card first, until none is left."""
    sent: list[Move] = []
    while ready := [move for move in home_moves(position) if chosen(position, move)]:
        sent.append(min(ready, key=lambda move: RANK[move.card]))
        position = play(position, sent[-1])
    return position, tuple(sent)
