"""Play through the API, with a TestClient or against a real server."""

import time
from datetime import UTC, datetime

from faceup import Position, coach, write_board
from faceup.play import after, outlook
from tests.positions import ending

DAILY_SECRET = "hush"  # or each database would deal other daily boards
PASSWORD = "plum kettle orbit"
NEARLY_WON = write_board(ending("castle", "KH QH", "KS"))
# Every 3 is under cards that can't move, and a Queen can go from King to King for ever.
ENDLESS = """Foundations: C-2 D-2 H-2 S-2
3C 4C 6C 7C 9C TC KC QH
3D 4D 6D 7D 9D TD KD
3H 4H 6H 7H 9H TH KH
3S 4S 6S 7S 9S TS KS
JC QC 8C 5C
JD QD 8D 5D
JH 8H 5H
JS QS 8S 5S
"""


class Clock:
    def __init__(self):
        self.set("2026-03-28T12:00")

    def set(self, moment):
        self.now = datetime.fromisoformat(moment).replace(tzinfo=UTC).timestamp()

    def __call__(self):
        return self.now


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refused(response, status):
    """The sentence of a refusal."""
    assert response.status_code == status, response.text
    detail = response.json()["detail"]
    assert detail.endswith(".") and detail.isprintable()
    return detail


def sign_up(client, name="Ann"):
    return ok(client.post("/api/accounts", json={"name": name, "password": PASSWORD}))


def log_in(client, name="Ann", password=PASSWORD):
    return client.post("/api/login", json={"name": name, "password": password})


class Game:
    """Plays through sync, and counts its own time, as a table does."""

    def __init__(self, client, view):
        self.client, self.view, self.url = client, view, f"/api/games/{view['id']}"
        self._played_at = self._now()

    @classmethod
    def new(cls, client, game="castle", **options):
        return cls(client, ok(client.post("/api/games", json={"game": game, **options})))

    @classmethod
    def daily(cls, client, path="castle"):
        return cls(client, ok(client.post(f"/api/daily/{path}")))

    def send(self, action, **body):
        """To one of the game's own routes."""
        return self.client.post(
            f"{self.url}/{action}", json={"version": self.view["version"], **body}
        )

    def do(self, action, move=None, step=None):
        spelled = {"moves": move, "restart": "goto 0", "goto": f"goto {step}"}
        return self.play(spelled.get(action, action))

    def play(self, *actions):
        view, waited = self.view, max(self._now() - self._played_at, 0)
        under_way = (view["can_undo"] or view["can_redo"]) and view["status"] != "won"
        seconds = view["seconds"] + waited * under_way
        timed = [{"action": action, "seconds": seconds} for action in actions]
        batch = {"id": view["id"], "version": view["version"], "actions": timed}
        assert ok(self.client.post("/api/sync", json={"game": batch}))["game"]["outcome"] == "saved"
        self._played_at = self._now()
        self.reload()
        return self

    def _now(self):
        return self.client.app.state.site.now() if hasattr(self.client, "app") else time.time()

    def move(self, move=None):
        return self.do("moves", move=move or self.view["legal"][0])

    def ask(self, question, **body):
        return ok(self.client.post(f"{self.url}/{question}", json=body or None))

    def reload(self):
        self.view = ok(self.client.get(self.url))
        return self.view

    @property
    def position(self):
        aces, kings = (
            tuple(len(pile["cards"]) for pile in self.view["foundations"] if pile["place"] == place)
            for place in "FK"
        )
        columns = tuple(map(tuple, self.view["columns"]))
        cells = tuple(self.view["cells"])
        return Position(self.view["game"], columns, aces, kings or (0, 0, 0, 0), cells=cells)

    def bring_to_the_finish(self):
        """Without the server's help."""
        position, line = self.position, []
        for move in coach.advise(position).plan.moves:
            if outlook(position).can_finish:
                break
            position = after(position, move)
            line.append(str(move))
        return self.play(*line)

    def win(self):
        return self.bring_to_the_finish().do("finish")


class ProgramsGame(Game):
    """Plays through the routes that take one move at a time."""

    def do(self, action, **body):
        self.view = ok(self.send(action, **body))
        return self

    def play(self, *moves):
        for move in moves:
            self.move(move)
        return self


def without_clock(view):
    return {key: value for key, value in view.items() if key not in ("seconds", "clock_runs_for")}
