"""What the functions of `site.solo` stand on at the server: the database and the solver's pool."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from faceup import coach
from faceup.coach import Json
from faceup.play import Plan
from faceup.site.model.attempts import Attempt, Rating
from faceup.site.model.errors import NotFoundError, UnavailableError
from faceup.site.model.games import Win
from faceup.site.model.mistakes import Mistake
from faceup.site.model.settings import holds_cards_back
from faceup.site.model.statistics import PlayedGame
from faceup.site.services import help, saved
from faceup.site.services.caller import Caller
from faceup.site.services.identity import logins
from faceup.site.services.throttle import Cost
from faceup.site.solo import KeptGame, Rater
from faceup.site.store import attempts, games, mistakes, players, steps


@dataclass
class SiteKeeper:
    caller: Caller

    @property
    def alone(self) -> bool:
        return holds_cards_back(self.caller.player)

    def now(self) -> float:
        return self.caller.site.now()

    def ask(self, question: Json, cost: Cost = "search") -> Json:
        """Ask within the caller's rate, and only while they wait for the answer."""
        caller, site = self.caller, self.caller.site
        end = time.monotonic() + (coach.DEAL_SECONDS if question["ask"] == "deals" else math.inf)

        def check() -> None:
            if caller.has_left or site.stopping.is_set():
                raise UnavailableError("stopping")
            if time.monotonic() > end:
                raise UnavailableError("no_deal_in_time")

        caller.charge(cost)
        return site.solver.run(caller.id or caller.address, lambda: coach.ask(question), check)

    def game(self, id: str, step: int | None, looking_back: int = 0) -> KeptGame:
        with self.caller.reading() as transaction:
            game, last = saved.at(transaction, saved.owned(transaction, self.caller.id, id), step)
            number = game.cursor if step is None else step
            earlier = steps.between(transaction, id, max(number - looking_back, 0), number - 1)
            plan = games.plan_of(transaction, game)
        return KeptGame(
            game.version, [*earlier, last], plan, game.win, game.helped, bool(game.deal)
        )

    def note_help(self, id: str, plan: Plan | None) -> None:
        # On disk before the answer leaves, so no win can use the help and miss the mark.
        with self.caller.writing() as transaction:
            stored = saved.owned(transaction, self.caller.id, id, lock=True)
            help.give(transaction, stored, self.now())
            if plan:
                games.keep_plan(transaction, stored, plan)

    def keep_par(self, id: str, win: Win) -> None:
        with self.caller.writing() as transaction:
            stored = saved.owned(transaction, self.caller.id, id, lock=True)
            if stored.win and not stored.win.par_proved:  # another tab may have asked too
                with_par = replace(stored.win, par=win.par, par_proved=win.par_proved)
                games.save(transaction, stored._replace(win=with_par), stored)

    def results(self, game: str | None) -> list[PlayedGame]:
        self.caller.charge("reading")
        with self.caller.reading() as transaction:
            return games.results(transaction, self.caller.id, game)

    def attempts(self) -> list[Attempt]:
        with self.caller.reading() as transaction:
            return attempts.of(transaction, self.caller.id)

    def puzzle_ratings(self, game: str) -> dict[str, float]:
        with self.caller.reading() as transaction:
            return attempts.ratings(transaction, game)

    def rate_first_attempt(
        self, game: str, id: str, unplayed: Rating, rate: Rater
    ) -> list[Attempt]:
        if self.caller.player is None:
            self.caller.charge("new game")
        with logins.writing(self.caller) as (transaction, player):
            players.lock(transaction, player.id)
            earlier = attempts.of(transaction, player.id)
            if any((each.variant, each.puzzle) == (game, id) for each in earlier):
                return earlier
            first, rating = rate(earlier, attempts.lock_rating(transaction, game, id, unplayed))
            attempts.add(transaction, player.id, [first])
            attempts.save_rating(transaction, game, id, rating)
        return [*earlier, first]

    def mistakes(self) -> list[Mistake]:
        with self.caller.reading() as transaction:
            return mistakes.of(transaction, self.caller.id)

    def keep_mistake(self, mistake: Mistake) -> None:
        with logins.writing(self.caller) as (transaction, player):
            mistakes.keep(transaction, player.id, mistake)

    def change_mistake(self, id: str, change: Callable[[Mistake], Mistake]) -> Mistake:
        with self.caller.writing() as transaction:
            stored = mistakes.find(transaction, self.caller.id, id, lock=True)
            if stored is None:
                raise NotFoundError("no_such_mistake")
            mistakes.save(transaction, self.caller.id, changed := change(stored))
        return changed
