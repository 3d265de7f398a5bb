import csv
import dataclasses
import json
import random
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from faceup import InputError, deal, read_board, rules, write_board
from faceup.formats import read_draft
from faceup.rules.shuffle import shuffled_deck
from tests.positions import CLASSIC_GAMES, FIRST_GAMES, VARIANTS, ending, wander

BOARDS = Path(__file__).parents[1] / "data/boards"
EXPECTED = list(csv.DictReader((BOARDS / "expected.tsv").read_text().splitlines(), delimiter="\t"))
CLEAN = (BOARDS / "castle-clean.txt").read_text()
HEADING, *COLUMNS = CLEAN.splitlines()
ENDING = ending("castle", "KH QH", "", "KS", "", "", "KD", "KC", "")


def lines(*parts):
    return "\n".join(parts) + "\n"


@pytest.mark.parametrize("case", EXPECTED, ids=lambda case: case["file"])
def test_sample_files(case):
    content = (BOARDS / case["file"]).read_bytes()
    if case["same_as_deal"]:
        assert read_board(case["game"], content) == deal(case["game"], case["same_as_deal"])
    else:
        with pytest.raises(InputError, match=case["refusal_names"]):
            read_board(case["game"], content)


SAME_BOARD = {
    "tabs": CLEAN.replace(" ", "\t"),
    "semicolons": CLEAN.replace(" ", ";"),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "doubled line ends": CLEAN.replace("\n", "\r\r\n"),
    "no last line end": CLEAN.rstrip(),
    "title that spells a card": "Board as dealt\n" + CLEAN,
    "two titles": "Sunday\n2026-12-25\n" + CLEAN,
    "title that is a card, suit first": "S2\n" + CLEAN,
    "title that is like a heading": "Cells: none\n" + CLEAN,
    "number as title": "617\n" + CLEAN,
    "comments": "# deal 1\n" + CLEAN.replace("\n", " # note 9X\n"),
    "outline suits": lines(HEADING, *(c.replace("H", "♡").replace("S", "♤") for c in COLUMNS)),
    "emoji suits": lines(HEADING, *(c.replace("H", "♥\ufe0f") for c in COLUMNS)),
    "numbered": lines(*(f"{n} {c}" for n, c in enumerate(COLUMNS, 1))),
    "numbered with colons": lines(*(f"{n}:{c}" for n, c in enumerate(COLUMNS, 1))),
    "numbered with stops": lines(*(f"Column {n}. {c}" for n, c in enumerate(COLUMNS, 1))),
    "numbered out of order": lines(*reversed([f"{n}) {c}" for n, c in enumerate(COLUMNS, 1)])),
    "spreadsheet": lines(*(",".join(f'"{w}"' for w in c.split()) + ",," for c in COLUMNS), ",,,"),
    "1 for Ace": lines("Deck: C-1 D-1 H-1 S-1", *COLUMNS),
    "cards as foundations": lines("Found: 1C AD AH AS", *COLUMNS),
    "rank before suit": lines("Foundations: A-C A - D 1-H a-♠", *COLUMNS),
    "a line of Aces": lines("AC AD AH AS", *COLUMNS),
    "underlined title": lines("Board as dealt", "========", CLEAN, "========", "Notes"),
    "many line ends": "\n" * 30000 + CLEAN + "\n" * 30000,
    "foundations last": lines(*COLUMNS, "Decks: C-A D-A H-A S-A"),
    "empty free cells": lines("Foundation: S-A H-A D-A C-A", "FC: - -", *COLUMNS),
    "terminal colours": CLEAN.replace("QH", "\x1b[1;31mQH\x1b[0m"),
    "pasted from Markdown": f"```text\n{CLEAN}```\n",
    "JSON after a comment": "# deal 1\n" + (BOARDS / "castle-solvitaire.json").read_text(),
}


@pytest.mark.parametrize("content", SAME_BOARD.values(), ids=SAME_BOARD)
def test_files_as_people_save_them(content):
    assert read_board("castle", content) == deal("castle", 1)


def test_streets_with_empty_foundations_and_1_for_an_ace():
    text = write_board(deal("streets", 1))
    assert text.startswith("Foundations: C-0 D-0 H-0 S-0\n")
    columns = re.sub(r"\bA", "1", text.partition("\n")[2])
    assert read_board("streets", columns) == deal("streets", 1)


@pytest.mark.parametrize("game", FIRST_GAMES)
def test_rows_are_read_only_on_request(game):
    columns = deal(game, 5).columns
    rows = [" ".join(c[depth] for c in columns if len(c) > depth) for depth in range(7)]
    rows = [row for row in rows if row]
    assert read_board(game, lines(*rows), rows=True) == deal(game, 5)
    with pytest.raises(InputError, match="--rows"):
        read_board(game, lines(*rows, *[""] * (len(columns) - len(rows))))


def test_rows_from_the_middle_of_a_game_need_their_gaps_marked():
    heading = "Foundations: C-Q D-Q H-J S-Q"
    marked = lines(heading, "KH - KS - - KD KC -", "QH - - - - - - -")
    assert read_board("castle", marked, rows=True) == ENDING
    with pytest.raises(InputError, match=r"Line 3: .*write '-'"):
        read_board("castle", lines(heading, "KH - KS - - KD KC -", "QH"), rows=True)
    with pytest.raises(InputError, match="Line 3: QH has a gap above it"):
        read_board("castle", lines(heading, "KH - KS - - KD KC -", "- QH - - - - - -"), rows=True)


def test_a_short_row_needs_no_gaps_if_every_column_that_reaches_it_goes_on():
    typed = lines("Foundations: C-K D-K H-J S-J", "- KH - - KS - - -", "QS QH")
    assert read_board("castle", typed, rows=True) == ending("castle", "", "KH QS", "", "", "KS QH")


def test_blank_lines_are_empty_columns_only_if_the_count_is_exact():
    blanks = write_board(ENDING).replace("\n:", "\n")
    assert read_board("castle", blanks) == ENDING
    for off_by_one in (blanks + "\n", blanks[:-1]):
        with pytest.raises(InputError, match="lone ':'"):
            read_board("castle", off_by_one)


def test_a_blank_line_does_not_turn_twelve_columns_into_thirteen():
    with pytest.raises(InputError, match="13 columns"):
        read_board("bisley", (BOARDS / "bisley-twelve-columns.txt").read_text() + "\n")


def test_a_lone_card_at_the_top_is_a_column_if_the_board_needs_it():
    at = ending("castle", "KH", "KS", "", "KD")
    assert read_board("castle", write_board(at).replace("K", "13").replace("C-13", "C-K")) == at


def test_king_foundations():
    at = rules.play(deal("bisley", 2), rules.legal_moves(deal("bisley", 2))[0])
    assert write_board(at).splitlines()[1] == "Kings: S-K"
    assert json.loads(write_board(at, format="json"))["kings"] == ["KS"]


@pytest.mark.parametrize("form", ["text", "json"])
@pytest.mark.parametrize("game", VARIANTS)
def test_everything_we_export_loads_again(game, form):
    rng = random.Random(3)
    samples = [ending(game), ending(game, "", "KH")] if game in CLASSIC_GAMES else []
    for number in range(1, 6):
        samples += wander(deal(game, number), rng, 80)[0][::10]
    for at in samples:
        assert read_board(game, write_board(at, format=form)) == at


def piles(**more):
    return json.dumps({"tableau piles": [column.split() for column in COLUMNS]} | more)


REFUSED = {
    "only comments": ("# nothing\n\n", "empty"),
    "only foundations": (HEADING, "empty"),
    "free cell": (lines("Freecells: 4H", CLEAN), "Line 1: '4H' is in a free cell"),
    "nine columns": (CLEAN + ":\n", "Line 10: .* 8 columns, but this board has 9"),
    "prose below": (CLEAN + "Good luck\n", "Line 10: 'Good' is not a card"),
    "slip in the first column": (lines("JD 9X", *COLUMNS[1:]), "Line 1: '9X'"),
    "mangled first column": (lines(HEADING, "JD 5% = off", *COLUMNS[1:]), "Line 2: '5%'"),
    "card also at home": (CLEAN.replace("H-A", "H-2"), "Line 8: 2H appears twice"),
    "bad foundation": (CLEAN.replace("H-A", "H-Z"), "Line 1: 'H-Z' is not a foundation"),
    "foundation twice": (CLEAN.replace("H-A", "C-A"), "clubs foundation is given twice"),
    "King foundation": ("Kings: H-K\n" + CLEAN.replace("KH ", ""), "no King foundations"),
    "a Streets board": (write_board(deal("streets", 1)), "Line 6: .*Aces start on their"),
    "cards run together in line 1": (lines("JDKH 4D", *COLUMNS[1:]), "Line 1: 'JDKH' is not"),
    "a whole column run together": (
        lines("Title", COLUMNS[0].replace(" ", ""), *COLUMNS[1:]),
        "Line 2: 'JD",
    ),
    "a title, and a card missing": (lines("With hearts", CLEAN.replace(" TH", "")), "missing TH"),
    "many words": ("7H " * 20000, "far more than one board"),
    "too large": (CLEAN + "#" * 65536, "64 KiB"),
    "binary": (b"\x89PNG\r\n\x1a\n\0\0\0", "not text"),
    "broken JSON": ('{\n"tableau piles": [["JD",', "JSON is broken at line 2"),
    "deep JSON": ('{"a":' + "[" * 60000, "nested too deeply"),
    "long number in JSON": ('{"a":' + "9" * 6000 + "}", "too long"),
    "JSON without piles": ("{}", "tableau piles"),
    "JSON with a number": ('{"tableau piles": [[7],[],[],[],[],[],[],[]]}', "Pile 1: .*cards"),
    "JSON free cell": (piles(cells=["4H"]), "in a free cell"),
    "JSON Ace twice": (piles(foundations=["AC", "AC", "AH", "AS"]), "AC appears twice"),
    "JSON foundation gap": (piles(foundations=["AC", "3C"]), "missing 2C"),
}


@pytest.mark.parametrize(("content", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_the_cause_on_one_line(content, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read_board("castle", content)
    assert str(refusal.value).isprintable()


@given(st.integers(0, len(CLEAN)), st.integers(0, 6), st.text(max_size=6), st.booleans())
def test_a_damaged_file_is_refused_or_is_still_one_deck(start, cut, insert, rows):
    try:
        at = read_board("castle", CLEAN[:start] + insert + CLEAN[start + cut :], rows=rows)
    except InputError as refusal:
        assert str(refusal).isprintable()
    else:
        assert len({card for column in at.columns for card in column}) == at.cards_left


PASTED = (BOARDS / "pasted/expected.tsv").read_text().splitlines()


@pytest.mark.parametrize(
    "case", list(csv.DictReader(PASTED, delimiter="\t")), ids=lambda c: c["file"]
)
def test_pasted_boards(case):
    game, content = case["game"], (BOARDS / "pasted" / case["file"]).read_bytes()
    assert read_board(game, content, rows=case["rows"] == "yes") == deal(game, case["same_as_deal"])
    if game == "bisley":
        with pytest.raises(InputError, match="--rows"):
            read_board(game, content + b"\n" * 9)


def test_bisley_typed_by_columns_with_the_aces_that_head_them():
    columns = list(map(" ".join, deal("bisley", 7).columns))
    headed = [f"A{suit} {column}" for suit, column in zip("SHDC", columns, strict=False)]
    assert read_board("bisley", lines(*headed, *columns[4:])) == deal("bisley", 7)


def test_cells_keep_their_places():
    start = deal("freecell", 1)
    at = start.play("6S:C").play("9C:C").play("2H:C")
    at = dataclasses.replace(at, cells=(None, "9C", "6S", "2H"))
    assert write_board(at).splitlines()[1] == "Freecells: - 9C 6S 2H"
    assert json.loads(write_board(at, format="json"))["cells"] == ["", "9C", "6S", "2H"]
    assert read_board("freecell", write_board(at).replace("Freecells:", "Cells:")) == at
    assert read_board("freecell", write_board(start).replace("Freecells: - - - -", "")) == start
    with pytest.raises(InputError, match="Line 2: Stronghold has 1 cell, so there is none for 6S"):
        read_board("stronghold", write_board(at).replace("JD", ""))


@pytest.mark.parametrize("form", ["text", "json"])
def test_a_board_of_another_game_is_recognised(form):
    alike = {"citadel": "castle", "bakers-game": "freecell"}
    if form == "json":  # it doesn't list cells that are all free
        alike |= dict.fromkeys(("freecell", "bakers-game", "stronghold"), "streets")
    narrow = rules.vary("streets", columns=4)
    for game in CLASSIC_GAMES:
        draft = read_draft(narrow, write_board(deal(game, 1), format=form))
        assert draft.other_game.name == alike.get(game, game)
    assert read_draft(narrow, CLEAN.replace("JD", "")).other_game is None


@pytest.mark.parametrize("blank_lines", [0, 5])
def test_a_castle_board_is_never_padded_to_make_a_bisley_one(blank_lines):
    with pytest.raises(InputError, match="13 columns, but this board has 8; it fits Beleaguered"):
        read_board("bisley", CLEAN + "\n" * blank_lines)


@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.parametrize("first", ["JDKH 4D", "jdkh4d", "JD/KH 4D"])
def test_a_mistyped_first_column_is_named_whichever_cards_it_should_hold(number, first):
    _, *others = map(" ".join, deal("bisley", number).columns)
    with pytest.raises(InputError, match=f"Line 1: '{first.split()[0]}' is not a card"):
        read_board("bisley", lines(first, *others))


@pytest.mark.parametrize("game", ["freecell", "castle", "bisley", "seahaven", "eight-off"])
def test_a_deck_on_one_line_is_dealt(game):
    deck = shuffled_deck(9)
    assert read_board(game, ",".join(deck)) == deal(game, 9)
    with pytest.raises(InputError):
        read_board(game, " ".join(card for card in deck if card != "7H"))


@pytest.mark.parametrize("label", ["cascade:", "Stack {}:", "Pile {})", "tableau:", "Column:"])
def test_columns_with_labels(label):
    at = deal("freecell", 1).play("6S:C").play("9C:C")
    columns = (f"{label.format(n)} {' '.join(c)}" for n, c in enumerate(at.columns, 1))
    assert read_board("freecell", lines("freecell: 6S", "freecell: 9C", *columns)) == at


def test_a_foundation_may_list_all_its_cards():
    text = CLEAN.replace(" 2H", "").replace("2H ", "").replace("H-A", "AH 2H")
    assert read_board("castle", text).aces == (1, 1, 2, 1)


def test_a_last_line_is_the_cells_only_in_a_game_that_deals_to_them():
    start = deal("seahaven", 5)
    rows = map(" ".join, zip(*start.columns, strict=True))
    assert read_board("seahaven", lines(*rows, "7C TS"), rows=True) == start
    wrapped = write_board(deal("freecell", 1)).replace("7D TC", "7D\nTC")
    with pytest.raises(InputError, match="this board has 9"):
        read_board("freecell", wrapped)
