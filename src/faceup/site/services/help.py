"""Record help, and tell whether a board has had it. The `helped` of a game or a win copies this."""

from dataclasses import replace

from faceup.site.model.boards import Board
from faceup.site.model.games import Game, Win
from faceup.site.model.help import is_among, print_of
from faceup.site.services.caller import Caller
from faceup.site.store import Transaction, contests, games, help, players, rankings, steps


def was_given(
    transaction: Transaction, player_id: str | None, board: Board, by: float = float("inf")
) -> bool:
    """Has the player had help on this board, by a time or at all?"""
    return is_among(print_of(board), help.boards(transaction, player_id, by))


def would_mark(caller: Caller, board: Board) -> bool:
    """Would a new game of the caller's on this board start as helped?"""
    with caller.reading() as transaction:
        return was_given(transaction, caller.id, board)


def give(transaction: Transaction, game: Game, now: float) -> None:
    """Record that the solver is answering a question about a locked game."""
    record(transaction, game, now)
    games.save(transaction, game._replace(helped=True), game)


def record(transaction: Transaction, game: Game, at: float) -> None:
    """Record help on a game's board. If it was taken offline, it marks the wins made since."""
    board = print_of(board_of(transaction, game))
    players.lock(transaction, game.player_id)  # or a win at this moment might not see it
    help.add(transaction, game.player_id, board, at)
    # In the game itself, the order of its actions has decided.
    for game_id in set(help.unaided_since(transaction, game.player_id, at)) - {game.id}:
        won = games.find(transaction, game_id)
        if won and is_among(print_of(board_of(transaction, won)), [board]):
            _mark_late(transaction, game_id)


def with_win_recorded(transaction: Transaction, game: Game, win: Win) -> Game:
    """Mark a game's first win if its board has had help, and rank it if it counts in a contest."""
    players.lock(transaction, game.player_id)
    if win.helped or was_given(transaction, game.player_id, board_of(transaction, game), win.at):
        game = game._replace(helped=True, win=(win := replace(win, helped=True)))
    _rank(transaction, game, win)
    return game


def board_of(transaction: Transaction, game: Game) -> Board:
    return Board(steps.between(transaction, game.id, 0, 0)[0].position, game.deal, game.grade)


def _mark_late(transaction: Transaction, game_id: str) -> None:
    game = games.find(transaction, game_id, lock=True)
    if game is None or (unaided := game.win) is None:
        return
    helped = replace(unaided, helped=True)
    games.save(transaction, game._replace(helped=True, win=helped), game)
    _rank(transaction, game, unaided, times=-1)
    _rank(transaction, game, helped)


def _rank(transaction: Transaction, game: Game, win: Win, times: int = 1) -> None:
    if game.entry and game.won_in_time:
        contests.set_state(transaction, game, "won", win)
        if contest := contests.find(transaction, game.entry.terms.id):
            rankings.score(transaction, contest.scoreboards, game.player_id, win, times)
