"""Watching another player's game: by a link that they made, or as their rival in a challenge."""

import secrets
from typing import NamedTuple

from faceup.problems import InputError
from faceup.site.model.errors import NotFoundError
from faceup.site.model.games import Game
from faceup.site.model.rankings import Rival
from faceup.site.services import saved
from faceup.site.services.caller import Caller
from faceup.site.services.saved import WholeGame
from faceup.site.store import Transaction, contests, games


class Watched(NamedTuple):
    whole: WholeGame
    rival: Rival | None
    """Whose game it is, if it is watched in a challenge. A replay link names nobody."""


def share(caller: Caller, game_id: str) -> str:
    """The key of the game's replay link, which is made if the game has none."""
    with caller.writing() as transaction:
        game = saved.owned(transaction, caller.id, game_id, lock=True)
        key = game.replay_key or secrets.token_hex(10)
        games.set_replay_key(transaction, game, key)
        return key


def take_back(caller: Caller, game_id: str) -> None:
    with caller.writing() as transaction:
        games.set_replay_key(transaction, saved.owned(transaction, caller.id, game_id), None)


def watch(caller: Caller, key: str) -> Watched:
    """`key` is a replay link's, or the id of a rival's game."""
    caller.charge("reading")
    with caller.reading() as transaction:
        linked = games.shared_as(transaction, key)
        game = linked or games.find(transaction, key)
        rival = _as_rival(transaction, caller, game) if game and not linked else None
        if game is None or not (linked or rival):
            raise NotFoundError("no_such_replay")
        whole = saved.whole(transaction, game, caller.site.now())
        if whole.secret:
            raise InputError("replay_is_secret")
        return Watched(whole, rival)


def _as_rival(transaction: Transaction, caller: Caller, game: Game) -> Rival | None:
    own = game.entry and games.in_contest(transaction, caller.id, game.entry.terms.id)
    if not (own and own.entry and own.entry.may_watch_others):
        return None
    return next(iter(contests.rivals(transaction, own.entry.terms.id, game.player_id, 0)), None)
