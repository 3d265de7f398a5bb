"""What an export holds, and what it does to its folder."""

import json
import re
import zlib
from html import unescape
from urllib.parse import urljoin, urlsplit
from xml.etree import ElementTree

import pytest

from faceup.device.pages import static_address
from faceup.rules import GAMES
from scripts.exporting import folder
from tests.client.node import run_script
from tests.static.hosts import BASE, export

LANGUAGES = ["", "ar/", "de/", "es/", "fr/", "ja/", "pt/", "ru/"]
ADDRESSES = {
    "/": "",
    "/#more-games": "#more-games",
    "/castle": "castle/",
    "/castle/2": "castle/?deal=2",
    "/castle/daily/2026-01-02": "castle/?deal=daily/2026-01-02",
    "/castle?board=a-b_c&show=1": "castle/?board=a-b_c&show=1",
    "/castle:cells=1,wrap=yes/2": "castle/?game=castle:cells=1,wrap=yes&deal=2",
    "/lessons/castle": "lessons/castle/",
    "/lessons/castle:cells=1": "lessons/castle/?game=castle:cells=1",
    "/puzzles": "puzzles/",
    "/puzzles/castle/0a1b?streak=": "puzzles/?game=castle&id=0a1b&streak=",
    "/mistakes/castle:cells=1": "mistakes/?game=castle:cells=1",
    "/statistics?game=castle#device": "statistics/?game=castle#device",
}


def test_python_and_the_scripts_spell_addresses_alike():
    assert {hosted: static_address(hosted) for hosted in ADDRESSES} == ADDRESSES
    assert run_script("addresses.js", ADDRESSES) == [[*ADDRESSES.values()], [*ADDRESSES]]


def test_every_link_leads_to_a_file_of_the_export(exported):
    broken = set()
    for page in exported.rglob("index.html"):
        here = BASE + page.relative_to(exported).as_posix()
        for link in set(re.findall(r'\s(?:href|src|action)="([^"#][^"]*)"', page.read_text())):
            target = (
                urlsplit(urljoin(here, unescape(link)))._replace(query="", fragment="").geturl()
            )
            path = target.removeprefix(BASE) + ("index.html" if target.endswith("/") else "")
            if not target.startswith(BASE) or not (exported / path).is_file():
                broken.add(link)
    assert broken == set()


def test_each_game_can_be_found_in_each_language(exported):
    listed = {place.text for place in ElementTree.parse(exported / "sitemap.xml").iterfind("*/*")}
    for name in GAMES:
        pages = [(exported / language / name / "index.html").read_text() for language in LANGUAGES]
        assert {f"{BASE}{language}{name}/" for language in LANGUAGES} <= listed
        for part in ('name="description" content="(.+?)"', '<article id="help"(.+?)</article>'):
            assert len({re.search(part, page, re.DOTALL)[1] for page in pages}) == len(LANGUAGES)
        assert f"<title>{GAMES[name].title} · Face Up" in unescape(pages[0])
        assert all(f'hreflang="de" href="{BASE}de/{name}/"' in page for page in pages)


def test_the_engine_is_at_most_7_mb_compressed(exported):
    sizes = [len(zlib.compress(path.read_bytes())) for path in exported.glob("static/*/engine/*")]
    assert 3e6 < sum(sizes) <= 7e6


def tree(path):
    files = (each for each in path.rglob("*") if each.is_file() and each.name != folder.LIST)
    return {each.relative_to(path).as_posix(): each.read_bytes() for each in files}


def test_an_export_deletes_only_what_an_earlier_one_wrote(tmp_path):
    folder.write(tmp_path, {"index.html": b"1", "static/a/x.js": b"1", "static/b/y.js": b"1"})
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "static/a/notes").write_bytes(b"mine")
    folder.write(tmp_path, {"index.html": b"2"})
    assert tree(tmp_path) == {"index.html": b"2", "CNAME": b"mine", "static/a/notes": b"mine"}
    assert not (tmp_path / "static/b").exists()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("castle/index.html", "mine"),
        ("castle", "mine"),
        (folder.LIST, "mine"),
        (folder.LIST, json.dumps({"files": ["../beside"]})),
    ],
)
def test_a_file_in_the_way_stops_it_before_anything_changes(tmp_path, name, content):
    (tmp_path / "site" / name).parent.mkdir(parents=True)
    (tmp_path / "site" / name).write_text(content)
    (tmp_path / "beside").write_text("mine")
    before = tree(tmp_path)
    with pytest.raises(folder.FolderError, match=re.escape(name)):
        folder.write(tmp_path / "site", {"index.html": b"new", "castle/index.html": b"new"})
    assert tree(tmp_path) == before


def test_a_base_that_is_no_address_is_refused(tmp_path):
    done = export(tmp_path / "site", "--base-url", "example.org")
    assert done.returncode == 2 and "https://example.org/cards/" in done.stderr
    assert not (tmp_path / "site").exists()
