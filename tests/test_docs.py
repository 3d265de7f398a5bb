import doctest
import re
import subprocess
import sys
from pathlib import Path

import faceup
from faceup.rules import GAMES
from tests.promises.surface import surface

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def test_the_library_examples():
    outcome = doctest.testfile(str(ROOT / "docs/library.md"), module_relative=False)
    assert outcome.attempted > 5
    assert outcome.failed == 0


def test_the_command_line_examples(tmp_path):
    script = "".join(blocks("docs/command-line.md", "sh"))
    path = {"PATH": str(Path(sys.executable).parent)}
    subprocess.run(["/bin/sh", "-ec", script], cwd=tmp_path, env=path, check=True)
    assert len((tmp_path / "castle.jsonl").read_text().splitlines()) == 200


def test_the_two_sample_boards_are_one_position():
    [text], [as_json] = (blocks("docs/board-files.md", language) for language in ("text", "json"))
    assert faceup.read_board("bisley", text) == faceup.read_board("bisley", as_json)


def test_every_flag_and_variable_is_documented():
    docs = "".join(page.read_text() for page in PAGES)
    source = "\n".join(surface())
    names = set(re.findall(r"--[a-z-]+|FACEUP_[A-Z_]+", source))
    assert {name for name in names if name not in docs} == set()


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    for page in [*PAGES, ROOT / "CHANGELOG.md"]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {path}#{anchor}"


def test_every_game_is_listed():
    listed = (ROOT / "docs/games.md").read_text()
    assert [name for name in GAMES if f"`{name}`" not in listed] == []
