import csv
import functools
from pathlib import Path

import pytest

import faceup
from faceup import rules, text
from faceup.coach.losses.explanations import Marks, _from_facts, explain, explain_move
from faceup.coach.losses.patterns import pattern_of
from faceup.formats import read_code
from faceup.play import after, settle
from faceup.rules import DECK, GAMES, cards_in_play, read_move
from faceup.solver import Budget, reach
from faceup.solver.kernels.any_suit import AnySuitSearch
from faceup.solver.kernels.census import relaxed_census
from faceup.solver.kernels.numbered import numbered
from faceup.solver.reach import relaxed_search
from tests.positions import ending
from tests.solver.plain import VARIANTS, every_move, searched, small_positions, unordered

EXACT = Budget(None)

with (Path(__file__).parents[1] / "data/lost-facts.tsv").open() as file:
    REFERENCE = list(csv.DictReader(file, delimiter="\t"))


@functools.cache
def everything_from(start, most=250):
    """Every position that any line reaches, with no cuts. None if there are too many."""
    found, stack = {unordered(start): start}, [start]
    while stack:
        if len(found) > most:
            return None
        position = stack.pop()
        for move in every_move(position):
            child = rules.play(position, move)
            if unordered(child) not in found:
                found[unordered(child)] = child
                stack.append(child)
    return list(found.values())


def plain_facts(start):
    positions = everything_from(start)
    moved = {move.card for position in positions for move in every_move(position)}
    return {
        "most_home": 52 - min(position.cards_left for position in positions),
        "never_move": set(cards_in_play(start)) - moved,
        "never_home": set(DECK).intersection(*map(cards_in_play, positions)),
        "empty_column": any(() in position.columns for position in positions),
    }


def facts_of(found):
    return {
        "most_home": found.most_home,
        "never_move": set(found.never_move),
        "never_home": set(found.never_home),
        "empty_column": found.empty_column,
    }


def small_losses(game):
    return [position for position, verdict in small_positions(game) if verdict == "lost"]


def said(explanation):
    return " ".join(text.sentence(code, **values) for code, values in explanation.argument.reasons)


def assert_true_of_every_line(start, statement):
    """Hold each claim that the sentence's words make against the positions."""
    positions, values = everything_from(start), statement.values
    words = text.sentence(statement.code, **values)
    card, pin = values.get("card"), values.get("pin")
    places = [values[name] for name in ("place", "other") if name in values]
    if "rank" in values:
        places = [values["rank"] + suit for suit in "CDHS"]
    if pin:
        assert all(move.card != pin for position in positions for move in every_move(position))
    if card:
        assert all(card in cards_in_play(position) for position in positions)
    if card and pin:
        column = start.columns[rules.column_of(start, card)]
        assert pin in column[column.index(card) :]
    if "go home next" in words:
        assert rules.home_places(start, card)
    if places:
        assert {*places} <= {*start.variant.bases[pin]}
    if " needs " in words:
        assert {*start.variant.bases[pin]} & {*cards_in_play(start)} <= {*places}
        assert ("empty column" in words) == rules.fills(start, pin)
        assert not start.cells


@pytest.mark.parametrize("game", ["bisley", "castle", "streets"])
def test_the_facts_match_another_solver(game):
    for row in REFERENCE:
        if row["game"] == game:
            found = reach(rules.deal(GAMES[game], row["deal"]), EXACT)
            assert found.complete
            assert facts_of(found) == {
                "most_home": int(row["most_home"]),
                "never_move": set(row["never_move"].split()),
                "never_home": set(row["never_home"].split()),
                "empty_column": row["empty_column"] == "true",
            }


@pytest.mark.parametrize("game", VARIANTS)
def test_the_facts_and_the_sentences_hold_in_a_search_with_no_cuts(game):
    for position in small_losses(game)[:12]:
        found = reach(position, EXACT)
        assert found.complete
        assert facts_of(found) == plain_facts(position)
        assert rules.replay(position, found.line)[-1].cards_left == 52 - found.most_home
        for statement in _from_facts(position, found).reasons:
            assert_true_of_every_line(position, statement)


@pytest.mark.parametrize("sight", [0, 5])
def test_a_suit_blind_search_never_denies_what_can_happen(sight):
    compared = 0
    games = [game for game in VARIANTS if rules.variant_named(game) in AnySuitSearch.scope]
    for position in [position for game in games for position in small_losses(game)[:12]]:
        search = searched(lambda *_, start=position: relaxed_search(start, sight), position, None)
        if search.exhausted:
            census, facts = relaxed_census(search, numbered(position)), plain_facts(position)
            assert census.most_home >= facts["most_home"]
            assert census.empty_column >= facts["empty_column"]
            for cards, never in (census.home, "never_home"), (census.moved, "never_move"):
                assert {card for card in DECK if not cards >> DECK.index(card) & 1} <= facts[never]
            compared += 1
    assert compared > 30


def test_an_unfinished_search_says_only_what_it_proved():
    position = rules.deal(GAMES["castle"], 244)
    whole, part = explain(position, EXACT), explain(position, Budget(None, states=25_000))
    assert (whole.complete, part.complete, part.verdict) == (True, False, "lost")
    assert set(part.never_move) <= set(whole.never_move)
    assert set(part.never_home) <= set(whole.never_home)
    assert part.most_home in (None, whole.most_home)
    assert part.empty_column in (None, whole.empty_column)
    assert (part.goal is None) == (part.most_home is None)


def test_a_loss_that_is_too_large_to_refute_names_a_trapped_card():
    found = explain(rules.deal(GAMES["castle"], 244), EXACT)
    assert said(found) == (
        "The 3 of spades can never get home, because it is trapped under the 9 of clubs. The 9 of "
        "clubs needs a free 10 or an empty column, and there is never either while it is uncovered."
    )
    assert found.argument.marks == Marks(("3S",), ("9C",), ("TC", "TD", "TH", "TS"))


def test_a_lost_deal_gets_a_reason_and_a_goal():
    found = explain(settle(rules.deal(GAMES["castle"], 1))[0], EXACT)
    assert said(found) == (
        "Only 3 moves do anything. Whatever follows them ends in a knot or goes in circles."
    )
    assert text.sentence(found.goal.code, **found.goal.values) == "At best 6 cards get home."


def test_a_pattern_is_named_only_for_the_move_that_lost():
    before = settle(rules.deal(GAMES["castle"], 6))[0]
    move = read_move("6S:2")
    found = explain_move(before, move, after(before, move), EXACT)
    assert said(found).startswith("Stolen place: this move covers the 7 of diamonds, and leaves")
    lost, move = settle(rules.deal(GAMES["castle"], 1))[0], read_move("8D:6")
    assert pattern_of(lost, move)
    assert explain_move(lost, move, after(lost, move), EXACT).pattern is None


def test_a_position_that_is_not_lost_is_not_explained():
    won = explain(ending("castle", "QS KS"), EXACT)
    assert (won.verdict, won.most_home, won.never_home, won.goal) == ("winnable", 52, (), None)
    open_ = explain(rules.deal(GAMES["streets"], 1240), Budget(None, states=100))
    assert (open_.verdict, open_.complete, open_.most_home) == ("unknown", False, None)
    assert said(open_) == "The solver can't tell whether this position can be won."


@pytest.mark.parametrize(
    ("game", "code", "words"),
    [
        ("canister:build=both,fill=none", "0-quy-w-0-0-0-0-0-cdad", "No move changes anything."),
        (
            "queen-victoria:build=both,fill=none",
            "0-l-0-teprvz-umi-qny-0-fj-0-x-d977",
            "TD:F ends with nothing to do but move cards to and fro.",
        ),
    ],
)
def test_a_refutation_that_meets_no_knot_is_put_into_words(game, code, words):
    assert words in faceup.explain(read_code(rules.variant_named(game), code), states=100).text


def test_cards_that_never_get_home_are_not_said_to():
    found = faceup.explain(faceup.deal("simple-simon", 101), states=100_000)
    assert (found.complete, found.most_home) == (True, 0)
    assert found.text == "No way of playing gets every card home."
