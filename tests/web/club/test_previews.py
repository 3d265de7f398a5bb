"""What chats and phones read from the pages, with no script."""

import html
import io
import re

from PIL import Image

from faceup.site.services import hosting
from tests.clients import NEARLY_WON, Game, ok
from tests.positions import SAMPLE_GAMES


def preview(client, path):
    tags = re.findall('<meta property="og:(\\w+)" content="([^"<]*)">', client.get(path).text)
    return {name: html.unescape(content) for name, content in tags}


def test_each_kind_of_link_has_a_title_and_a_picture_of_its_board(site, client):
    game, chat = Game.new(client, board=NEARLY_WON).do("finish"), site.browser()
    code = ok(client.get(f"{game.url}/record"))["code"]
    replay = f"/castle?replay={game.ask('replay')['key']}"
    titles = {
        "/castle/617": "Beleaguered Castle, deal 617",
        f"/castle?board={code}": "A board of Beleaguered Castle",
        f"/challenge/{game.ask('challenge')['key']}": "A challenge in Beleaguered Castle",
        replay: "Watch Beleaguered Castle won in 3 moves",
    }
    shown = [preview(chat, path) for path in titles]
    assert [tags["title"] for tags in shown] == list(titles.values())
    dealt, *typed = (chat.get(tags["image"]).content for tags in shown)
    assert len(set(typed)) == 1 and dealt != typed[0]
    game.ask("replay/take-back")
    for path in (replay, "/castle?board=nonsense"):
        assert preview(chat, path)["title"] == "Beleaguered Castle"
    assert chat.get("/pictures/castle/nonsense.png").status_code == 422
    assert chat.get("/challenge/nonsense").status_code == 404


def test_every_kind_of_game_has_a_picture(client):
    for game in [*SAMPLE_GAMES, "flower-garden:cells=8,kings=yes,reserve=24"]:
        picture = Image.open(io.BytesIO(client.get(preview(client, f"/{game}/1")["image"]).content))
        assert (picture.format, picture.size) == ("PNG", (1200, 630))


def test_the_hosts_words_stay_text_and_an_events_boards_stay_secret(site, database_url):
    name = '"Oak" <Club>'
    site.configure(site_name=name, sign_up="closed")
    event = hosting.open_event(database_url, f"{name} night", "bisley", ["1"], 4e9, 4e9 + 60)
    chat = site.browser()
    tags = preview(chat, f"/events/{event}")
    assert (tags["title"], tags["site_name"]) == (f"{name} night", name)
    assert tags["image"].endswith("/icon-512.png") and chat.get(tags["image"]).is_success
    assert ok(chat.get("/static/manifest.webmanifest"))["name"] == name
    closed = chat.get("/account?form=sign-up").text
    assert "not taking new accounts" in closed and 'data-task="sign-up"' not in closed
