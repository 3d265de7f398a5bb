"""Players of known skill take the puzzles that the site gives them, and are rated as it rates."""

import math
import random
import statistics

from faceup.coach.puzzles import shipped
from faceup.site.model.attempts import first_attempt, first_rating, next_puzzle, rating_of

MISJUDGED_BY = 200
"""How far a puzzle's true rating is from its first one, as a standard deviation."""


def simulate(players: int, rounds: int, puzzles: int, seed: int = 1):
    """After each round: its number, and the errors of the players' and the puzzles' ratings."""
    rng, every = random.Random(seed), list(shipped("castle").items())
    chosen = every[:: len(every) // puzzles]
    ratings = {name: first_rating(puzzle.difficulty) for name, puzzle in chosen}
    truth = {name: rng.gauss(rating.value, MISJUDGED_BY) for name, rating in ratings.items()}
    values = {name: rating.value for name, rating in ratings.items()}
    skills = [rng.uniform(700, 2200) for _ in range(players)]
    made = [[] for _ in skills]
    for number in range(rounds + 1):
        yield (
            number,
            _error(rating_of(own).value - skill for own, skill in zip(made, skills, strict=True)),
            _error(values[name] - truth[name] for name in truth),
        )
        for own, skill in zip(made, skills, strict=True):
            name = next_puzzle(own, "castle", values, in_streak=False)
            solved = rng.random() < 1 / (1 + 10 ** ((truth[name] - skill) / 400))
            attempt, ratings[name] = first_attempt(
                own, "castle", name, ratings[name], 0, solved=solved, in_streak=False
            )
            own.append(attempt)
            values[name] = ratings[name].value


def _error(differences) -> float:
    return math.sqrt(statistics.fmean(difference**2 for difference in differences))
