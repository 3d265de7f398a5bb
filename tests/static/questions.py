"""Questions with budgets in positions, which any build of the coach must answer alike."""

import json
import random
from itertools import pairwise
from pathlib import Path

from faceup.coach import puzzles
from faceup.play import after
from faceup.rules import deal, legal_moves, position_json

AT_RANDOM = {"deals"}
"""Kinds whose answers are meant to differ."""
BUDGET = {"seconds": None, "states": 20_000}


def about_a_game(variant, number, kinds):
    """Questions on a deal, after a few moves at random."""
    rng, positions, moves = random.Random(number), [deal(variant, number)], []
    while len(moves) < 6 and (legal := legal_moves(positions[-1])):
        moves.append(rng.choice(legal))
        positions.append(after(positions[-1], moves[-1]))
    history = [
        {"position": position_json(before), "played": str(move)}
        for (before, _), move in zip(pairwise(positions), moves, strict=True)
    ]
    shared = {"game": variant.name, "position": position_json(positions[-1]), "budget": BUDGET}
    move = next(map(str, legal_moves(positions[-1])), None)
    return [
        shared | {"ask": kind, "history": history, "move": move}
        for kind in kinds
        if move or kind not in ("try", "rescue")
    ]


def about_no_game(game):
    puzzle = next(iter(puzzles.shipped(game)))
    first = str(legal_moves(puzzles.shipped(game)[puzzle].position, runs=False)[0])
    return [
        {"ask": "daily_deal", "game": game, "day": "2026-03-28"},
        {"ask": "estimate", "game": f"{game}:columns=9", "lost": 395},
        {"ask": "puzzle_answer", "game": game, "puzzle": puzzle},
        {"ask": "puzzle_attempt", "game": game, "puzzle": puzzle, "moves": [first]},
    ]


def in_page(page, root, exported):
    """Gives a function that puts a list of questions to the WebAssembly build, in a page."""
    [engine] = exported.glob("static/*/engine")
    page.goto(f"{root}about/")
    page.evaluate(
        Path(__file__).with_name("ask.js").read_text().rstrip(";\n"),
        f"{root}{engine.relative_to(exported)}/",
    )
    return lambda asked: json.loads(page.evaluate("(it) => ask(it)", json.dumps(asked)))
