"""The table in each of the three browser engines, with real pointer events."""

import httpx2
import pytest
from selenium.common import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.boards import SHORT, board
from tests.browser.table import POINT_ON, SHOWN, pile_of
from tests.clients import ok
from tests.cross_browser.engines import ENGINES
from tests.shortcuts import ForkedServer
from tests.static.hosts import ENGINE_IS_KEPT

AT_REST = """() => document.querySelector("#board [data-card]")
    && document.querySelector("#board").getAnimations({subtree: true}).length === 0"""
# What Firefox sends when a screen reader activates something: no pointer events, and a count of 1.
ACTIVATE = """(selector) => document.querySelector(selector)
    .dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1}))"""
LISTS_A_GAME = """() => !window.isAsItWasLeft && document.querySelector("#resume a") !== null"""
ONE_WIN_IS_SAVED = """async () => {
    const {games} = await (await fetch("/api/games")).json();
    return games.length === 1 && games[0].won;
}"""
PRESS = """(action) => document.querySelector(`[data-action=${action}]`).click()"""

# `tests/browser` does as much in Chromium, but Playwright turns its cache for Back off.
beside_chromium = pytest.mark.parametrize("window", ["firefox", "webkit"], indirect=True)


def says(text):
    return f"() => document.body.innerText.includes({text!r})"


class Window:
    def __init__(self, driver):
        self.driver = driver

    def run(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def wait_for(self, function):
        """A script that meets a page as it is replaced fails, and is run again."""
        WebDriverWait(self, 90, 0.05, [WebDriverException]).until(
            lambda _: self.run(function), function
        )

    def reload(self):
        """Not the driver's own `refresh`, which in Firefox goes round the service worker."""
        self.run("() => { window.isAsItWasLeft = true; setTimeout(() => location.reload()) }")
        self.wait_for("() => !window.isAsItWasLeft")

    def piles(self):
        self.wait_for(AT_REST)
        return self.run(SHOWN)

    def play(self, moves):
        """Drags each card to its place, unless it has gone there by itself."""
        for move in moves:
            card, pile = move[:2], pile_of(move)
            ends = f'[data-card="{card}"]', f"{selector_of(pile)} > :last-child"
            for _ in range(3):
                if card in self.piles()[pile] or self._drag(*ends):
                    break
            assert card in self.piles()[pile], move

    def _drag(self, *selectors):
        """Whether the driver says that it made the drag."""
        start, end = (self.run(POINT_ON, selector) for selector in selectors)
        actions = ActionBuilder(self.driver, duration=0)
        mouse = actions.pointer_action
        mouse.move_to_location(*start).pointer_down().move_to_location(*end).pointer_up()
        try:
            actions.perform()
        except WebDriverException:
            # WebKit's driver can fail with no message, before or after it acts.
            actions.clear_actions()
            return False
        return True


def selector_of(pile):
    return f'[data-{"column" if pile.isdigit() else "foundation"}="{pile}"]'


@pytest.fixture(scope="module", params=ENGINES)
def window(request, tmp_path_factory):
    with ENGINES[request.param](tmp_path_factory.mktemp(request.param)) as driver:
        driver.set_window_size(1200, 900)
        yield Window(driver)


@pytest.fixture
def server(tmp_path):
    """A new port, so the browser has kept nothing for it."""
    with ForkedServer(f"sqlite:///{tmp_path}/faceup.db") as started:
        yield started


@pytest.fixture
def short_game(server):
    """The address of a board that is nearly won, and a line that wins it."""
    asked = {"game": "castle", "board": board("castle", SHORT)}
    solved = ok(httpx2.post(f"{server.url}/api/boards/solve", json=asked, trust_env=False))
    return f"{server.url}/castle?board={solved['code']}", solved["moves"]


@beside_chromium
def test_a_game_is_won_with_part_of_it_offline(window, server, short_game):
    address, line = short_game
    window.driver.get(address)
    window.play(line[:3])
    window.wait_for("() => navigator.serviceWorker.controller !== null")

    server.kill()
    window.play(line[3:7])
    before = window.piles()
    window.reload()
    assert window.piles() == before
    window.play(line[7:10])
    before = window.piles()
    window.driver.get(server.url)
    window.wait_for(LISTS_A_GAME)
    window.run("""() => document.querySelector("#resume a").click()""")
    assert window.piles() == before

    server.start()
    window.play(line[10:])
    window.wait_for(says("You won!"))
    window.wait_for(ONE_WIN_IS_SAVED)


@beside_chromium
def test_a_screen_reader_can_activate_a_card_and_then_its_place(window, short_game):
    address, [move, *_] = short_game
    card, pile = move[:2], pile_of(move)
    window.driver.get(address)
    assert card not in window.piles()[pile]
    window.run(ACTIVATE, f'[data-card="{card}"]')
    window.run(ACTIVATE, f"{selector_of(pile)} > :last-child")
    assert card in window.piles()[pile]


def test_back_does_not_show_a_stale_home_page(window, server, short_game):
    address, line = short_game
    window.driver.get(server.url)
    window.run("() => { window.isAsItWasLeft = true }")
    window.driver.get(address)
    window.play(line[:1])
    window.driver.back()
    window.wait_for(LISTS_A_GAME)


@beside_chromium
def test_the_static_edition_plays_and_coaches_offline_under_a_path(window, host):
    window.driver.get(f"{host.root}castle/?deal=6")
    window.play(["6S:2"])
    window.wait_for(ENGINE_IS_KEPT)
    before = window.piles()

    host.is_away = True
    window.reload()
    assert window.piles() == before
    window.run(PRESS, "hint")
    window.wait_for(says("This position is lost"))
    window.run(PRESS, "why")
    window.wait_for(says("7 of diamonds"))

    window.run("(to) => { location.href = to }", f"{host.root}de/fortress/?deal=3")
    window.wait_for(says("Verteilung 3"))
    assert sum(map(len, window.piles().values())) == 52
