"""A seeded storm of moves and faults, after which the server must hold what the player saw.

The table plays in Chromium against a real server. Python plays along, and each position on the
page is held against its own.
"""

import random
from collections import Counter

from faceup.play import History, first_step, outlook
from faceup.rules import GAMES, SUITS, deal, foundations
from tests.browser.table import BAD_LINE, SEND_NOW, SHOWN, Table
from tests.positions import MemoryLog

LINE_FAULTS = [
    "dropped request",
    "dropped answer",
    "repeated request",
    "late repeat",
    "server error",
]
FAULTS = [*LINE_FAULTS, "reload", "second tab", "closed tab", "offline", "server kill"]
ACTIONS_A_GAME = 80

# The cards can't tell whether a tab has caught up, since play often comes back to a position.
HAS_HEARD = """([{device}, id, actions]) => {
    const {version, log} = device.games.get(id);
    return version + log.length === actions;
}"""


class Game:
    """What the player saw of one game."""

    def __init__(self, variant, number):
        self.steps = MemoryLog([first_step(deal(variant, number))])
        self.history = History(self.steps)
        self.actions = 0

    def piles(self):
        position = self.history.now.position
        columns = {str(n): list(cards) for n, cards in enumerate(position.columns, 1)}
        cells = {f"C{n}": [card] if card else [] for n, card in enumerate(position.cells, 1)}
        homes = {
            f"{SUITS[pile.suit]}F": list(pile.cards)
            for pile in foundations(position)
            if pile.place == "F"
        }
        return columns | cells | homes

    def act(self, dice):
        """Makes a random action, and returns it as it is typed."""
        history, legal = self.history, outlook(self.history.now.position).legal
        self.actions += 1
        if history.can_undo and (not legal or dice.random() < (0.6 if len(legal) < 3 else 0.2)):
            history.undo()
            return "undo"
        if history.can_redo and dice.random() < 0.3:
            history.redo()
            return "redo"
        history.play(move := dice.choice(legal))
        return str(move)

    def record(self):
        played = [str(step.played) for step in self.steps[1:]]
        return {"version": self.actions, "cursor": self.history.cursor, "steps": played}


class Storm:
    """`context` must have the service worker, so that a page loads while the server is away."""

    def __init__(self, context, server, seed, game="freecell"):
        self.context, self.server, self.variant = context, server, GAMES[game]
        self.dice = random.Random(seed)
        self.games, self.faults = {}, Counter()
        context.add_init_script(path=BAD_LINE)
        self.tabs = [Table(context.new_page())]
        self._start_game()
        self.table.page.wait_for_function("navigator.serviceWorker.ready.then(() => true)")

    @property
    def table(self):
        return self.tabs[0]

    def blow(self, count):
        """Each kind of fault comes once in every ten, in a random order."""
        while self.faults.total() < count:
            for fault in self.dice.sample(FAULTS, len(FAULTS))[: count - self.faults.total()]:
                self._play()
                self._cause(fault)
                self.faults[fault] += 1
            if self.game.actions > ACTIONS_A_GAME:
                self._start_game()

    def differences(self):
        """The games that the server does not hold as the player saw them, by id."""
        self.table.sent()
        listed = self.table.call("GET", "/api/games?limit=100")["games"]
        held = {
            game["id"]: self.table.call("GET", f"/api/games/{game['id']}/record") for game in listed
        }
        kept = {id: {key: held[id][key] for key in ("version", "cursor", "steps")} for id in held}
        seen = {id: game.record() for id, game in self.games.items() if game.actions}
        return {
            id: (seen.get(id), kept.get(id)) for id in seen | kept if seen.get(id) != kept.get(id)
        }

    def _start_game(self):
        for tab in self.tabs[1:]:
            tab.stored().page.close()
        del self.tabs[1:]
        number = self.dice.randint(1, 30_000)
        self.table.visit(f"/{self.variant.name}/{number}")
        self.game = self.games[self.table.id] = Game(self.variant, number)

    def _play(self):
        for _ in range(self.dice.randint(1, 3)):
            self.table.type(self.game.act(self.dice))
            assert self.table.page.evaluate(SHOWN) == self.game.piles()

    def _cause(self, fault):
        page = self.table.page
        if fault in LINE_FAULTS:
            page.evaluate("(fault) => line.faults.push(fault)", fault)
            while page.evaluate("line.faults.length"):
                page.evaluate(SEND_NOW)
                self._play()
        elif fault == "reload":
            self._send_sometimes()
            self._reload()
        elif fault in ("second tab", "closed tab"):
            self._change_tab(close=fault == "closed tab")
        elif fault == "offline":
            self.context.set_offline(True)
            self._play_while_away()
            self.context.set_offline(False)
        else:
            page.evaluate(SEND_NOW)
            self.server.kill()
            self._play_while_away()
            self.server.start()

    def _send_sometimes(self):
        """So that a request is under way as the page goes."""
        if self.dice.random() < 0.5:
            self.table.page.evaluate(SEND_NOW)

    def _play_while_away(self):
        self._play()
        if self.dice.random() < 0.5:
            self._reload()
            self._play()

    def _reload(self):
        self.table.stored().page.reload()
        assert self.table.piles() == self.game.piles()

    def _change_tab(self, close):
        self._send_sometimes()
        self.table.stored()
        if len(self.tabs) == 1:
            self.tabs.append(Table(self.context.new_page()).visit(self.table.page.url))
        self.tabs.reverse()
        if close:
            self.tabs.pop().page.close()
        sync = self.table.page.evaluate_handle("faceupModules['sync/index.js']")
        self.table.page.wait_for_function(HAS_HEARD, arg=[sync, self.table.id, self.game.actions])
        assert self.table.page.evaluate(SHOWN) == self.game.piles()
