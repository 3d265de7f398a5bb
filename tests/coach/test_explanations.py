import csv
import functools
from pathlib import Path

import pytest

from faceup import rules, text
from faceup.coach import Marks, explain, explain_move
from faceup.play import after, settle
from faceup.rules import DECK, GAMES, cards_in_play, read_move
from faceup.solver import Budget, reach, solve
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
    return " ".join(text.sentence(code, **values) for code, values in explanation.reasons)


def assert_true_of_every_line(start, statement):
    """Hold each claim that the sentence's words make against the positions."""
    positions, values = everything_from(start), statement.values
    words = text.sentence(statement.code, **values)
    tops = [{column[-1] for column in position.columns if column} for position in positions]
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
    if any(claim in words for claim in ("can be freed", "trapped too", "are trapped")):
        assert not any(free.intersection(places) for free in tops)
    if "can be emptied" in words:
        assert all(() not in position.columns for position in positions)
    if "ever leave a cell" in words:
        assert all(position.cells == start.cells for position in positions)
    if "last free cell" in words:
        assert None not in start.cells
    if "last empty column" in words:
        assert () not in start.columns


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
        found = explain(position, EXACT)
        assert found.complete
        assert facts_of(found) == plain_facts(position)
        assert rules.replay(position, found.line)[-1].cards_left == 52 - found.most_home
        for statement in found.reasons:
            assert_true_of_every_line(position, statement)


@pytest.mark.parametrize("game", VARIANTS)
def test_what_a_losing_move_shut_off_holds_too(game):
    for before in [p for p, verdict in small_positions(game) if verdict == "winnable"][:6]:
        for move in rules.legal_moves(before):
            lost = after(before, move)
            if solve(lost, Budget(None, states=20)).verdict == "lost" and everything_from(lost):
                for statement in explain_move(before, move, lost, EXACT).reasons:
                    assert_true_of_every_line(lost, statement)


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


def test_a_lost_deal_gets_a_reason_marks_and_a_goal():
    found = explain(rules.deal(GAMES["castle"], 1), EXACT)
    assert said(found) == (
        "The 2 of diamonds has to go home next in its suit, but it is trapped under the King of "
        "clubs. The King of clubs needs an empty column, and no column can be emptied."
    )
    assert found.marks == Marks(("2D",), ("KC",))
    assert text.sentence(found.goal.code, **found.goal.values) == "At best 6 cards get home."


def test_a_review_names_the_place_that_the_move_covered():
    before = settle(rules.deal(GAMES["castle"], 6))[0]
    move = read_move("6S:2")
    found = explain_move(before, move, after(before, move), EXACT)
    assert said(found).startswith("That move covered the 7 of diamonds, where the 6 of ")
    assert found.marks.places == ("7D",)


def test_a_position_that_is_not_lost_is_not_explained():
    won = explain(ending("castle", "QS KS"), EXACT)
    assert (won.verdict, won.most_home, won.never_home, won.goal) == ("winnable", 52, (), None)
    open_ = explain(rules.deal(GAMES["streets"], 1240), Budget(None, states=100))
    assert (open_.verdict, open_.complete, open_.most_home) == ("unknown", False, None)
    assert said(open_) == "The solver can't tell whether this position can be won."
