import shutil
import subprocess
from pathlib import Path

import pytest

from faceup import InputError, deal, read_board, review, rules, solve, verify, write_board

SOLUTIONS = Path(__file__).parents[1] / "data/solutions"
ENDING = read_board("eight-off", (SOLUTIONS / "eight-off-ending.txt").read_text())
TABLES = (SOLUTIONS / "eight-off-ending-tables.txt").read_text()
RULE = "=" * 20


@pytest.mark.parametrize("path", sorted(SOLUTIONS.glob("*-*-*-*.txt")), ids=lambda path: path.stem)
def test_printed_positions_are_a_board_and_a_solution(path):
    first = read_board("eight-off", path.read_bytes())
    assert (first.columns, set(first.cells)) == (ENDING.columns, set(ENDING.cells))
    assert verify(ENDING, path.read_bytes())


@pytest.mark.parametrize("form", ["words", "standard", "extended"])
def test_moves_that_name_piles_and_carry_runs(form):
    text = (SOLUTIONS / f"freecell-24-{form}.txt").read_text()
    moves = (SOLUTIONS / "freecell-24-words.txt").read_text().count("Move ")
    assert verify(deal("freecell", 24), text).reason == f"The line wins in {moves} moves."
    assert review(deal("freecell", 24), text).verdict == "winnable"
    assert "is illegal" in verify(deal("freecell", 25), text).reason
    assert not verify(deal("freecell", 24), text[: text.rindex("\n", 0, len(text) // 2)])


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("4h 7b 7b", "Move 3 (7b) is illegal. That cell is not free."),
        ("4h c1", "Move 2 (c1) is illegal. That pile holds no such cards."),
        ("7e", "That cell is not free."),
        ("Move 2 cards from stack 0 to stack 1", "are not a run"),
        ("Move 0 cards from stack 0 to stack 1", "no such cards"),
        ("7b bd 7b 7h d1", "Move 5 (d1) is illegal. The Jack of diamonds can't go on the 2"),
        ("I could not solve this game.", "52 cards left"),
    ],
)
def test_a_solution_that_fails_says_why(moves, reason):
    assert reason in verify(deal("freecell", 24), moves).reason


def test_printed_positions_must_follow_from_each_other():
    first, *rest = TABLES.split(RULE)
    assert "position 2 of" in verify(ENDING, RULE.join([first, *rest[9:]])).reason
    assert "another board" in verify(deal("eight-off", 1), TABLES).reason


def test_a_damaged_solution_is_refused_with_its_line():
    with pytest.raises(InputError, match="Line 2: '7z' is not a move"):
        verify(deal("freecell", 24), "4h 7a\n7z")


SOLVITAIRE = """--- Foundations ---------
KC\t7H\t10S\tJD\t
--- Cells ---------------
KD\t[]\tJS\t[]\t10H\t[]\t[]\tKS\t
--- Tableau Piles -------
8H\t9H\t[]\t[]\t[]\t[]\t[]\t[]\t
QH\tQS\t\t\t\t\t\t\t
JH\tQD\t\t\t\t\t\t\t
\tKH\t\t\t\t\t\t\t
===================================
"""


def test_gaps_in_a_printed_table_are_read_from_its_spacing_and_never_guessed():
    for text in (SOLVITAIRE, SOLVITAIRE.expandtabs(), TABLES):
        assert read_board("eight-off", text) == ENDING
        squeezed = "\n".join(" ".join(line.split()) for line in text.splitlines())
        with pytest.raises(InputError, match="write '-' wherever"):
            read_board("eight-off", squeezed)


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs Freecell Solver")
@pytest.mark.parametrize(
    ("game", "preset"),
    [("castle", "beleaguered_castle"), ("eight-off", "eight_off"), ("seahaven", "seahaven")],
)
def test_freecell_solver_reads_our_boards_and_we_read_its_answers(game, preset):
    start = deal(game, 2 if game == "castle" else 5)
    command = ["fc-solve", "--game", preset, "-m", "-sn"]
    done = subprocess.run(command, input=write_board(start), capture_output=True, text=True)
    assert verify(start, done.stdout)


PUBLISHED = Path(__file__).parents[1] / "data/boards/published"
CASES = [line.split("\t") for line in (PUBLISHED / "expected.tsv").read_text().splitlines()[1:]]
WITH_AUTOPLAY = (PUBLISHED / "freecell-automatic-moves-left-out.moves").read_text()


@pytest.mark.parametrize(("file", "game", "number", "result"), CASES, ids=[c[0] for c in CASES])
def test_published_files(file, game, number, result):
    start, content = deal(game, number), (PUBLISHED / file).read_bytes()
    if result == "wins":
        assert verify(start, content)
        assert not verify(deal(game, int(number) + 1), content)
    else:
        assert read_board(game, content) == start


@pytest.mark.parametrize(
    "text",
    [
        WITH_AUTOPLAY.replace("#164", "Game 164, solved by Ada\n164"),
        WITH_AUTOPLAY.replace("#164\n", "164: ").replace(" ", ", ").upper(),
        "\n".join(f"{n}. {a}-{b}" for n, (a, b) in enumerate(WITH_AUTOPLAY.split()[1:], 1)),
    ],
)
def test_standard_notation_as_people_type_it(text):
    assert verify(deal("freecell", 164), text).reason == "The line wins in 72 moves."


def test_a_slip_is_blamed_on_its_own_move_when_automatic_moves_are_left_out():
    slipped = WITH_AUTOPLAY.replace("3h 27", "3h 2h")
    assert verify(deal("freecell", 164), slipped).reason.startswith("Move 62 (2h) is illegal")
    unfinished = WITH_AUTOPLAY.partition("3h 27")[0]
    assert review(deal("freecell", 164), unfinished).verdict == "winnable"


@pytest.mark.parametrize("game", ["freecell", "bakers-game", "castle"])
def test_a_game_from_our_table_in_standard_notation_wins_but_our_own_lines_stay_bare(game):
    start = deal(game, 2)
    at, ours, standard = start, [], []
    for move in map(rules.read_move, solve(start).moves):
        while safe := [m for m in rules.home_moves(at) if rules.is_safe(at, m)]:
            at = rules.play(at, safe[0])
        if move.card in rules.cards_in_play(at):
            after = rules.play(at, move)
            standard.append(sign_of(at, move.card) + sign_of(after, move.card))
            ours.append(str(move))
            at = after
    assert verify(start, " ".join(standard))
    assert not verify(start, " ".join(ours))


def sign_of(position, card):
    if card in position.cells:
        return "abcd"[position.cells.index(card)]
    column = rules.column_of(position, card)
    return "h" if column is None else str(column + 1)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("6S to 4D", "Move 1 (6S to 4D) is illegal. 4D is not on top of a column."),
        (
            "6S to temp\n6H to empty pile",
            "Move 2 (6H to empty pile) is illegal. No column is empty.",
        ),
    ],
)
def test_moves_from_card_to_card_that_fail(moves, reason):
    assert verify(deal("freecell", 164), moves).reason == reason


@pytest.mark.parametrize("form", ["words", "standard"])
def test_simple_simons_mixed_runs_go_by_empty_columns(form):
    text = (SOLUTIONS / f"simon-2-{form}.txt").read_text()
    assert verify(deal("simple-simon", 2), text)


def test_a_mixed_run_needs_an_empty_column():
    home = "Foundations: C-K D-K\n"
    others = ["KH JH TH 9H", "KS", "JS TS 9S", "8H 7H", "8S 7S", "6H 5H", "6S 5S", "4S 3H 2S AH"]
    full = read_board("simple-simon", home + "\n".join([*others, "QH QS", "4H AS 2H 3S"]))
    assert "is illegal" in verify(full, "Move 2 cards from stack 7 to stack 9").reason
    roomy = read_board("simple-simon", home + "\n".join([*others, ":", "QH QS 4H AS 2H 3S"]))
    assert "is illegal" in verify(roomy, "Move 4 cards from stack 7 to stack 5").reason
    assert "26 cards left" in verify(roomy, "Move 2 cards from stack 7 to stack 9").reason
