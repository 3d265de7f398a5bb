"""What the functions of `site.solo` stand on in a browser: the values in the device's store."""

import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from typing import Any

from faceup import coach
from faceup.coach import Json
from faceup.play import FINISH, Plan, Played, Step, first_step, next_step
from faceup.play.counting import column_moves
from faceup.problems import InputError
from faceup.rules import position_json, read_move, read_position
from faceup.site.model.attempts import Attempt, Rating
from faceup.site.model.errors import NotFoundError, UnavailableError
from faceup.site.model.games import Win
from faceup.site.model.mistakes import Mistake
from faceup.site.model.statistics import PlayedGame, with_copies_merged
from faceup.site.solo import KeptGame, Rater
from faceup.solver import checkpoint

_DEAL_SECONDS = 3 * coach.DEAL_SECONDS
"""A phone is slower than a server, and keeps nobody else waiting."""


class DeviceKeeper:
    """It lasts as long as its page, which owns the games. What it keeps goes in `changes`."""

    def __init__(self, read: Callable[[str], list[Any]], memory: int) -> None:
        """`read` lists the stored values whose keys begin with a text."""
        self.read, self._memory = read, memory
        self.changes: Json = {}
        self.alone = False
        self._plans: dict[str, Plan] = {}
        self._replayed: tuple[object, list[str], list[Step]] = (None, [], [])

    def now(self) -> float:
        return time.time()

    def ask(self, question: Json, cost: str = "search") -> Json:
        end = time.monotonic() + _DEAL_SECONDS

        def check() -> None:
            if time.monotonic() > end:
                raise UnavailableError("no_deal_in_time")

        before = checkpoint.set(check)
        try:
            return coach.ask({"budget": {"memory": self._memory}} | question)
        finally:
            checkpoint.reset(before)

    def game(self, id: str, step: int | None, looking_back: int = 0) -> KeptGame:
        saved = next((each for each in self.read(f"game/{id}") if each["id"] == id), None)
        if saved is None:
            raise NotFoundError("no_such_saved_game")
        number = saved["cursor"] if step is None else step
        if not 0 <= number <= len(saved["steps"]):
            raise InputError("no_such_step", step=number)
        win = _win(saved, self.read(f"par/{id}"))
        if win and win.par is None:
            line = saved.get("winning_line") or saved["steps"]
            win = replace(win, column_moves=column_moves(self._steps(saved, line)))
        steps = self._steps(saved, saved["steps"][:number])[max(number - looking_back, 0) :]
        version = saved["version"] + len(saved["log"])
        return KeptGame(
            version, steps, self._plans.get(id), win, saved["helped"], bool(saved["deal"])
        )

    def note_help(self, id: str, plan: Plan | None) -> None:
        """Keep the plan. The table logs the help, as it does for all that is found offline."""
        if plan:
            self._plans[id] = plan

    def keep_par(self, id: str, win: Win) -> None:
        kept = {"column_moves": win.column_moves, "par": win.par, "par_proved": win.par_proved}
        self.changes[f"par/{id}"] = {"id": id, **kept}

    def results(self, game: str | None) -> list[PlayedGame]:
        pars = {each["id"]: [each] for each in self.read("par/")}
        return with_copies_merged(
            PlayedGame(
                began=saved["began"],
                win=_win(saved, pars.get(saved["id"], [])),
                game_id=saved["id"],
                grade=saved["grade"],
                copy_of=saved.get("copy_of"),
                variant=saved["game"],
            )
            for saved in self.read("game/")
            if game in (None, saved["game"]) and saved["deal"] and saved.get("began")
        )

    def attempts(self) -> list[Attempt]:
        kept = sorted(self.read("attempt/"), key=lambda each: (each["at"], each["number"]))
        ratings = ("against", "rating")
        return [Attempt(**each | {name: Rating(*each[name]) for name in ratings}) for each in kept]

    def puzzle_ratings(self, game: str) -> dict[str, float]:
        return {}  # only other players' attempts would change them

    def rate_first_attempt(
        self, game: str, id: str, unplayed: Rating, rate: Rater
    ) -> list[Attempt]:
        earlier, key = self.attempts(), f"attempt/{game}/{id}"
        if self.read(key):
            return earlier
        first, _ = rate(earlier, unplayed)
        self.changes[key] = asdict(first)
        return [*earlier, first]

    def mistakes(self) -> list[Mistake]:
        return sorted(map(_mistake, self.read("mistake/")), key=lambda each: (each.made, each.id))

    def keep_mistake(self, mistake: Mistake) -> None:
        if not self.read(f"mistake/{mistake.id}"):
            self._save_mistake(mistake)

    def change_mistake(self, id: str, change: Callable[[Mistake], Mistake]) -> Mistake:
        stored = next((each for each in self.mistakes() if each.id == id), None)
        if stored is None:
            raise NotFoundError("no_such_mistake")
        self._save_mistake(changed := change(stored))
        return changed

    def _save_mistake(self, mistake: Mistake) -> None:
        board = {"game": mistake.position.game, "position": position_json(mistake.position)}
        self.changes[f"mistake/{mistake.id}"] = asdict(mistake) | board

    def _steps(self, saved: Json, actions: Sequence[str]) -> list[Step]:
        """Play a game's actions, as far as the last call has not played the same."""
        key, played, steps = self._replayed
        if key != (start := [saved["game"], saved["start"], saved["alone"]]):
            dealt = read_position(saved["game"], saved["start"])
            played, steps = [], [first_step(dealt, alone=saved["alone"])]
        for number, action in enumerate(actions):
            if played[number : number + 1] != [action]:
                move, _, alone = action.partition(" ")
                made: Played = FINISH if move == FINISH else read_move(move)
                steps[number + 1 :] = [next_step(steps[number], made, alone=bool(alone))]
                played[number:] = [action]
        self._replayed = start, played, steps
        return steps[: len(actions) + 1]


def _win(saved: Json, par: list[Json]) -> Win | None:
    """Read a game's win. Its length as par is counted is 0 until par has been asked for."""
    if not (win := saved["win"]):
        return None
    at = saved.get("won_at") or saved["updated"]
    known = {name: value for each in par for name, value in each.items() if name != "id"}
    return replace(Win(at, win["moves"], win["seconds"], win["helped"], 0), **known)


def _mistake(kept: Json) -> Mistake:
    kept["position"] = read_position(kept.pop("game"), kept["position"])
    return Mistake(**kept)
