"""The table as a player meets it: through real pointer and key events."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.boards import board

BAD_LINE = Path(__file__).with_name("bad_line.js")

PILE_ID = """({dataset: is}) => is.column ?? is.foundation
    ?? (is.cell ? `C${is.cell}` : `R${is.reserve}`)"""

SHOWN = f"""() => Object.fromEntries([...document.querySelectorAll("#board .pile")].map((pile) => [
    ({PILE_ID})(pile),
    [...pile.querySelectorAll("[data-card]")].map((card) => card.dataset.card),
]))"""

AT_REST = """() => document.querySelector("#game:not(.waiting) [data-card]")
    && document.querySelector("#board").getAnimations({subtree: true}).length === 0
    && new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(true))))"""

# The table sends as soon as the browser says that it is online, so a test need not wait 5 s.
SEND_NOW = """() => dispatchEvent(new Event("online"))"""

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""

WOULD_WARN = """() => !dispatchEvent(new Event("beforeunload", {cancelable: true}))"""

# The middle of what shows of a card's index, or of an empty pile's slot.
POINT_ON = """(selector) => {
    const part = document.querySelector(selector);
    const box = (part.querySelector(".index .rank") ?? part).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""


def pile_of(move):
    """The id of the pile that a move ends on; "C" is the leftmost free cell."""
    card, place = move.split(":")
    return card[1] + place if place in "FK" else place


def piles_in(view):
    columns = {str(index): cards for index, cards in enumerate(view["columns"], 1)}
    cells = {f"C{index}": [card] if card else [] for index, card in enumerate(view["cells"], 1)}
    homes = {
        home["suit"] + home["place"] if home["suit"] else "hole": home["cards"]
        for home in view["foundations"]
    }
    return columns | cells | homes


class Table:
    def __init__(self, page):
        self.page = page
        self.status = page.get_by_role("status")
        self.unsent = page.locator("#unsent")
        self.notices = page.locator("#notices")
        self._touches = None

    def open(self, game, cards=None, *, deal=None, **settings):
        """Opens a numbered deal, or a board in the form that `boards.board` reads."""
        if settings:
            self.call("PATCH", "/api/settings", settings)
        if deal:
            self.call("POST", "/api/games", {"game": game, "deal": deal, "resume": True})
            return self.visit(f"/{game}/{deal}")
        made = self.call("POST", "/api/games", {"game": game, "board": board(game, cards)})
        return self.visit(f"/{game}?id={made['id']}")

    def visit(self, path):
        self.page.goto(path)
        return self.rest()

    def reload(self):
        """Reloads, and waits for what the server says of the game."""
        with self.page.expect_response("**/api/table/*") as answer:
            self.page.reload()
        answer.value.finished()
        return self.rest()

    def rest(self):
        """Waits until the table has loaded and the cards lie still."""
        self.page.wait_for_function(AT_REST)
        return self

    def sent(self):
        """Waits until the server has every move and setting."""
        if self.unsent.get_attribute("data-state") != "sent":
            self.page.evaluate(SEND_NOW)
            expect(self.unsent).to_be_hidden()
        return self

    def stored(self):
        """Waits as a player who heeds the warning on leaving would."""
        self.page.wait_for_function(f"() => !({WOULD_WARN})()")
        return self

    def set_hidden(self, hidden):
        self.page.evaluate(SET_HIDDEN, hidden)

    # The server, behind the page's back

    def call(self, method, path, body=None):
        answer = self.page.request.fetch(path, method=method, data=body)
        assert answer.ok, answer.text()
        return answer.json()

    @property
    def id(self):
        return self.page.locator("#game[data-id]").get_attribute("data-id")

    @property
    def route(self):
        return f"/api/games/{self.sent().id}"

    def view(self):
        return self.call("GET", self.route)

    def ask(self, question):
        return self.call("POST", f"{self.route}/{question}")

    def play_elsewhere(self, *moves):
        route, view = self.route, self.view()
        for move in moves:
            view = self.call("POST", f"{route}/moves", {"move": move, "version": view["version"]})

    def on_bad_line(self):
        """Until the next page load. `bad_line.js` says what `line` can then do."""
        self.page.evaluate(BAD_LINE.read_text())
        return self

    def hold_answers(self, part=""):
        self.page.evaluate("(part) => { line.held = part }", part)

    def release_answers(self):
        self.page.wait_for_function("() => line.waiting.length > 0")
        self.page.evaluate("line.release()")

    # What the page shows

    def card(self, card):
        return self.page.locator(f'[data-card="{card}"]')

    def pile(self, pile):
        return self.page.locator(self._pile_selector(pile))

    def piles(self):
        return self.rest().page.evaluate(SHOWN)

    def marked(self, mark):
        return sorted(
            self.page.locator(f"#board .{mark}").evaluate_all(
                f"(all) => all.map((part) => part.dataset.card ?? ({PILE_ID})(part))"
            )
        )

    def expect_card(self, card, pile):
        expect(self.pile(pile).locator(f'[data-card="{card}"]')).to_be_visible()

    def expect_said(self, text):
        expect(self.page.locator("#message")).to_contain_text(text)

    def expect_won(self):
        expect(self.page.get_by_role("heading", name="You won!")).to_be_visible()
        assert self.view()["status"] == "won"

    def assert_shows_the_servers_cards(self):
        piles, view = self.piles(), self.view()
        reserve = [card for pile in list(piles) if pile[0] == "R" for card in piles.pop(pile)]
        assert (piles, reserve) == (piles_in(view), view["reserve"])
        assert self.page.locator("[data-card]").count() == 52
        astray = self.page.evaluate(
            """() => [...document.querySelectorAll("[data-card]")].filter((card) => {
                const [it, pile] = [card, card.parentElement].map((e) => e.getBoundingClientRect());
                return card.matches(".carried") || it.left < pile.left - 2 || it.top < pile.top - 2
                    || it.right > pile.right + 2 || it.bottom > pile.bottom + 2;
            }).map((card) => card.dataset.card)"""
        )
        assert astray == []

    # The player's hand

    def at(self, card):
        return self.page.evaluate(POINT_ON, f'[data-card="{card}"]')

    def on(self, pile):
        return self.page.evaluate(POINT_ON, f"{self._pile_selector(pile)} > :last-child")

    def click(self, card):
        self.page.mouse.click(*self.at(card))

    def tap(self, point):
        self.page.touchscreen.tap(*point)

    def lift(self, move):
        """Drags a card over a pile, and holds it there."""
        start, end = self.at(move[:2]), self.on(pile_of(move))
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end)

    def type(self, line):
        self.page.locator("#typed input").fill(line)
        self.press("Enter")

    def drag(self, move):
        self.lift(move)
        self.page.mouse.up()

    def touch(self, phase, *points):
        """Real touch events. `points` are the fingers that are down, the first finger first."""
        self._touches = self._touches or self.page.context.new_cdp_session(self.page)
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self._touches.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": fingers})

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def tool(self, name):
        self.page.locator(".tools").get_by_role("button", name=name, exact=True).click(force=True)

    def offered(self, name):
        return self.status.get_by_role("button", name=name, exact=True)

    def choose(self, menu, name, role="button"):
        """Opens a menu and clicks one thing in it."""
        self.tool(menu)
        dialog = self.page.get_by_role("dialog")
        wanted = {"name": re.compile(f"^{name}")}
        inside = self.page.get_by_role(role, **wanted, include_hidden=True)
        for fold in dialog.locator("details:not([open])", has=inside).all():
            fold.locator("summary").click()
        dialog.get_by_role(role, **wanted).click()
        if role in ("switch", "radio"):
            dialog.get_by_role("button", name="Close").click()

    def hinted(self):
        """The move that the cards show, once a hint has come and been pressed on to its move."""
        expect(self.status).to_contain_text(re.compile("Hint:|Hint again"))
        while "Hint:" not in self.status.inner_text():
            self.page.locator(".tools [data-action=hint]").dispatch_event("click")
        return self.page.evaluate(
            """() => {
                const {column, foundation} = document.querySelector(".hint-target").dataset;
                const {card} = document.querySelector(".hinted").dataset;
                return `${card}:${column ?? foundation?.replace("hole", "F").at(-1) ?? "C"}`;
            }"""
        )

    def follow_hints(self, play, *, ask=None, finish=None):
        """Plays hinted moves until the game is won, finishing as soon as that is offered."""
        seen = set()
        while True:
            piles = self.piles()
            if not any(cards for pile, cards in piles.items() if pile[-1].isdigit()):
                return expect(self.page.get_by_role("heading", name="You won!")).to_be_visible()
            assert str(piles) not in seen, "the hints went round in a circle"
            seen.add(str(piles))
            if self.page.locator("#offers [data-action=finish]").is_visible():
                (finish or self.offered("Auto-finish").click)()
            else:
                ask() if ask else self.press("h")
                play(self.hinted())

    @staticmethod
    def _pile_selector(pile):
        pile = str(pile)
        if pile == "C":
            return "[data-cell]:not(:has([data-card]))"
        if pile[0] == "C" and pile[1].isdigit():
            return f'[data-cell="{pile[1:]}"]'
        if pile[1:] == "F":
            return f':is([data-foundation="{pile}"], [data-foundation="hole"])'
        return f'[data-{"column" if pile.isdigit() else "foundation"}="{pile}"]'
