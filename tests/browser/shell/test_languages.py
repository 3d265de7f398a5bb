"""One .po file is enough for the pages, the scripts and the API to speak a language."""

from playwright.sync_api import expect

from tests.browser.boards import board
from tests.browser.table import Table

RUSSIAN = r"""
msgid ""
msgstr ""
"Language: ru\n"
"Content-Type: text/plain; charset=utf-8\n"

msgid "Statistics"
msgstr "Статистика"

msgid "Log in"
msgstr "Войти"

msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] "{count} ход"
msgstr[1] "{count} хода"
msgstr[2] "{count} ходов"

msgid "Queen of {suit:suit}"
msgstr "дама {suit:suit.gen} | ins: дамой {suit:suit.gen} | ending: а"

msgid "King of {suit:suit}"
msgstr "король {suit:suit.gen} | ins: королём {suit:suit.gen} | ending:"

msgid "spades"
msgstr "пики | gen: пик"

msgid "The {card:card} is covered by the {cover:card}."
msgstr "{card:card} закрыт{card:card.ending} {cover:card.ins}."

msgctxt "a move's place"
msgid "home"
msgstr "в дом"

msgid "There is no move to undo."
msgstr "Отменять нечего."
"""

WORDS = """async () => {
    const {_, ngettext, pgettext, sentence} = await faceupModules["text/gettext.js"];
    return [
        ...[1, 3, 11, 21].map((count) => ngettext("{count} move", "{count} moves", count)),
        sentence("nothing_to_undo"),
        sentence("card_is_covered", {card: "QS", cover: "KS"}),
        sentence("card_is_covered", {card: "KS", cover: "QS"}),
        _("The server can't be reached."),
        pgettext("a move's place", "home"),
        _("home"),
    ];
}"""


def test_a_visit_gets_the_browsers_language_and_no_other(release, new_page):
    release.write("locales/ru.po", RUSSIAN)
    release.write("locales/ar.po", "")
    with release.server as server:
        page = new_page(url=server.url, locale="ru-RU", worker=True, failed_requests=True)
        page.goto("/")
        asked = {"game": "castle", "board": board("castle", "QS KS")}
        game = page.request.post("/api/games", data=asked).json()
        refusal = page.request.post(
            f"/api/games/{game['id']}/moves",
            data={"move": "QS:F", "version": game["version"]},
            headers={"Accept-Language": "tlh, ru-RU;q=0.9, en;q=0.8"},
        )
        assert refusal.json()["detail"] == "дама пик закрыта королём пик."
        arabic = page.request.get("/", headers={"Accept-Language": "ar"}).text()
        assert '<html lang="ar" dir="rtl"' in arabic
        assert "locales/ru.js" not in arabic
        english = page.request.get("/", headers={"Accept-Language": "en-US,ru;q=0.5"}).text()
        assert '<html lang="en" dir="ltr"' in english
        assert "locales/" not in english
        page.wait_for_function("() => navigator.serviceWorker.controller")

    page.reload()  # offline
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    expect(page.locator(".site-header")).to_contain_text("Статистика")
    expect(page.locator(".account-link")).to_have_text("Войти")
    assert page.evaluate(WORDS) == [
        *("1 ход", "3 хода", "11 ходов", "21 ход"),
        "Отменять нечего.",
        "дама пик закрыта королём пик.",
        "король пик закрыт дамой пик.",
        "The server can't be reached.",
        *("в дом", "home"),
    ]


def test_a_choice_overrides_the_browser_and_holds_offline(release, new_page):
    release.write("locales/ru.po", RUSSIAN)
    with release.server as server:
        page = new_page(url=server.url, locale="en-US", worker=True, failed_requests=True)
        page.goto("/castle/2")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        page.get_by_role("button", name="Settings").click()
        page.get_by_role("dialog").get_by_text("Language: English").click()
        expect(page.get_by_role("dialog")).to_contain_text("nobody has reviewed them")
        page.get_by_role("button", name="Русский").click()
        expect(page.locator("html")).to_have_attribute("lang", "ru")
        expect(page.locator("#board")).to_be_in_viewport()
        page.wait_for_function("() => navigator.serviceWorker.controller.scriptURL.endsWith('ru')")

    page.goto("/")
    expect(page.locator(".site-header")).to_contain_text("Статистика")


CUT_OFF = """() => [...document.querySelectorAll("#message, .coach .button, #calendar th")]
    .filter((part) => {
        const {left, right} = part.getBoundingClientRect();
        const hidden = Math.max(
            part.scrollHeight - part.clientHeight, part.scrollWidth - part.clientWidth);
        return left < 0 || right > innerWidth || hidden > 2;
    }).map((part) => part.textContent)"""


def test_a_review_in_the_longest_language_fits_the_smallest_screen(new_page):
    page = new_page(locale="fr")
    page.set_viewport_size({"width": 320, "height": 568})
    table = Table(page).open("castle", deal=6)
    table.drag("6S:2")
    table.rest().type("analyser")
    table.expect_said("7 de carreau")
    assert page.evaluate(CUT_OFF) == []


def test_a_replay_in_german_fits_the_smallest_screen(new_page):
    page = new_page(locale="de")
    page.set_viewport_size({"width": 320, "height": 568})
    table = Table(page).open("castle", deal=6)
    table.drag("6S:2")
    table.visit(f"/castle?replay={table.ask('replay')['key']}")
    assert page.evaluate(CUT_OFF) == []
    assert page.get_by_role("slider").bounding_box()["width"] > 50


def test_in_arabic_a_menu_hangs_under_its_button_and_the_calendar_is_legible(new_page):
    page = new_page(locale="ar")
    Table(page).open("castle", deal=6)
    button = page.locator("[data-action=deal-menu]")
    button.click()
    right = "(part) => Math.round(part.getBoundingClientRect().right)"
    assert page.get_by_role("dialog").evaluate(right) == button.evaluate(right)

    page.set_viewport_size({"width": 320, "height": 568})
    page.goto("/daily")
    expect(page.locator("#calendar")).to_be_visible()
    assert page.evaluate(CUT_OFF) == []
