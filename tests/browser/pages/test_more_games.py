"""The games after the first three: on the home page, in the switcher, and in their help."""

import html
import re

import pytest
from playwright.sync_api import expect

from faceup.rules import GAMES
from tests.browser.pages.checks import assert_accessible
from tests.clients import Game

TITLES = [variant.title for variant in GAMES.values()]


def test_the_home_page_has_three_games_first_then_freecell_and_the_recent_ones(new_page, site):
    page = new_page("phone")
    Game.new(player := site.client(), "king-albert", deal="1").move()
    site.hand_over(player, page)
    page.goto("/")
    expect(page.locator(".games h2")).to_have_text(TITLES[:3])
    more = ["FreeCell", "All games", "Make your own rules"]
    expect(page.locator("#more-games h3")).to_have_text(more)
    expect(page.locator("#recent a")).to_have_text(["King Albert"])
    assert "Penguin" not in page.content()
    assert_accessible(page)

    page.goto("/statistics?game=all")
    expect(page.locator("#by-game tbody tr > *")).to_have_text(["King Albert", "1", "0", "0%"])
    expect(page.locator("#past-games")).to_contain_text("King Albert · Deal 1")
    assert_accessible(page)


def test_one_page_has_all_games_and_finds_one_by_name(new_page):
    page = new_page("phone")
    page.goto("/games")
    shown = page.locator(".family h3:visible")
    assert sorted(shown.all_inner_texts()) == sorted(TITLES)
    assert_accessible(page)
    page.get_by_role("searchbox").fill("no such")
    expect(page.get_by_role("status")).to_have_text("No game has such a name.")
    page.get_by_role("searchbox").fill("BAKERS ")
    expect(shown).to_have_text(["Baker's Game", "Baker's Dozen"])
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Baker's Game")


def test_the_switcher_reaches_every_game_in_one_row_on_a_phone(new_page):
    page = new_page("phone")
    page.goto("/statistics")
    switcher = page.get_by_role("navigation", name="Game")
    expect(page.locator("#other-games a")).to_have_count(len(TITLES) - 3)
    for title in ("FreeCell", "Portuguese Solitaire", "Simple Simon"):
        switcher.get_by_role("button").click()
        link = switcher.get_by_role("link", name=title, exact=True)
        link.scroll_into_view_if_needed()
        expect(link).to_be_in_viewport(ratio=1)
        link.click()
        expect(page).to_have_title(f"Your {title} statistics · Face Up")
        expect(switcher.get_by_role("button")).to_have_text(title)
        assert switcher.bounding_box()["height"] < 50
    switcher.get_by_role("button").click()
    assert_accessible(page)


@pytest.mark.parametrize(
    ("game", "said", "unsaid"),
    [
        ("citadel", "as it is dealt goes straight there", "free cell"),
        ("stronghold", "There is 1 free cell", "The Aces start there"),
        ("fortress", "one card at a time", "So can a run"),
        ("bakers-dozen", "An empty column is never filled", "takes any card"),
        ("freecell", "of the other colour", "only a King"),
        ("bakers-game", "the next higher card of its suit", "other colour"),
        ("eight-off", "4 cards start in free cells", "doubles"),
        ("seahaven", "An empty column takes only a King", "takes any card"),
    ],
)
def test_the_help_gives_a_games_own_rules_with_pictures(site, game, said, unsaid):
    served = site.client().get(f"/{game}").text
    rules = served[served.index("<h2>How to play") : served.index("<h2>Strategy")]
    text = " ".join(html.unescape(re.sub("<[^>]+>", " ", rules)).split())
    assert said in text and unsaid not in text
    assert rules.count("<figure>") == (3 if GAMES[game].cells else 2)
