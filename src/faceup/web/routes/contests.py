"""Challenges, events and replays."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from faceup.site.model.boards import Grade
from faceup.site.model.contests import Contest, EntryState
from faceup.site.services.club import contests, replays
from faceup.site.services.inputs import Joining
from faceup.web.middleware import thread_pools
from faceup.web.middleware.dependencies import Caller
from faceup.web.schemas import records, scoreboards
from faceup.web.schemas.records import Link
from faceup.web.schemas.scoreboards import CsvResponse, Page, Scoreboard
from faceup.web.schemas.views import Summary, View, game_view, summary

router = APIRouter(tags=["contests"])


class Rival(BaseModel):
    rank: int | None = Field(description="Of a winner who is among the first 100.")
    name: str | None = Field(description="An account's name, or a guest's nickname if given.")
    guest: bool
    you: bool
    state: EntryState
    cards_home: int
    moves: int | None
    seconds: float | None
    helped: bool | None
    replay: str | None = Field(description="Its key, once you have won or given up.")


class Challenge(BaseModel):
    id: str
    game: str
    deal: str | None
    grade: Grade | None
    own_game: str | None
    helped: bool = Field(description="You have had help on this board, so a win would be marked.")
    players: int
    rivals: list[Rival] = Field(description="The winners in their order, then the rest.")


class EventSummary(BaseModel):
    id: str
    title: str
    game: str
    opens: float
    closes: float


class Events(BaseModel):
    now: float
    events: list[EventSummary]


class EventBoard(BaseModel):
    id: str
    own_game: Summary | None


class Event(EventSummary):
    now: float
    boards: list[EventBoard]
    scoreboard: Scoreboard


@router.post("/games/{id}/challenge")
def make_challenge(id: str, caller: Caller) -> Link:
    """A challenge on this game's board, at `/challenge/{key}`. The game is its first entry."""
    return Link(key=contests.challenge_from(caller, id).id)


@router.get("/challenges/{id}")
def show_challenge(id: str, caller: Caller) -> Challenge:
    return _challenge(contests.show_challenge(caller, id), caller.id)


@router.post("/challenges/{id}/give-up")
def give_up(id: str, caller: Caller) -> Challenge:
    return _challenge(contests.give_up(caller, id), caller.id)


@router.post("/contests/{id}/join")
def join(id: str, body: Joining, caller: Caller) -> View:
    """The player's one game in a challenge, or on a board of an event."""
    return game_view(contests.join(caller, id, body.nickname), caller.site.now())


@router.get("/events")
def list_events(caller: Caller) -> Events:
    return Events(now=caller.site.now(), events=list(map(_event, contests.list_events(caller))))


@router.get("/events/{id}")
def show_event(id: str, caller: Caller, page: Page = 1) -> Event:
    (boards, scores), now = contests.show_event(caller, id, page), caller.site.now()
    return Event(
        **dict(_event(boards[0][0])),
        now=now,
        boards=[
            EventBoard(id=contest.terms.id, own_game=summary(game, now) if game else None)
            for contest, game in boards
        ],
        scoreboard=scoreboards.as_json(scores),
    )


@router.get("/events/{id}/csv", response_class=CsvResponse)
@thread_pools.reading
def download_event(id: str, caller: Caller) -> CsvResponse:
    return scoreboards.as_csv(contests.show_event(caller, id, None).scores, f"event-{id}")


def _event(contest: Contest) -> EventSummary:
    terms = contest.terms
    return EventSummary.model_validate(
        {"id": terms.event_id, "title": terms.title, "game": contest.board.position.game}
        | {"opens": terms.opens, "closes": terms.closes}
    )


def _challenge(found: contests.Challenge, player_id: str | None) -> Challenge:
    board, own = found.contest.board, found.own
    return Challenge(
        id=found.contest.terms.id,
        game=board.position.game,
        deal=board.deal,
        grade=board.grade,
        own_game=own.id if own else None,
        helped=found.helped,
        players=found.players,
        rivals=[
            Rival(
                rank=place if rival.state == "won" and place <= contests.RIVALS_SHOWN else None,
                name=rival.name,
                guest=rival.account is None,
                you=rival.player_id == player_id,
                state=rival.state,
                cards_home=rival.cards_home,
                moves=rival.moves,
                seconds=rival.seconds,
                helped=rival.helped,
                replay=found.replay_key(rival),
            )
            for place, rival in enumerate(found.rivals, 1)
        ],
    )


class Named(BaseModel):
    name: str | None
    challenge: str


class Replay(records.Replay):
    rival: Named | None = Field(description="Whose game it is, for a rival in a challenge.")


@router.post("/games/{id}/replay")
def share_replay(id: str, caller: Caller) -> Link:
    """Let anyone with the key watch this game."""
    return Link(key=replays.share(caller, id))


@router.post("/games/{id}/replay/take-back")
def take_replay_back(id: str, caller: Caller) -> Link:
    replays.take_back(caller, id)
    return Link(key=None)


@router.get("/replays/{key}")
@thread_pools.reading
def watch(key: str, caller: Caller) -> Replay:
    whole, rival = replays.watch(caller, key)
    shown, entry = records.replay(whole, caller.site.now()), whole.game.entry
    named = Named(name=rival.name, challenge=entry.terms.id) if rival and entry else None
    return Replay(**dict(shown), rival=named)
