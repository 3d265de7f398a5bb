"""Give a table its game, and keep what was played. Every move comes in through here."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import replace
from typing import NamedTuple

from faceup import formats, rules
from faceup.play import History
from faceup.problems import InputError
from faceup.site.model.actions import HELP, Action, Outcome, act, compare, spell, with_clock
from faceup.site.model.boards import Board
from faceup.site.model.errors import ConflictError, NotFoundError
from faceup.site.model.games import Game
from faceup.site.model.players import Player
from faceup.site.model.settings import holds_cards_back, merged
from faceup.site.model.statistics import FIRST_DEALS, kind_to_deal
from faceup.site.services import help, saved
from faceup.site.services.caller import Caller
from faceup.site.services.identity import logins
from faceup.site.services.inputs import Batch, Start, Sync
from faceup.site.services.keeper import SiteKeeper
from faceup.site.services.saved import GameAt, WholeGame
from faceup.site.services.settings import settings_of
from faceup.site.solo import boards
from faceup.site.store import Transaction, batches, games, players, steps


class StaleVersionError(ConflictError):
    def __init__(self, current: GameAt) -> None:
        super().__init__("stale_version")
        self.current = current


class Receipt(NamedTuple):
    game: Game
    outcome: Outcome
    whole: WholeGame | None
    """The server's game, if the device's is not the same."""


class Opening(NamedTuple):
    game: WholeGame | None
    board: Board | None


def open_table(
    caller: Caller, variant: str, deal: str | None, game_id: str | None, code: str | None
) -> Opening:
    """The game that an address names or resumes, or else a board to start."""
    player_id = caller.id
    if code is not None:
        return Opening(None, Board(formats.read_code(rules.variant_named(variant), code)))
    board = None if deal is None else boards.numbered(variant, deal)
    with caller.reading() as transaction:
        if game_id is None:
            game = saved.resumable(transaction, player_id, variant, board.deal if board else None)
        else:
            game = games.find(transaction, game_id)
        if game and game.player_id == player_id:
            return Opening(saved.whole(transaction, game, caller.site.now()), None)
        played = games.count(transaction, player_id, variant, FIRST_DEALS)
    if game_id is not None:
        return Opening(None, None)
    if board:
        return Opening(None, boards.graded(SiteKeeper(caller), board))
    kind = kind_to_deal(variant, settings_of(caller.player).deals, played)
    return Opening(None, boards.shuffled(SiteKeeper(caller), variant, kind)[0])


def sync(caller: Caller, sent: Sync) -> Future[tuple[Player, Receipt | None]]:
    """Keep changed settings and a batch of actions, or nothing. A repeat changes nothing more."""
    batch, settings = sent.game, sent.settings and sent.settings.model_dump(exclude_unset=True)

    def keep(transaction: Transaction) -> tuple[Player, Receipt | None]:
        if caller.player is None and not (batch and batch.start):  # or the new game pays for it
            caller.charge("new game")
        player = logins.player_or_guest(transaction, caller, sent.guest_key)
        if settings:
            player = players.lock(transaction, player.id)
            chosen = merged(player.settings, settings)
            player = players.save(transaction, replace(player, settings=chosen))
        return player, _receive(transaction, caller, player, batch) if batch else None

    return caller.submit(keep, patient=True)  # a table doesn't wait for the answer


def play_one(
    caller: Caller, game_id: str, version: int, action: str | rules.Move
) -> Future[GameAt]:
    """Keep a batch of one untimed action. Unlike a sync, it refuses a repeat."""

    def keep(transaction: Transaction) -> GameAt:
        game = saved.owned(transaction, caller.id, game_id, lock=True)
        if version != game.version:
            raise StaleVersionError(saved.at(transaction, game))
        alone = isinstance(action, rules.Move) and holds_cards_back(caller.player)
        return _play(transaction, game, [Action(spell(action, alone=alone))], caller.site.now())

    return caller.submit(keep)


def _receive(transaction: Transaction, caller: Caller, player: Player, batch: Batch) -> Receipt:
    game = games.find(transaction, batch.id, lock=True)
    if game is None and batch.start:
        players.lock(transaction, player.id)  # two tabs may send one new game at once
        game = games.find(transaction, batch.id, lock=True)
        game = game or _start(transaction, caller, player, batch, batch.start)
    if game is None or game.player_id != player.id:
        raise NotFoundError("no_such_saved_game")
    actions = [Action(each.action, each.seconds, each.ago) for each in batch.actions]
    outcome = compare(actions, batches.since(transaction, game, batch.version, len(actions) + 1))
    if outcome != "saved":
        return Receipt(game, outcome, saved.whole(transaction, game, caller.site.now()))
    new = actions[game.version - batch.version :]
    game = _play(transaction, game, new, caller.site.now(), batch.seconds).game
    return Receipt(game, outcome, None)


def _start(
    transaction: Transaction, caller: Caller, player: Player, batch: Batch, start: Start
) -> Game:
    caller.charge("new game")
    copy_of = start.copy_of
    original = games.find(transaction, copy_of) if copy_of else None
    if original and original.player_id == player.id:
        copy_of = original.copy_of or original.id
        deal = original.shown_deal(caller.site.now())
        board = Board(saved.at(transaction, original, 0).step.position, deal, original.grade)
    elif start.deal is not None:
        board = replace(boards.numbered(start.game, start.deal), grade=start.grade)
    elif start.position is not None:
        board = Board(rules.read_position(start.game, dict(start.position)))
    else:
        raise NotFoundError("no_such_saved_game") if copy_of else InputError("start_needs_one")
    dealt = caller.site.now() - (batch.actions[0].ago if batch.actions else 0)
    return saved.start(
        transaction,
        player.id,
        board,
        dealt,
        alone=start.alone,
        game_id=batch.id,
        copy_of=copy_of,
    )


def _play(
    transaction: Transaction,
    stored: Game,
    actions: Sequence[Action],
    now: float,
    seconds: float | None = None,
) -> GameAt:
    """Carry actions out on a locked game. Every change to a game's steps goes through here."""
    saved_steps = steps.SavedSteps(transaction, stored.id, stored.length)
    game, history = stored, History(saved_steps, stored.cursor)
    for action in actions:
        had_won = game.win is not None
        try:
            game = act(game, history, action, now)
        except InputError as error:
            raise error.at(action_number=game.version) from None
        if action.text == HELP:
            help.record(transaction, game, now - action.ago)
        elif game.win and not had_won:
            game = help.with_win_recorded(transaction, game, game.win)
    game = with_clock(game, seconds, now)
    saved_steps.flush()
    games.save(transaction, game, stored)
    if actions:
        batches.add(transaction, game, [action.text for action in actions])
    return GameAt(game, history.now)
