"""Start a game for a program that knows no rules, and look at a game."""

from dataclasses import replace

from faceup.formats import read_board
from faceup.play import next_step
from faceup.problems import InputError
from faceup.rules import read_move, variant_named
from faceup.site.model.boards import Board
from faceup.site.model.settings import holds_cards_back
from faceup.site.services import saved
from faceup.site.services.caller import Caller
from faceup.site.services.identity import logins
from faceup.site.services.inputs import NewGame
from faceup.site.services.keeper import SiteKeeper
from faceup.site.services.saved import GameAt, WholeGame
from faceup.site.solo import boards
from faceup.site.store import games, players


def start(caller: Caller, wanted: NewGame) -> GameAt:
    site, player_id = caller.site, caller.id
    chosen = _chosen_board(wanted)
    resume = wanted.resume and wanted.board is None
    deal = chosen.deal if chosen else None
    if resume:
        with caller.reading() as transaction:
            if game := saved.resumable(transaction, player_id, wanted.game, deal):
                return saved.at(transaction, game)
    caller.charge("new game")
    kind = wanted.grade or ("winnable" if wanted.winnable else "any")
    board = chosen or boards.shuffled(SiteKeeper(caller), wanted.game, kind)[0]
    with logins.writing(caller) as (transaction, player):
        # Asked again under the lock, so that two tabs that open at once share one game.
        players.lock(transaction, player.id)
        game = saved.resumable(transaction, player.id, wanted.game, deal) if resume else None
        if deal is not None:  # a deal that is played again keeps its grade
            board = replace(board, grade=games.grade_of(transaction, player.id, wanted.game, deal))
        alone = holds_cards_back(player)
        game = game or saved.start(transaction, player.id, board, site.now(), alone=alone)
        return saved.at(transaction, game)


def show(caller: Caller, game_id: str, step: int | None = None) -> GameAt:
    with caller.reading() as transaction:
        return saved.at(transaction, saved.owned(transaction, caller.id, game_id), step)


def show_whole(caller: Caller, game_id: str) -> WholeGame:
    with caller.reading() as transaction:
        game = saved.owned(transaction, caller.id, game_id)
        return saved.whole(transaction, game, caller.site.now())


def why_not(caller: Caller, game_id: str, step: int, move: str) -> InputError | None:
    """Why a move can't be played after so many steps; None if it can."""
    earlier = show(caller, game_id, step).step
    try:
        next_step(earlier, read_move(move))
    except InputError as error:
        return error
    return None


def _chosen_board(wanted: NewGame) -> Board | None:
    shuffled = bool(wanted.winnable or wanted.grade)
    if (wanted.deal is not None) + (wanted.board is not None) + shuffled > 1:
        raise InputError("board_or_shuffle")
    if wanted.board is not None:
        return Board(read_board(variant_named(wanted.game), wanted.board, rows=bool(wanted.rows)))
    if wanted.rows:
        raise InputError("rows_need_board")
    return None if wanted.deal is None else boards.numbered(wanted.game, wanted.deal)
