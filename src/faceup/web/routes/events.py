"""A host's events and their tables."""

from fastapi import APIRouter
from pydantic import BaseModel

from faceup.site.model.contests import Contest
from faceup.site.services import events
from faceup.web import scoreboards, thread_pools
from faceup.web.dependencies import Visitor
from faceup.web.scoreboards import CsvResponse, Page, Scoreboard
from faceup.web.views import Summary, summary

router = APIRouter(tags=["contests"])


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


@router.get("/events")
def list_events(caller: Visitor) -> Events:
    return Events(now=caller.site.now(), events=list(map(_event, events.list_events(caller))))


@router.get("/events/{id}")
def show_event(id: str, caller: Visitor, page: Page = 1) -> Event:
    (boards, scores), now = events.show_event(caller, id, page), caller.site.now()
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
def download_event(id: str, caller: Visitor) -> CsvResponse:
    return scoreboards.as_csv(events.show_event(caller, id, None).scores, f"event-{id}")


def _event(contest: Contest) -> EventSummary:
    terms = contest.terms
    return EventSummary.model_validate(
        {"id": terms.event_id, "title": contest.title, "game": contest.board.position.game}
        | {"opens": terms.opens, "closes": terms.closes}
    )
