import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from faceup import deal, read_board, solve, variant, write_board


def test_deal_prints_and_converts(faceup):
    text = faceup("deal", "Beleaguered Castle", 1)
    assert text == write_board(deal("castle", 1))
    as_json = faceup("deal", "castle", "--board", "-", "--format", "json", given=text)
    assert json.loads(as_json)["tableau piles"][3][-1] == "10C"
    assert faceup("deal", "castle", "--board", "-", given=as_json) == text


def test_a_number_that_deal_chose_is_printed(faceup):
    text = faceup("deal", "streets", "--grade", "easy")
    number = text.splitlines()[0].removeprefix("# deal ")
    assert read_board("streets", text) == deal("streets", number)
    assert solve(deal("streets", number)).verdict == "winnable"
    as_json = faceup("deal", "bisley", "--format", "json")
    assert read_board("bisley", as_json) == deal("bisley", json.loads(as_json)["deal"])


def test_a_bare_deal_gives_its_number_apart():
    for form in ("text", "json"):
        command = [sys.executable, "-m", "faceup", "deal", "seahaven", "--bare", "--format", form]
        done = subprocess.run(command, capture_output=True, text=True)
        chosen = deal("seahaven", done.stderr.removeprefix("Deal "))
        assert done.stdout == write_board(chosen, format=form)


def test_rule_options_reach_every_command(faceup):
    rules = "--columns", 10, "--cells", 1, "--build", "ANY", "--fill", "kings"
    start = deal(variant("castle", columns=10, cells=1, fill="kings"), 3)
    assert faceup("deal", "castle", 3, *rules) == write_board(start)
    line = faceup("solve", "castle", 3, *rules)
    assert "wins" in faceup("verify", "castle", 3, *rules, "--moves", "-", given=line)
    assert "No move lost" in faceup("review", "castle", 3, *rules, "--moves", "-", given=line)
    found = json.loads(faceup("analyse", "castle", 3, *rules, "--json", "--states", 100_000))
    assert (found["verdict"], list(found["moves"])) == ("winnable", start.legal_moves())


def test_analyse_in_words(faceup):
    assert faceup("analyse", "castle", 6) == "winnable\n6S:2  lost\n6D:2  winnable\n6C:2  lost\n"


@pytest.mark.parametrize("game", ["bisley", "castle", "eight-off"])
def test_verify_accepts_what_solve_prints(faceup, game):
    assert "wins" in faceup("verify", game, 4, "--moves", "-", given=faceup("solve", game, 4))


def test_solve_as_json(faceup):
    lost = json.loads(faceup("solve", "castle", 1, "--json"))
    assert list(lost) == ["verdict", "moves", "states", "seconds"]
    assert (lost["verdict"], lost["moves"]) == ("lost", [])


def test_verify_names_the_first_illegal_move_or_the_cards_left(faceup):
    *line, last = solve(deal("castle", 2)).moves
    short = faceup("verify", "castle", 2, "--moves", "-", given=",".join(line), status=1)
    assert short == f"The line ends with 1 card left: {last[:2]}.\n"
    wrong = faceup("verify", "castle", 2, "--moves", "-", given=f"{line[0]} KD:F", status=1)
    assert wrong.startswith("Move 2 (KD:F) is illegal.")


def test_review(faceup):
    blunder = "6S:2"
    found = json.loads(faceup("review", "castle", 6, "--moves", "-", "--json", given=blunder))
    better = found.pop("better")
    assert found == {
        "deal_verdict": "winnable",
        "verdict": "lost",
        "losing_move": 1,
        "range": [1, 1],
    }
    words = faceup("review", "castle", 6, "--moves", "-", given=blunder)
    assert words == f"Move 1 ({blunder}) lost the game; {better} would have kept the win.\n"
    assert "never" in faceup("review", "castle", 1, "--moves", "-")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve klondike 1", "no game called"),
        ("solve castle", "Give a deal number"),
        ("solve castle 0", "deal number"),
        ("solve castle -15", "not '-15'"),
        ("solve castle 1 --seconds nan", "seconds"),
        ("solve castle 1 --memory lots", "--memory"),
        ("solve castle 1 --board x", "Choose one"),
        ("solve castle --board absent.txt", "absent.txt"),
        ("solve castle --board .", "directory"),
        ("solve castle --board /dev/zero", "64 KiB"),
        ("deal castle --board -", "empty"),
        ("deal castle 1 --winnable", "Choose one"),
        ("deal castle --grade brutal", "easy"),
        ("verify castle 1", "--moves"),
        ("verify castle 1 --moves /dev/zero", "larger"),
        ("solve castle 1 --states 0", "limit on positions"),
        ("solve castle 1 --cells -1", "cells must be from 0 to 8"),
        ("deal castle --build up", "one of any, alternate"),
        ("survey-list castle -", "names no deal"),
        ("survey-list castle 1 absent.txt", "absent.txt"),
        ("shuffle", "shuffle"),
    ],
)
def test_bad_input_gets_one_sentence_and_status_2(faceup, arguments, cause):
    assert cause in faceup(*arguments.split(), status=2)


def test_solving_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "faceup", "solve", "castle", "1"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.split("|")[-1].strip().partition(".")[0] for line in log.splitlines()}
    assert "typer" in imported
    assert "bs4" not in imported
    assert not imported & {"rich", "fastapi", "sqlalchemy", "pydantic", "distributed", "Cython"}


def test_a_full_disk_gets_one_sentence():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "faceup", "deal", "castle", "1"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (
        2,
        "Can't write the result: No space left on device.\n",
    )


def test_a_backup_loads_no_solver(tmp_path):
    database = shutil.copy(Path(__file__).parents[1] / "promises/release-1/sqlite.db", tmp_path)
    command = [sys.executable, "-X", "importtime", "-m", "faceup", "backup", tmp_path / "copy.db"]
    done = subprocess.run([*command, "--database", database], capture_output=True, text=True)
    assert (done.returncode, "faceup.site.store" in done.stderr) == (0, True)
    assert "faceup.solver" not in done.stderr


@pytest.mark.parametrize(
    ("command", "named"),
    [
        ("deal freecell 146692", ["ms146692"]),
        ("solve freecell 1,000,000 --cells 5", ["ms1000000"]),
        ("survey freecell 31999 32001 --jobs 1", ["ms32000"]),
        ("survey-list freecell 617 40000 50000 --jobs 1", ["ms40000"]),
        ("deal freecell 31999", []),
        ("deal freecell 1000001", []),
        ("deal freecell ms146692", []),
        ("deal castle 146692", []),
    ],
)
def test_a_freecell_number_with_two_meanings_gets_one_remark(command, named):
    arguments = [sys.executable, "-m", "faceup", *command.split()]
    done = subprocess.run(arguments, capture_output=True, text=True, check=True)
    remarks = [line for line in done.stderr.splitlines() if "Microsoft" in line]
    assert [line.split()[-1].rstrip(".") for line in remarks] == named
    assert "Microsoft" not in done.stdout
