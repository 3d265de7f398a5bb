"""The games after the first three: on the home page, in the switcher, and in their help."""

import html
import re

import pytest
from playwright.sync_api import expect

from faceup.rules import GAMES
from tests.browser.pages.checks import assert_accessible

TITLES = [variant.title for variant in GAMES.values()]


def test_three_games_come_first_and_the_others_are_under_more_games(new_page):
    page = new_page("phone")
    page.goto("/")
    expect(page.locator(".games h2")).to_have_text(TITLES[:3])
    page.goto("/#more-games")
    expect(page.get_by_role("heading", name="More games")).to_be_in_viewport()
    expect(page.locator("#more-games h3")).to_have_text(TITLES[3:])
    assert_accessible(page)


def test_the_switcher_reaches_every_game_in_one_row_on_a_phone(new_page):
    page = new_page("phone")
    page.goto("/statistics")
    switcher = page.get_by_role("navigation", name="Game")
    for title in TITLES[3:]:
        switcher.get_by_role("button").click()
        link = switcher.get_by_role("link", name=title, exact=True)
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
