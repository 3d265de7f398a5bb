"""How long the solver may work for a player."""

from faceup.solver import COMPILED, Budget

MEMORY = 256

QUICK = Budget(seconds=None, memory=MEMORY, states=100_000)
"""Counts states, not time, so that every machine picks the same deals."""
LIVE = Budget(seconds=1, memory=MEMORY)
HINT = Budget(seconds=2, memory=MEMORY)
OPTIONS = Budget(seconds=2, memory=MEMORY)
EXPLANATION = Budget(seconds=2, memory=MEMORY)
ALTERNATIVES = Budget(seconds=None, memory=MEMORY, states=500_000)
"""For the moves beside a hint. One from a kept plan waits for no turn, so it gets only `QUICK`."""
BESIDE_AN_ARGUMENT = Budget(seconds=None, memory=MEMORY, states=30_000)
"""For how many cards can get home, when the loss itself needed no search."""
PAR = Budget(seconds=1, memory=MEMORY)
REVIEW = Budget(seconds=4, memory=MEMORY)
DEAL_SECONDS = 8 if COMPILED else 120
"""For shuffling until a deal of the wanted kind comes."""
HOUSE_DEAL_SECONDS = 3 if COMPILED else 60
"""The same under house rules, which may allow no such deal."""
ESTIMATE = Budget(seconds=None, memory=MEMORY, states=50_000)
"""For each deal of the designer's estimate."""
