"""The browser's engine gives the answers that Python gives, in seeded games of every variant."""

import random
from dataclasses import replace
from functools import cache
from itertools import accumulate

import pytest

import faceup
from faceup.play import FINISH, History, first_step, next_step, outlook
from faceup.problems import InputError
from faceup.rules import (
    DECK,
    GAMES,
    KING,
    Position,
    cards_in_play,
    deal,
    foundations,
    position_json,
    read_move,
    turn_of,
    variant_named,
)
from faceup.solver import solve
from faceup.text.rules import SENTENCES
from tests.client.node import run_script
from tests.positions import SAMPLE_GAMES, VARIANTS, MemoryLog, random_rules
from tests.solver.plain import scattered

ACTIONS = 80
HOUSE_RULES = [random_rules(random.Random(seed)).name for seed in range(60)]
GROUPS = {name: [name] for name in VARIANTS} | {
    "the other games": [name for name in GAMES if name not in VARIANTS],
    "house rules": HOUSE_RULES,
}


def late_position(variant, dice):
    """Few cards, often in runs. Random play seldom gets this far."""
    position = scattered(variant, dice, dice.randint(8, 40))
    columns = [[] for _ in range(variant.columns)]
    used = dice.sample(columns, dice.randint(variant.columns // 2, variant.columns))
    cards = [card for column in position.columns for card in column]
    for card in sorted(cards, key=lambda card: dice.uniform(0, 4) - turn_of(position, card)):
        bases = [column for column in used if column and variant.builds(card, column[-1])]
        dice.choice(bases if bases and dice.random() < 0.8 else used).append(card)
    return dice.choice([position, *[replace(position, columns=tuple(map(tuple, columns)))] * 3])


def any_action(history, dice):
    position = history.now.position
    legal = outlook(position).legal
    near_tops = [card for column in position.columns for card in column[-KING // 3 :]]
    card = dice.choice(dice.choice([near_tops, cards_in_play(position), DECK]) or DECK)
    place = dice.choice(["F", "K", "C", *range(1, len(position.columns) + 2)])
    move = str(dice.choice(legal)) if legal and dice.random() < 0.5 else f"{card}:{place}"
    other = dice.choice(["undo", "redo", "redo", FINISH, f"goto {dice.randrange(12)}"])
    return dice.choices([move, f"{move} alone", other], [6, 2, 1])[0]


def answer(history, action):
    word, _, detail = action.partition(" ")
    try:
        if word == "goto":
            history.go_to(int(detail))
        elif word in ("undo", "redo"):
            getattr(history, word)()
        else:
            history.play(FINISH if word == FINISH else read_move(word), alone=bool(detail))
    except InputError as problem:
        return {"code": problem.code, "values": problem.values}
    return state(history)


def state(history):
    step, ahead = history.now, outlook(history.now.position)
    return {
        "played": step.played and str(step.played),
        "alone": step.alone,
        "followers": list(map(str, step.followers)),
        "position": position_json(step.position),
        "foundations": [
            [suit, place, [*cards], [*needs]]
            for suit, place, cards, needs in foundations(step.position)
        ],
        "moves": step.moves,
        "legal": list(map(str, ahead.legal)),
        "taps": {card: str(move) for card, move in ahead.taps.items()},
        "status": ahead.status,
        "leadsNowhere": ahead.leads_nowhere,
        "canFinish": ahead.can_finish,
        "descending": ahead.descending,
        "cursor": history.cursor,
        "canRedo": history.can_redo,
    }


@cache
def seeded_games(name):
    """Each game as Node is given it, with Python's answers."""
    variant, dice, games = variant_named(name), random.Random(name), []
    starts = [deal(variant, number) for number in range(1, 3 if name in VARIANTS else 2)]
    for dealt in starts + [late_position(variant, dice) for _ in range(len(starts) ** 3 + 1)]:
        alone = dice.random() < 0.5
        history = History(MemoryLog([first_step(dealt, alone=alone)]))
        actions, answers = [], [state(history)]
        for _ in range(ACTIONS):
            actions.append(any_action(history, dice))
            answers.append(answer(history, actions[-1]))
        game = {"dealt": position_json(dealt), "alone": alone, "actions": actions}
        games.append((game | {"variant": variant.as_json()}, answers))
    return games


@pytest.mark.parametrize("group", GROUPS)
def test_both_engines_give_the_same_answers(group):
    games = [game for name in GROUPS[group] for game in seeded_games(name)]
    theirs = run_script("answers.js", [game for game, _ in games])
    for (game, ours), answers in zip(games, theirs, strict=True):
        for action, expected, got in zip(["deal", *game["actions"]], ours, answers, strict=True):
            assert got == expected, (game["variant"]["name"], action)


def test_the_seeded_games_meet_every_refusal_and_every_ending():
    answers = [
        answer
        for name in (*VARIANTS, *HOUSE_RULES)
        for _, game in seeded_games(name)
        for answer in game
    ]
    out_of_reach = {"not_a_move", "too_many_moves"}
    assert {answer.get("code") for answer in answers} - {None} == set(SENTENCES) - out_of_reach
    assert {answer.get("status") for answer in answers} == {None, "playing", "won", "stuck"}
    for flag in ("alone", "leadsNowhere", "canFinish", "descending"):
        assert any(answer.get(flag) for answer in answers), flag


@pytest.mark.parametrize("name", SAMPLE_GAMES)
def test_the_browsers_search_wins_every_small_ending_that_can_be_won_and_no_other(name):
    variant, dice = GAMES[name], random.Random(name)
    endings = [scattered(variant, dice, dice.randint(6, 22)) for _ in range(60)]
    if variant.foundations == "hole":  # into which scattered cards hardly ever all go
        dealt = deal(variant, 1)
        endings += list(accumulate(faceup.solve(dealt).moves, Position.play, initial=dealt))[-12:]
    starts = [(first_step(each, alone=n % 2 == 0), n % 2 == 0) for n, each in enumerate(endings)]
    starts = [(step, alone) for step, alone in starts if not step.position.won]
    given = {"variant": variant.as_json(), "budget": 8_000}
    lines = run_script(
        "lines.js",
        [given | {"position": position_json(s.position), "alone": alone} for s, alone in starts],
    )
    assert any(lines)
    for (step, alone), line in zip(starts, lines, strict=True):
        assert (line is not None) == (solve(step.position).verdict == "winnable"), step.position
        for move in line or []:
            step = next_step(step, read_move(move), alone=alone)
        assert step.position.won == (line is not None)


def test_numbered_deals_are_the_same_in_every_game():
    dice = random.Random(1)
    edges = [1, 31_999, 32_000, 2**32 - 1, 2**32, 2**64, 10**20 - 1]
    asked = [
        (variant_named(name), number)
        for name in [*GAMES, *HOUSE_RULES]
        for number in [*edges, *(dice.randrange(1, 10**digits) for digits in range(1, 21))]
    ]
    dealt = run_script("deals.js", [(variant.as_json(), str(number)) for variant, number in asked])
    usual = {"reserve": [], "hole": None, "base": 1}
    assert dealt == [usual | position_json(deal(*each)) for each in asked]
    others = ["0", "02", "ms40000", "1" * 21, "2\n"]
    assert not any(run_script("deals.js", [(GAMES["castle"].as_json(), each) for each in others]))
