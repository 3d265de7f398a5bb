import json
import random

import pytest

from faceup import rules
from faceup.coach.losses import proving
from faceup.coach.losses.proving import proof_of_loss
from faceup.formats.proofs import (
    MOST_POSITIONS,
    PROOF_LIMIT,
    SUIT_BLIND,
    Header,
    ProofError,
    layout_of,
)
from faceup.problems import InputError
from faceup.proof import Moves, check_proof
from faceup.rules import DECK, KING, RANK, SUIT, Position
from tests.positions import ending
from tests.solver.plain import VARIANTS, small_positions

LOST_DEALS = {
    "bisley": (21, 25, 64),
    "castle": (1, 3, 18),
    "streets": (1, 2, 3),
    "freecell:cells=1": (1, 4),
    "bakers-game": (10, 22, 23),
    "eight-off": (644,),
    "seahaven": (21, 75),
    "citadel": (21, 23, 25),
    "stronghold": (18, 23, 72),
    "fortress": (1, 4, 6),
    "bakers-dozen": (64,),
}


def deal(game, number):
    return rules.deal(rules.variant_named(game), number)


def refusal(position, text):
    with pytest.raises(ProofError) as raised:
        check_proof(position, text if isinstance(text, bytes) else text.encode())
    assert str(raised.value).isprintable()
    return raised.value


def check_by_the_rules(start, text):
    """The format's own words, on `rules` alone. It shares nothing with the product's checker."""
    first, *lines = text.splitlines()
    header = json.loads(first)
    assert header.pop("kind") == "exact"
    variant = rules.vary(header.pop("game"), **header)
    assert variant == start.variant

    def read(line):
        in_columns, _, in_cells = line.partition("+")
        columns = tuple(tuple(column.split()) for column in in_columns.split("|"))
        return with_foundations(columns, in_cells.split())

    def with_foundations(columns, held):
        left = [card for pile in (*columns, held) for card in pile]
        ranks = [[RANK[card] for card in left if SUIT[card] == suit] for suit in range(4)]
        aces = tuple(min(each, default=KING + 1) - 1 for each in ranks)
        kings = tuple(KING - max(each, default=KING) for each in ranks)
        cells = (*held, *[None] * (variant.cells - len(held)))
        return Position(variant.name, columns, aces, kings, cells=cells)

    def settled(position):
        position = with_foundations(position.columns, list(filter(None, position.cells)))
        for move in rules.home_moves(position):
            if rules.is_safe(position, move):
                return settled(rules.play(position, move))
        return key(position)

    def key(position):
        return frozenset(position.columns), frozenset(position.cells)

    positions = list(map(read, lines))
    listed = set(map(key, positions))
    assert settled(start) in listed
    for position in positions:
        rules.check(position)
        assert not position.won
        assert settled(position) == key(position)
        for move in rules.legal_moves(position, runs=False):
            alone = (move.card,) in position.columns and isinstance(move.place, int)
            if not (alone and variant.kings and variant.fill == "none"):
                assert settled(rules.play(position, move)) in listed


@pytest.mark.parametrize("game", LOST_DEALS)
def test_lost_deals_of_each_game_have_proofs(game):
    for number in LOST_DEALS[game]:
        position = deal(game, number)
        proof = proof_of_loss(position)
        assert check_proof(position, proof.encode()) == proof.count("\n") - 1
        if proof.count("\n") < 600:
            check_by_the_rules(position, proof)


@pytest.mark.parametrize("game", VARIANTS)
def test_a_proof_meets_the_format_and_needs_every_line(game):
    rng = random.Random(game)
    for position in [p for p, verdict in small_positions(game) if verdict == "lost"][:8]:
        proof = proof_of_loss(position)
        check_by_the_rules(position, proof)
        check_proof(position, proof.encode())
        lines = proof.splitlines(keepends=True)
        del lines[rng.randrange(1, len(lines))]
        refusal(position, "".join(lines))


@pytest.mark.parametrize("game", VARIANTS)
def test_every_set_that_no_move_leaves_holds_the_win_of_a_winnable_position(game):
    variant = rules.variant_named(game)
    headers = [Header(variant, "exact")]
    if variant in SUIT_BLIND:
        headers += [Header(variant, "suit-blind", kept) for kept in ("", "789T")]
    for position in [p for p, verdict in small_positions(game) if verdict == "winnable"][:10]:
        for header in headers:
            assert proving._closure(position, header, 2000) is None


def test_a_set_that_is_too_large_is_proved_suit_blind():
    for position in deal("castle", 1), deal("stronghold", 18):
        proof = proof_of_loss(position, exact_up_to=10)
        header, *lines = proof.splitlines(keepends=True)
        assert json.loads(header)["kind"] == "suit-blind"
        assert check_proof(position, proof.encode()) == len(lines)
        assert refusal(position, "".join([header, *lines[:-1]])).code == "proof_has_a_gap"


def test_a_loose_card_may_go_home_as_any_that_it_could_be():
    position = ending("castle", "KC JH", "KH JC", "QH", "QC")
    moves = Moves(Header(position.variant, "suit-blind", ""))
    start = layout_of(position)
    loose = sum(1 << DECK.index(card) for card in ("JC", "JH"))
    blind = start._replace(loose=loose, piles=("KCJ?", "KHJ?", "QC", "QH"))
    home = {after.home ^ start.home for _, after in moves.from_(blind) if after.home != start.home}
    assert home == {1 << DECK.index("JC"), 1 << DECK.index("JH")}


def test_the_many_ways_for_loose_cards_to_go_home_are_followed_once():
    runs = "|".join([" ".join(rank + "?" for rank in "KQJT98765432")] * 4)
    proof = proof_of_loss(deal("castle", 1), exact_up_to=10) + f"1 1 1 1:{runs}\n"
    assert refusal(deal("castle", 1), proof).code == "proof_misses_a_win"


def test_rule_options_stand_in_the_first_line():
    position = deal("castle:columns=6,fill=kings", 1)
    header = json.loads(proof_of_loss(position).splitlines()[0])
    assert header == {"game": "castle", "kind": "exact", "columns": 6, "fill": "kings"}


def test_the_order_and_spacing_of_a_proof_are_free():
    position = deal("bakers-game", 22)
    header, *lines = proof_of_loss(position).splitlines()
    for index, line in enumerate(lines):
        columns, plus, cells = line.partition("+")
        lines[index] = f"{' | '.join(columns.split('|')[::-1])} {plus} {cells}"
    text = "\ufeff" + "\r\n".join([header, *lines[::-1], "", lines[0]])
    assert check_proof(position, text.encode()) == len(lines)


CASTLE_1 = deal("castle", 1)
PROOF = proof_of_loss(CASTLE_1)
HEADER, START, *OTHERS = PROOF.splitlines(keepends=True)
BLIND = '{"game": "castle", "kind": "suit-blind"}\n'


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "proof_has_no_header"),
        (START, "proof_has_no_header"),
        (b"\xff\x00\x80", "proof_has_no_header"),
        ("[" * 2000, "proof_has_no_header"),
        ('{"game": "klondike", "kind": "exact"}\n', "no_such_game"),
        ('{"game": "castle", "kind": "exact", "cells": [1]}\n', "bad_rule_count"),
        ('{"game": "castle", "kind": "rough"}\n', "proof_of_unknown_kind"),
        ('{"game": "freecell", "kind": "suit-blind"}\n', "proof_needs_suits"),
        (PROOF.replace("castle", "streets"), "proof_of_other_game"),
        (PROOF.replace('"exact"', '"exact", "fill": "none"'), "proof_of_other_game"),
        (proof_of_loss(deal("castle", 3)), "proof_of_other_board"),
        (HEADER + "".join(OTHERS), "proof_of_other_board"),
        (HEADER, "proof_cut_short"),
        (PROOF[:-40], "proof_cut_short"),
        (HEADER + START, "proof_has_a_gap"),
        (PROOF + "|||||||\n", "proof_holds_a_win"),
        (PROOF + "QS KS\n", "proof_misses_a_win"),
        (PROOF + "KS 1X\n", "proof_has_a_bad_card"),
        (PROOF + "KS|KS\n", "proof_is_not_one_deck"),
        (PROOF + "KS JS\n", "proof_is_not_one_deck"),
        (PROOF + "KS Q?\n", "proof_is_not_one_deck"),
        (PROOF + "KS+QS\n", "proof_has_too_many_piles"),
        (PROOF + "KS|QS|JS|TS|9S|8S|7S|6S|5S\n", "proof_has_too_many_piles"),
        (PROOF + "KS " * 500, "proof_line_too_long"),
        (BLIND + START, "proof_has_bad_foundations"),
        (BLIND + "13 13 13 12:KS K?\n", "proof_is_not_one_deck"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isidentifier() else "",
)
def test_a_refusal_names_its_cause(text, code):
    assert refusal(CASTLE_1, text).code == code


def test_the_first_gap_is_named_with_its_line_and_the_missing_position():
    error = refusal(CASTLE_1, "".join([HEADER, START, *OTHERS[1:]]))
    assert (error.values["line"], error.values["missing"]) == (2, OTHERS[0].strip())
    assert str(error).startswith("Line 2: The proof has a gap")


def test_a_proof_past_either_limit_is_refused_before_it_is_read():
    for text in HEADER + "?\n" * (MOST_POSITIONS + 1), bytes(PROOF_LIMIT + 1):
        assert refusal(CASTLE_1, text).code == "proof_too_large"


def test_no_proof_is_written_for_a_win_or_past_the_limit(monkeypatch):
    monkeypatch.setattr(proving, "MOST_POSITIONS", 5)
    for position in deal("bisley", 1), CASTLE_1:
        with pytest.raises(InputError, match="no proof of it fits"):
            proof_of_loss(position, exact_up_to=5)
