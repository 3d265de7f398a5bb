"""Make a challenge, join a contest of any kind, and see how a challenge or an event stands."""

import secrets
from typing import NamedTuple

from faceup.problems import InputError
from faceup.site.model.contests import Contest, Entry, Terms, sequel_id
from faceup.site.model.days import DAY
from faceup.site.model.errors import NotFoundError
from faceup.site.model.games import Game
from faceup.site.model.players import Player
from faceup.site.model.rankings import Ranking, Rival, Score
from faceup.site.model.settings import holds_cards_back
from faceup.site.services import help, saved
from faceup.site.services.caller import Caller
from faceup.site.services.identity import credentials, logins
from faceup.site.services.saved import GameAt
from faceup.site.store import Transaction, contests, games, players, rankings

RIVALS_SHOWN = 100
_LISTED_AFTER_CLOSING = 30 * DAY


class Challenge(NamedTuple):
    contest: Contest
    own: Game | None
    rivals: list[Rival]
    players: int
    helped: bool
    """The player has had help on its board."""

    def replay_key(self, rival: Rival) -> str | None:
        """The key by which the player can watch a rival's game, if they may."""
        entry = self.own and self.own.entry
        return rival.game_id if entry and entry.may_watch_others else None


class Event(NamedTuple):
    boards: list[tuple[Contest, Game | None]]
    """Each with the player's game on it."""
    scores: Ranking[Score]


def challenge_from(caller: Caller, game_id: str) -> Terms:
    """Make a challenge on a game's board. The game is its first entry, however far it has got.

    A daily or event game is an entry already, so its player joins with a new one.
    """
    now = caller.site.now()
    with caller.writing() as transaction:
        game = saved.owned(transaction, caller.id, game_id, lock=True)
        if game.entry and game.entry.terms.kind == "challenge":
            return game.entry.terms
        key = sequel_id(game.id) if game.entry else secrets.token_hex(10)
        if made := contests.find(transaction, key):
            return made.terms
        board = help.board_of(transaction, game)
        if saved.is_secret(transaction, game, board, now):
            raise InputError("board_is_secret")
        caller.charge("challenge")
        contest = Contest(Terms(key, "challenge", now), board)
        contests.add(transaction, contest)
        if game.entry:
            _begin(transaction, contest, caller.account(), now)
        else:
            contests.enter(transaction, key, game, now)
            if game.win:
                contests.set_state(transaction, game, "won", game.win)
        return contest.terms


def show_challenge(caller: Caller, contest_id: str) -> Challenge:
    with caller.reading() as transaction:
        return _challenge(transaction, caller, contest_id)


def join(caller: Caller, contest_id: str, nickname: str | None = None) -> GameAt:
    """The player's one game in a contest. A guest needs a nickname, and may change it."""
    site = caller.site
    with caller.reading() as transaction:
        contest = _find(transaction, contest_id)
        game = games.in_contest(transaction, caller.id, contest_id)
    if contest.terms.is_official:
        caller.account("contest_needs_login")
    elif game is None:
        if nickname is None and not (caller.player and caller.player.name):
            raise InputError("nickname_needed")
        caller.charge("new game")
    if site.now() < contest.terms.opens:
        raise InputError("contest_not_open")
    with logins.writing(caller) as (transaction, player):
        players.lock(transaction, player.id)
        game = games.in_contest(transaction, player.id, contest_id)
        game = game or _begin(transaction, contest, player, site.now())
        if nickname is not None and player.name is None:
            name = credentials.allowed_name(transaction, nickname, site.config.site_name)
            contests.set_nickname(transaction, game, name)
        return saved.at(transaction, game)


def give_up(caller: Caller, contest_id: str) -> Challenge:
    """The game can be played on, but no win of it will count."""
    with caller.writing() as transaction:
        own = _challenge(transaction, caller, contest_id).own
        game = saved.owned(transaction, caller.id, own.id if own else "", lock=True)
        if game.is_ranked(caller.site.now()):
            contests.set_state(transaction, game, "gave_up", None)
        return _challenge(transaction, caller, contest_id)


def list_events(caller: Caller) -> list[Contest]:
    """The first contest of each event that is to come, open, or lately closed."""
    with caller.reading() as transaction:
        found = contests.of_events_since(transaction, caller.site.now() - _LISTED_AFTER_CLOSING)
    return list({contest.terms.event_id: contest for contest in found[::-1]}.values())


def show_event(caller: Caller, event_id: str, page: int | None) -> Event:
    caller.charge("reading")
    with caller.reading() as transaction:
        found = contests.of_event(transaction, event_id)
        if not found:
            raise NotFoundError("no_such_contest")
        boards = [(each, games.in_contest(transaction, caller.id, each.terms.id)) for each in found]
        return Event(boards, rankings.scoreboard(transaction, event_id, caller.id, page))


def _begin(transaction: Transaction, contest: Contest, player: Player, now: float) -> Game:
    game = saved.start(transaction, player.id, contest.board, now, alone=holds_cards_back(player))
    contests.enter(transaction, contest.terms.id, game, now)
    entry = Entry(contest.terms)
    if game.win and entry.would_count(now):
        won = game._replace(entry=Entry(contest.terms, "won"))
        return help.with_win_recorded(transaction, won, game.win)
    return game._replace(entry=entry)


def _find(transaction: Transaction, contest_id: str) -> Contest:
    contest = contests.find(transaction, contest_id)
    if contest is None:
        raise NotFoundError("no_such_contest")
    return contest


def _challenge(transaction: Transaction, caller: Caller, contest_id: str) -> Challenge:
    contest = _find(transaction, contest_id)
    if contest.terms.is_official:
        raise NotFoundError("no_such_contest")
    return Challenge(
        contest,
        games.in_contest(transaction, caller.id, contest_id),
        contests.rivals(transaction, contest_id, caller.id, RIVALS_SHOWN),
        contests.count_entries(transaction, contest_id),
        help.was_given(transaction, caller.id, contest.board),
    )
