"""Find and start a saved game inside a transaction. The other services build on this."""

import secrets
from typing import NamedTuple

from faceup.play import History, Step, first_step
from faceup.site.model.boards import Board
from faceup.site.model.contests import gives_away
from faceup.site.model.errors import NotFoundError
from faceup.site.model.games import Game, new_game, to_resume
from faceup.site.services import help
from faceup.site.store import Transaction, contests, games, steps


class GameAt(NamedTuple):
    """A game, and one of its steps."""

    game: Game
    step: Step


class WholeGame(NamedTuple):
    game: Game
    steps: list[Step]
    secret: bool
    """No link may show its board yet."""


def owned(
    transaction: Transaction, player_id: str | None, game_id: str, *, lock: bool = False
) -> Game:
    game = games.find(transaction, game_id, lock=lock)
    if game is None or game.player_id != player_id:
        raise NotFoundError("no_such_saved_game")
    return game


def at(transaction: Transaction, game: Game, number: int | None = None) -> GameAt:
    """The game at a step, by default the current one."""
    history = steps.SavedSteps(transaction, game.id, game.length)
    if number is None:
        return GameAt(game, history[game.cursor])
    return GameAt(game, History(history).step(number))


def whole(transaction: Transaction, game: Game, now: float) -> WholeGame:
    """The game with all its steps, and with any help on its board since it began."""
    played = steps.between(transaction, game.id, 0, game.length)
    board = Board(played[0].position, game.deal)
    helped = game.helped or help.was_given(transaction, game.player_id, board)
    return WholeGame(game._replace(helped=helped), played, is_secret(transaction, game, board, now))


def is_secret(transaction: Transaction, game: Game, board: Board, now: float) -> bool:
    """Must others not see this game yet? A copy of a secret board is secret, however made."""
    if game.entry:
        return game.is_secret(now)
    return gives_away(board, contests.open_and_entered(transaction, game.player_id, now), now)


def resumable(
    transaction: Transaction, player_id: str | None, variant: str, deal: str | None
) -> Game | None:
    if player_id is None:
        return None
    played, untouched = games.latest_pair(transaction, player_id, variant, deal)
    return to_resume(played, untouched, by_deal=deal is not None)


def start(
    transaction: Transaction,
    player_id: str,
    board: Board,
    now: float,
    *,
    alone: bool,
    game_id: str | None = None,
    copy_of: str | None = None,
) -> Game:
    first = first_step(board.position, alone=alone)
    helped = help.was_given(transaction, player_id, board, now)
    game = new_game(game_id or secrets.token_hex(10), player_id, board, first, now, helped=helped)
    game = game._replace(copy_of=copy_of)
    games.add(transaction, game)
    steps.add(transaction, game.id, 0, [first])
    return game
