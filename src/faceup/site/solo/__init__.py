"""All that one player does with the coach, written once for the server and for the browser.

A function here takes a `Keeper` and a request's parameters, and gives the body of its answer.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol

from faceup.coach import Json
from faceup.play import Plan, Step
from faceup.site.model.attempts import Attempt, Rating
from faceup.site.model.games import Win
from faceup.site.model.mistakes import Mistake
from faceup.site.model.statistics import PlayedGame

Rater = Callable[[list[Attempt], Rating], tuple[Attempt, Rating]]
"""From a player's attempts and a puzzle's rating to the next attempt and the puzzle's new one."""


class KeptGame(NamedTuple):
    version: int
    steps: list[Step]
    """Up to the one that is asked about."""
    plan: Plan | None
    win: Win | None
    helped: bool
    is_dealt: bool


class Keeper(Protocol):
    """Keeps one player's things and runs their searches: the site's database, or their device."""

    @property
    def alone(self) -> bool:
        """Has the player turned off safe cards going up by themselves?"""

    def now(self) -> float: ...

    def ask(self, question: Json, cost: Literal["search", "deals", "estimate"] = "search") -> Json:
        """Put a question to `coach.ask`, when there is room for it."""

    def game(self, id: str, step: int | None, looking_back: int = 0) -> KeptGame:
        """Find a game at a step, by default the current one, with so many steps before it."""

    def note_help(self, id: str, plan: Plan | None) -> None:
        """Mark a game as helped, and keep any new plan with it."""

    def keep_par(self, id: str, win: Win) -> None:
        """Keep the par that has been found for a game's win."""

    def results(self, game: str | None) -> list[PlayedGame]:
        """List the games of a variant, or of all, that count in the statistics."""

    def attempts(self) -> list[Attempt]: ...

    def puzzle_ratings(self, game: str) -> dict[str, float]:
        """Give the ratings that play has changed."""

    def rate_first_attempt(
        self, game: str, id: str, unplayed: Rating, rate: Rater
    ) -> list[Attempt]:
        """Keep an attempt at a puzzle unless there is one, and give all the player's attempts."""

    def mistakes(self) -> list[Mistake]: ...

    def keep_mistake(self, mistake: Mistake) -> None:
        """Keep it, unless the player has it already."""

    def change_mistake(self, id: str, change: Callable[[Mistake], Mistake]) -> Mistake: ...
