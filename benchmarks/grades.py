"""Do grades hold for another simulated player? python -m benchmarks.grades

The novice who grades scores positions three moves ahead, in a kernel. This one plays on `rules`,
never looks ahead, and picks each move by rules of thumb. It undoes freely, but tires.
"""

import itertools
import random
import sys
from collections import Counter

from faceup import rules
from faceup.coach.grading import GRADES, grade_of
from faceup.rules import GAMES, RANK, column_of
from faceup.solver import Budget, solve

DEALS_A_GRADE = 300
FIRST_DEAL = 50_001
MOVES_TRIED = {"bisley": 80, "castle": 400, "streets": 400}


def appeal(variant, position, move, needed):
    """Go home, empty a column, dig for the nearest needed card, bury none, spare empty columns."""
    if move.goes_home:
        return 100
    source, target = position.columns[column_of(position, move.card)], position.columns[move.place]
    left = source[: source.index(move.card)]
    if not left:
        return 50 if target and variant.fill == "any" else -100
    score = max(
        (30 - 4 * depth for depth, card in enumerate(left[::-1]) if card in needed), default=0
    )
    score -= 25 * variant.builds(move.card, left[-1]) + 2 * len(left)
    score -= 8 * sum(card in needed for card in target)
    return score if target else score - 30 + RANK[move.card]


def wins(start, rng):
    variant, seen, stack = GAMES[start.game], set(), [(start, None)]
    while stack and len(seen) < MOVES_TRIED[start.game]:
        position, move = stack.pop()
        position = rules.play(position, move) if move else position
        if position.won:
            return True
        if frozenset(position.columns) not in seen:
            seen.add(frozenset(position.columns))
            needed = {card for pile in rules.foundations(position) for card in pile.needs}
            moves = rules.legal_moves(position)
            moves.sort(key=lambda move: appeal(variant, position, move, needed) + rng.random() * 6)
            stack += [
                (position, move) for move in (moves[-1:] if is_safe(position, moves) else moves)
            ]
    return False


def is_safe(position, moves):
    """The best move sends home a card that nothing else could use."""
    if not moves or not moves[-1].goes_home:
        return False
    return position.variant.fill == "none" or RANK[moves[-1].card] <= min(position.aces) + 2


def main():
    met = True
    for game in MOVES_TRIED:
        variant = GAMES[game]
        graded, won = Counter(), Counter()
        for deal in itertools.count(FIRST_DEAL):
            start = rules.deal(variant, deal)
            if solve(start, Budget(None, states=100_000)).verdict == "winnable":
                grade = grade_of(start)
                graded[grade] += 1
                if graded[grade] <= DEALS_A_GRADE:
                    won[grade] += wins(start, random.Random(deal))
            if all(graded[grade] >= DEALS_A_GRADE for grade in GRADES):
                break
        for grade in GRADES:
            print(
                f"{game} {grade}: {graded[grade] / graded.total():.1%} of {graded.total()} "
                f"winnable deals; the second player wins {won[grade]} of {DEALS_A_GRADE}",
                flush=True,
            )
        met &= won["easy"] > won["medium"] > won["hard"]
        met &= min(graded.values()) * 5 >= graded.total()
    sys.exit(not met)


if __name__ == "__main__":
    main()
