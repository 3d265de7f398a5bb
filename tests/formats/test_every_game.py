"""Boards with a reserve, a hole, a base, whole suits or many columns."""

import json
import random
from itertools import combinations, pairwise, zip_longest

import pytest

from faceup import InputError, deal, read_board, rules, solve, verify, write_board
from faceup.formats import board_code, read_code, read_draft
from faceup.formats.hole import check_hole
from faceup.rules import GAMES
from faceup.rules.piles import is_next_to
from faceup.rules.shuffle import shuffled_deck
from faceup.site.store.codecs import PositionText
from tests.positions import random_rules, wander

HOUSE_RULES = [random_rules(random.Random(seed)).name for seed in range(60)]
HOUSE_RULES += ["penguin:kings=yes,reserve=5", "worm-hole:reserve=24,columns=18,cells=8"]


def assert_comes_back(at):
    for form in ("text", "json"):
        assert read_board(at.game, write_board(at, format=form)) == at
    assert read_code(at.variant, board_code(at)) == at
    stored = PositionText()
    assert stored.process_result_value(stored.process_bind_param(at, None), None) == at


@pytest.mark.parametrize("game", [*GAMES, *HOUSE_RULES])
def test_deals_and_later_positions_come_back_from_every_form(game):
    for at in wander(deal(game, 4), random.Random(1), 40)[0][::8]:
        assert_comes_back(at)


def winning_positions(game):
    for number in range(1, 20):
        if (found := solve(deal(game, number), states=20_000)).verdict == "winnable":
            return rules.replay(deal(game, number), map(rules.read_move, found.moves))
    raise AssertionError(f"no quick win of {game}")


@pytest.mark.parametrize(
    "game",
    ["penguin", "penguin:kings=yes", "black-hole", "worm-hole", "simple-simon", "flower-garden"],
)
def test_so_does_every_position_of_a_win(game):
    for at in winning_positions(game):
        assert_comes_back(at)


def test_the_spelling_of_the_new_piles_never_changes():
    assert (
        board_code(deal("king-albert", 1))
        == "e-pE-Fxq-iwKZ-ojHDV-RTzCnf-aBhIuNd-YstMOblv-SyrQALPmU-JckXgGW-0000"
    )
    assert (
        board_code(deal("penguin", 1))
        == "qxKINEJ-FwHMbZc-ijzQLVk-RThnlfX-aBtuPdg-YsDOmvG-SyCAeUW-0000000-1101b"
    )
    assert (
        board_code(deal("worm-hole", 1))
        == "pzm-Fhe-itE-orq-RCZ-aIV-YMf-SQd-xnv-wuU-jOJ-TAc-BNk-sbX-yLg-KlG-HPW-0-D"
    )
    assert json.loads(write_board(deal("black-hole", 1), format="json"))["hole"] == "AS"
    reserve = json.loads(write_board(deal("raglan", 1), format="json"))["reserve"]
    assert reserve == [card.replace("T", "10") for card in deal("raglan", 1).reserve]


@pytest.mark.parametrize("game", GAMES)
def test_a_deal_needs_no_headings_by_columns_or_by_rows(game):
    start = deal(game, 6)
    if game == "citadel":  # its deal sends more than the Aces home
        start = deal("castle", 6)
    aside = " ".join(filter(None, start.cells + start.reserve))
    rows = [" ".join(filter(None, row)) for row in zip_longest(*start.columns)]
    for lines, in_rows in (map(" ".join, start.columns), False), (rows, True):
        read = read_board(game, "\n".join([*lines, aside]), rows=in_rows)
        assert str(read) == str(start)


@pytest.mark.parametrize("game", ["flower-garden", "raglan", "black-hole", "bastion"])
def test_a_deck_on_one_line_fills_the_cells_and_the_reserve(game):
    assert read_board(game, " ".join(shuffled_deck(3))) == deal(game, 3)


def test_king_albert_in_rows_is_not_taken_for_columns():
    start = deal("king-albert", 1)
    rows = [" ".join(filter(None, row)) for row in zip_longest(*start.columns)]
    with pytest.raises(InputError, match="--rows"):
        read_board("king-albert", "\n".join(["Reserve: " + " ".join(start.reserve), *rows]))


def test_penguins_base_follows_from_the_cards_if_it_is_left_out():
    for at in winning_positions("penguin")[::5]:
        tops = [pile.cards[-1] for pile in rules.foundations(at) if pile.cards]
        founds = " ".join(f"{card[1]}-{card[0]}" for card in tops)
        cells = " ".join(card or "-" for card in at.cells)
        columns = "".join(f": {' '.join(column)}\n" for column in at.columns)
        assert read_board("penguin", f"Founds: {founds}\nFC: {cells}\n{columns}") == at


def test_pysolfc_writes_a_reserve_as_cells():
    start = deal("king-albert", 2)
    assert read_board(start.game, write_board(start).replace("Reserve:", "FC:")) == start


def test_what_black_hole_solver_prints_is_a_board_and_a_solution():
    positions = winning_positions("black-hole")
    plain, with_boards = "Solved!\n", "Solved!\n"
    for before, after in pairwise(positions):
        move = f"Move a card from stack {rules.column_of(before, after.hole)} to the foundations"
        move += f"\n\nInfo: Card moved is {after.hole}\n\n\n{'=' * 20}\n\n"
        columns = "".join(f": {' '.join(column)}\n" for column in before.columns)
        plain += move
        with_boards += (
            f"\n[START BOARD]\nFoundations: {before.hole}\n{columns}[END BOARD]\n\n{move}"
        )
    assert read_board("black-hole", with_boards) == positions[0]
    for text in plain, with_boards:
        assert verify(positions[0], text).reason == "The line wins in 51 moves."


def changed(game, old, new):
    text = write_board(deal(game, 1))
    assert old in text
    return text.replace(old, new)


def without_in_hole(top, *left_out):
    columns = deal("black-hole", 1).columns
    lines = [" ".join(card for card in column if card not in left_out) for column in columns]
    return f"Hole: {top}\n: " + "\n: ".join(lines)


def test_a_hole_holds_just_what_some_order_of_play_can_put_there():
    def walks(cards, left):
        yield frozenset(cards), cards[-1]
        for card in left:
            if is_next_to(card, cards[-1]):
                yield from walks([*cards, card], left - {card})

    def is_taken(under, top):
        try:
            check_hole([*under, top])
        except InputError:
            return False
        return True

    cards = {"AS", "AH", "2S", "2H", "3S", "4S", "5S", "KS", "QS"}
    held = [set(each) for size in range(len(cards)) for each in combinations(cards, size + 1)]
    taken = {(frozenset(each), top) for each in held for top in each if is_taken(each - {top}, top)}
    assert taken == set(walks(["AS"], cards - {"AS"}))


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("black-hole", changed("black-hole", "JD ", ""), "missing JD"),
        ("black-hole", changed("black-hole", ": AS", ": JD"), "JD appears twice"),
        ("black-hole", without_in_hole("2H", "2H", "JD"), "under 2H.* is missing: JD.$"),
        ("worm-hole", without_in_hole("3C", "2H", "3C", "2S"), "under 3C.* missing: 2H, 2S.$"),
        ("black-hole", without_in_hole("2H", "2H", "7C", "8C"), "under 2H.* add any"),
        ("black-hole", without_in_hole("AS 2H", "2H", "JD"), "board is missing JD.$"),
        ("penguin", changed("penguin", "Base: J", "Base: 5"), "appears twice"),
        ("penguin", changed("penguin", "Base: J", "Base: J Q"), "Line 2: 'J Q' is not a rank"),
        ("streets", "Base: 5\n" + write_board(deal("streets", 1)), "foundations .* can't occur"),
        (
            "streets",
            "Reserve: JD\n" + changed("streets", "JD ", ""),
            "Line 1: 'JD' is in a reserve",
        ),
        ("king-albert", changed("king-albert", "\n8H\n", " 8H\n:\n"), "at most 7, but .* has 8"),
        ("raglan", changed("raglan", "Reserve: ", "Reserve: JD "), "JD appears twice"),
        ("simple-simon", changed("simple-simon", "H-0", "H-5"), "appears twice"),
    ],
    ids=range(13),
)
def test_a_slip_is_named(game, text, cause):
    with pytest.raises(InputError, match=cause):
        read_board(game, text)


@pytest.mark.parametrize("game", GAMES)
def test_a_board_of_another_game_is_offered_one_with_its_layout(game):
    other = read_draft(rules.vary("streets", columns=4), write_board(deal(game, 1))).other_game
    assert str(read_board(other, write_board(deal(game, 1)))) == str(deal(game, 1))
