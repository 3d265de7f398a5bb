"""A game for a program that knows no rules: the position, with all that can be done in it."""

from datetime import date

from pydantic import BaseModel, Field

from faceup.play import Status, Step, outlook
from faceup.rules import SUITS, HomePlace, foundations, variant_named
from faceup.site.model.boards import Grade
from faceup.site.model.contests import Kind
from faceup.site.model.games import Game
from faceup.site.services.saved import GameAt


class FoundationView(BaseModel):
    suit: str | None = Field(description="Null for a hole.")
    place: HomePlace
    cards: list[str]
    next: str | None


class StepView(BaseModel):
    step: int
    moves: int
    columns: list[list[str]]
    cells: list[str | None]
    reserve: list[str]
    foundations: list[FoundationView]
    legal: list[str]
    taps: dict[str, str]
    last_move: str | None
    followers: list[str]
    status: Status
    leads_nowhere: bool
    can_finish: bool
    descending: bool


class ContestMark(BaseModel):
    id: str
    kind: Kind
    event: str | None
    title: str | None = Field(description="Its event's.")
    ranked: bool = Field(description="A win from now on would be a result in it.")
    deadline: float | None = Field(description="What the game's clock will show at the close.")
    server_clock: bool = Field(description="The clock is the server's, and never stops.")


class Described(BaseModel):
    id: str
    game: str
    deal: str | None
    daily_date: date | None
    imported: bool
    grade: Grade | None
    helped: bool
    ranked: bool | None = Field(description="For a contest's board that is won: did the win count?")
    contest: ContestMark | None
    replay: str | None = Field(description="The key of its replay link, if it has one.")
    copy_of: str | None = Field(description="The game that it is a copy of, and counts as.")


class View(StepView, Described):
    version: int
    seconds: float
    clock_runs_for: float | None
    can_undo: bool
    can_redo: bool


class Summary(Described):
    """A game in a list. A won game has the moves, time and date of its first win."""

    title: str
    won: bool
    moves: int
    seconds: float
    updated: float


def step_view(number: int, step: Step) -> StepView:
    position, ahead = step.position, outlook(step.position)
    return StepView(
        step=number,
        moves=step.moves,
        columns=[list(column) for column in position.columns],
        cells=list(position.cells),
        reserve=list(position.reserve),
        foundations=[
            FoundationView(
                suit=None if suit is None else SUITS[suit],
                place=place,
                cards=list(cards),
                next=needs[0] if needs and suit is not None else None,
            )
            for suit, place, cards, needs in foundations(position)
        ],
        legal=list(map(str, ahead.legal)),
        taps={card: str(move) for card, move in ahead.taps.items()},
        last_move=step.played and str(step.played),
        followers=list(map(str, step.followers)),
        status=ahead.status,
        leads_nowhere=ahead.leads_nowhere,
        can_finish=ahead.can_finish,
        descending=ahead.descending,
    )


def game_view(current: GameAt, now: float) -> View:
    game, step = current
    seconds, runs_for = game.clock(now)
    return View(
        **dict(described(game, now)),
        **dict(step_view(game.cursor, step)),
        version=game.version,
        seconds=round(seconds, 3),
        clock_runs_for=runs_for,
        can_undo=game.cursor > 0,
        can_redo=game.cursor + 1 < game.length,
    )


def summary(game: Game, now: float) -> Summary:
    result = game.win or game
    return Summary(
        **dict(described(game, now)),
        title=variant_named(game.variant).title,
        won=game.win is not None,
        moves=result.moves,
        seconds=round(result.seconds, 3),
        updated=game.win.at if game.win else game.updated,
    )


def described(game: Game, now: float) -> Described:
    return Described(
        id=game.id,
        game=game.variant,
        deal=game.shown_deal(now),
        daily_date=game.day,
        imported=game.deal is None,
        grade=game.grade,
        helped=(game.win or game).helped,
        ranked=game.won_in_time if game.entry and game.win else None,
        contest=contest_mark(game, now),
        replay=game.replay_key,
        copy_of=game.copy_of,
    )


def contest_mark(game: Game, now: float) -> ContestMark | None:
    if game.entry is None:
        return None
    terms, server_clock = game.entry.terms, game.is_timed_by_server(now)
    closes = terms.closes if server_clock else None
    return ContestMark(
        id=terms.id,
        kind=terms.kind,
        event=terms.event_id,
        title=terms.title,
        ranked=game.is_ranked(now),
        deadline=closes and round(game.seconds + closes - game.updated, 3),
        server_clock=server_clock,
    )
