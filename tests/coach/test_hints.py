import random

import pytest

from faceup import coach, deal, rules, solve
from faceup.coach import Advice
from faceup.play import Plan, after, first_step
from faceup.rules import column_of, unordered
from faceup.text import sentence
from faceup.text.formatting import shown
from tests.positions import FIRST_GAMES, ending, position, random_position

WINNABLE = {"bisley": (1, 2, 3, 4), "castle": (2, 4), "streets": (4,)}


def moves_in(text):
    return map(rules.read_move, text.split())


def purpose_of(plan):
    why = coach.purpose(plan)
    return why and sentence(why.code, **why.values).removeprefix("It ").removesuffix(".")


def start(game, number):
    return first_step(deal(game, number)).position


@pytest.mark.parametrize("game", FIRST_GAMES)
def test_a_plan_wins_and_never_returns_to_a_position(game):
    rng = random.Random(6)
    starts = [start(game, number) for number in WINNABLE[game]]
    starts += [random_position(game, rng, 6, len(starts[0].columns) - 1) for _ in range(25)]
    plans = [plan for at in starts if (plan := coach.advise(at).plan)]
    assert len(plans) > 5
    for plan in plans:
        at, seen = plan.start, {unordered(plan.start)}
        for index, move in enumerate(plan.moves):
            assert plan.rest_from(at).moves == plan.moves[index:]
            at = after(at, move)
            assert unordered(at) not in seen
            seen.add(unordered(at))
        assert at.won


def test_a_run_is_offered_as_one_move_and_a_detour_is_dropped():
    at = ending("castle", "JH QH JS", "JD KS", "QS", "KH", "QD KD")
    detour, run = "JS:6 JS:1", "JS:6 QH:4 JS:4"
    rest = "JH:F JS:F QS:F KS:F JD:F QH:F KH:F KD:1 QD:F KD:F"
    plan = coach.plan_from_line(at, tuple(moves_in(f"{detour} {run} {rest}")))
    assert list(map(str, plan.moves[:2])) == ["QH:4", "JH:F"]


def test_a_position_off_the_plan_has_no_rest():
    plan = coach.advise(start("castle", 2)).plan
    assert plan.rest_from(start("castle", 4)) is None


def test_a_lost_position_has_no_plan():
    assert coach.advise(start("castle", 1)) == Advice("lost", None)


def test_an_unproved_hint_goes_somewhere_new():
    at = position("castle", "KC QH", "KD", "KH", "4C", "4D", "4H", "4S", "7S")
    to_2, to_3 = moves_in("QH:2 QH:3")
    advice = Advice("unknown", None, (to_3,))
    assert coach.unproved_move(at, advice, [at]) == to_3
    assert coach.unproved_move(at, advice, [at, after(at, to_3)]) == to_2
    assert coach.unproved_move(at, advice, [at, after(at, to_2), after(at, to_3)]) is None


@pytest.mark.parametrize(
    ("columns", "moves", "purpose"),
    [
        (["2H 9D", "TC"], "9D:2", "frees the 2 of hearts"),
        (["2H 8S 9D", "TC"], "9D:2 8S:2", "gets the 2 of hearts home in two moves"),
        (["TC", "KS", "QS", "7S 8S 9D"], "9D:1 8S:1 7S:1", "empties column 4 in three moves"),
        (["KS 9D", "TC", "5H QH"], "9D:2 QH:1", "makes a place for the Queen of hearts"),
        (["KS 5S 9D", "TC", "6H"], "9D:2 5S:3", "frees the 5 of spades"),
        (["KS 2H"], "2H:F", "makes way for the 3 of hearts"),
    ],
)
def test_a_hint_says_what_the_move_is_for(columns, moves, purpose):
    assert purpose_of(Plan(position("castle", *columns), tuple(moves_in(moves)))) == purpose


def test_a_hint_says_when_a_suit_is_complete():
    at = position("castle", "KD KH", aces=(1, 1, 12, 1))
    assert purpose_of(Plan(at, tuple(moves_in("KH:F")))) == "completes the hearts"


def test_a_card_that_a_hint_frees_lay_under_the_moved_one():
    plan = coach.advise(start("streets", 4)).plan
    at, checked = plan.start, 0
    for move in plan.moves:
        purpose = purpose_of(plan.rest_from(at)) or ""
        column = at.columns[column_of(at, move.card)]
        if purpose.startswith("frees"):
            assert purpose == f"frees the {shown(column[column.index(move.card) - 1], 'card')}"
            checked += 1
        at = after(at, move)
    assert checked > 5


@pytest.mark.parametrize(("game", "number"), [("castle", 2), ("castle", 1), ("bisley", 3)])
def test_each_move_gets_the_verdict_of_its_own_search(game, number):
    at = start(game, number)
    moves = rules.legal_moves(at)
    assert coach.move_verdicts(at) == {move: solve(after(at, move)).verdict for move in moves}


def test_a_hint_never_names_a_place_that_the_card_already_had():
    places = 0
    for number in range(20, 40):
        plan = coach.advise(start("castle", number)).plan
        for at in plan.positions()[:-1] if plan else ():
            why = coach.purpose(plan.rest_from(at))
            if why and why.code == "makes_a_place":
                wanted = rules.RANK[why.values["card"]] + 1
                assert wanted not in [rules.RANK[column[-1]] for column in at.columns if column]
                places += 1
    assert places > 10
