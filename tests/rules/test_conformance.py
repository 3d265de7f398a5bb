"""What must hold in every variant."""

import pickle
import random
from xml.etree import ElementTree

import pytest

from faceup import rules
from faceup.play import after, first_step, outlook, settle
from faceup.problems import IllegalMoveError
from faceup.rules import DECK, Move, column_of, variant_named
from tests.positions import VARIANTS, position_with_runs, wander


@pytest.fixture(params=VARIANTS)
def variant(request):
    return variant_named(request.param)


def samples(variant, count=8):
    rng = random.Random(variant.name)
    return [wander(rules.deal(variant, deal), rng, 30)[0][-1] for deal in range(1, count + 1)]


def test_every_position_that_play_reaches_is_one_deck(variant):
    for at in wander(rules.deal(variant, 3), random.Random(1), 60)[0]:
        rules.check(at)
        assert pickle.loads(pickle.dumps(at)).variant == variant


def test_play_accepts_just_the_listed_moves_and_words_every_refusal(variant):
    rng = random.Random(1)
    for at in samples(variant) + [position_with_runs(variant, rng) for _ in range(8)]:
        accepted, refusals = set(), {}
        for move in (Move(card, place) for card in DECK for place in (*range(19), *"FKC")):
            try:
                rules.play(at, move)
            except IllegalMoveError as refusal:
                refusals[refusal.code] = refusal
            else:
                accepted.add(rules.resolve(at, move))
        assert sorted(accepted, key=str) == sorted(rules.legal_moves(at), key=str)
        assert all(str(refusal).endswith(".") for refusal in refusals.values())


def card_by_card(cards, target, cells, spare):
    """Single moves that take a run to a column, through free cells and spare empty columns."""
    if len(cards) <= cells + 1:
        return [Move(card, "C") for card in cards[:0:-1]] + [Move(card, target) for card in cards]
    lower, upper = cards[: len(cards) // 2], cards[len(cards) // 2 :]
    return (
        card_by_card(upper, spare[0], cells, spare[1:])
        + card_by_card(lower, target, cells, spare[1:])
        + card_by_card(upper, target, cells, spare[1:])
    )


def test_every_legal_run_can_be_played_out_card_by_card(variant):
    rng, longest = random.Random(2), 1
    for at in (position_with_runs(variant, rng) for _ in range(80)):
        for move in set(rules.legal_moves(at)) - set(rules.legal_moves(at, runs=False)):
            column = at.columns[column_of(at, move.card)]
            run = column[column.index(move.card) :]
            spare = [i for i, cards in enumerate(at.columns) if not cards and i != move.place]
            singles = card_by_card(run, move.place, at.cells.count(None), spare)
            assert rules.replay(at, singles)[-1] == rules.play(at, move)
            longest = max(longest, len(run))
    assert (longest > 1) == variant.manners.runs


def test_just_the_cards_that_can_move_have_a_tap_and_it_is_legal(variant):
    for at in samples(variant):
        ahead = outlook(at)
        assert set(ahead.taps) == {move.card for move in ahead.legal}
        assert all(move in ahead.legal and move.card == card for card, move in ahead.taps.items())


def test_only_safe_cards_go_up_by_themselves_and_none_is_left_waiting(variant):
    for at in samples(variant):
        settled, followers = settle(at)
        positions = rules.replay(at, followers)
        assert all(map(rules.is_safe, positions, followers))
        assert positions[-1] == settled == first_step(settled).position
        assert all(not settle(after(at, move))[1] for move in rules.legal_moves(at))


def test_a_position_shows_each_card_in_play_as_text_and_as_a_picture(variant):
    [at] = samples(variant, 1)
    drawn = {part.text for part in ElementTree.fromstring(at._repr_svg_())}
    for card in rules.cards_in_play(at):
        assert card in str(at).split()
        assert card.replace("T", "10").translate(str.maketrans("CDHS", "♣♦♥♠")) in drawn
