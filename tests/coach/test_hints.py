import random
from itertools import chain, islice

import pytest

from faceup import coach, deal, rules, solve
from faceup.coach.aims import purpose
from faceup.coach.hints import Advice, move_verdicts, unproved_move
from faceup.coach.puzzles import shipped
from faceup.coach.puzzles.puzzle import FORKS
from faceup.play import Plan, after, first_step
from faceup.rules import column_of, unordered
from faceup.text import sentence, worded
from faceup.text.formatting import shown
from tests.positions import (
    FIRST_GAMES,
    OTHER_MECHANICS,
    ending,
    position,
    random_position,
    random_rules,
)

WINNABLE = {"bisley": (1, 2, 3, 4), "castle": (2, 4), "streets": (4,)}


def moves_in(text):
    return map(rules.read_move, text.split())


def purpose_of(plan):
    why = purpose(plan)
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
    assert unproved_move(at, advice, [at]) == to_3
    assert unproved_move(at, advice, [at, after(at, to_3)]) == to_2
    assert unproved_move(at, advice, [at, after(at, to_2), after(at, to_3)]) is None


@pytest.mark.parametrize(
    ("columns", "moves", "purpose"),
    [
        (["2H 9D", "TC"], "9D:2 9D:1", "frees the 2 of hearts"),
        (["2H 8S 9D", "TC"], "9D:2 8S:2", "gets the 2 of hearts home in two moves"),
        (["TC", "KS", "QS", "7S 8S 9D"], "9D:1 8S:1 7S:1", "empties column 4 in three moves"),
        (["KS 9D", "TC", "5H QH"], "9D:2 QH:1", "frees the King of spades"),
        (["KS 5S 9D", "TC", "6H"], "9D:2 5S:3", "uncovers the King of spades in two moves"),
        (["KS 2H"], "2H:F KS:2", "makes way for the 3 of hearts"),
    ],
)
def test_a_hint_says_what_the_move_is_for(columns, moves, purpose):
    assert purpose_of(Plan(position("castle", *columns), tuple(moves_in(moves)))) == purpose


def test_a_hint_says_when_a_suit_is_complete():
    at = position("castle", "KD KH", "QD JS", aces=(1, 1, 12, 1))
    assert purpose_of(Plan(at, tuple(moves_in("KH:F JS:3")))) == "completes the hearts"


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
    assert checked > 1


@pytest.mark.parametrize(("game", "number"), [("castle", 2), ("castle", 1), ("bisley", 3)])
def test_each_move_gets_the_verdict_of_its_own_search(game, number):
    at = start(game, number)
    moves = rules.legal_moves(at)
    assert move_verdicts(at) == {move: solve(after(at, move)).verdict for move in moves}


def hints_along(dealt, states=20_000, **more):
    """Each position that following whole plans comes to, and the hint there."""
    at, kept = first_step(dealt, **more).position, None
    while not at.won:
        question = {"ask": "hint", "game": at.game, "position": rules.position_json(at), **more}
        hint = coach.ask(question | {"kept_plan": kept, "budget": {"states": states}})
        if hint["verdict"] != "winnable":
            assert (kept, hint["plan"], hint["only"]) == (None, None, None)
            return
        yield at, hint
        for move in hint["plan"]["moves"]:
            at = after(at, rules.read_move(move), **more)
        kept = hint["kept_plan"][len(hint["plan"]["moves"]) :]


def assert_plan_is_true(at, hint, alone):
    plan = hint["plan"]
    moves = tuple(map(rules.read_move, plan["moves"]))
    route, count = Plan(at, moves, alone).positions(), len(moves) - plan["trips"]
    assert plan["moves"][0] == hint["move"] and count <= 6
    if card := plan["card"]:
        assert all(card not in column[:-1] for column in route[-1].columns)
    for before, move in zip(route[count:], moves[count:], strict=False):
        assert move.goes_home and (rules.is_safe(before, move) or route[-1].won)
    aim, reason = worded(plan["aim"]), worded(hint["reason"]) or ""
    if aim.startswith(("Get", "Uncover")):
        assert any(card in column[:-1] for column in at.columns)
        assert (card in rules.cards_in_play(route[count])) == aim.startswith("Uncover")
    if aim.startswith("Empty"):
        assert at.columns[plan["column"] - 1] and not route[count].columns[plan["column"] - 1]
    assert aim.startswith("Every") <= route[-1].won
    if reason.endswith(" moves."):
        assert reason.endswith(f" in {shown(count, 'spelled')} moves.")


def test_every_sentence_of_a_plan_is_true_under_any_rules():
    rng, aims = random.Random(3), set()
    for variant in [
        *map(rules.GAMES.get, FIRST_GAMES + OTHER_MECHANICS),
        *(random_rules(rng) for _ in range(8)),
    ]:
        alone = rng.random() < 0.5
        for at, hint in islice(hints_along(rules.deal(variant, 4), alone=alone), 12):
            assert_plan_is_true(at, hint, alone)
            aims.add(hint["plan"]["aim"]["code"])
    assert len(aims - {"aim_finish"}) == 6


def test_a_bisley_deal_takes_at_most_20_plans():
    games = [list(hints_along(deal("bisley", number))) for number in WINNABLE["bisley"]]
    for at, hint in chain(*games):
        assert_plan_is_true(at, hint, alone=False)
    counts = list(map(len, games))
    assert min(counts) > 0 and sum(counts) <= 20 * len(counts)


@pytest.mark.parametrize("game", ["bisley", "castle"])
def test_only_and_the_trap_agree_with_a_search_of_each_move(game):
    puzzles = list(shipped(game).values())
    forks = [[each for each in puzzles if each.goal == goal][:5] for goal in FORKS]
    traps = 0
    for puzzle in chain(*forks):
        at, hint = next(hints_along(puzzle.position, states=500_000))
        others = {str(move): solve(after(at, move)).verdict for move in rules.legal_moves(at)}
        assert others.pop(hint["move"]) == "winnable"
        assert hint["only"] == ("winnable" not in others.values())
        if hint["trap"]:
            assert others[hint["trap"]["move"]] == "lost"
            traps += 1
    assert traps > 3
