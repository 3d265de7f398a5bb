"""The weights that decide which position a search expands next: the lowest total goes first.

A card is *fixed* while it lies out of sequence where it started. Once moved, it never goes back.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    # For each doubling of the positions seen...
    family: int = 0
    """...with the same cards home and fixed. The any-suit search also counts pairs of columns."""
    likeness: int = 0
    """...that differ from this one only in the suits of the cards that have moved."""

    # For each...
    card: int = 0
    """...card not home."""
    cell: int = 0
    """...card in a cell, or that has left the reserve for a column."""
    digging: int = 0
    """...card above one that a foundation needs."""
    burial: int = 0
    """...card above an unmoved card below 7, in eighths for each rank that that is below 7."""
    blocker: int = 0
    """...card above a lower one of its suit. The any-suit search counts only unmoved ones."""
    misplaced: int = 0
    """...card of a run that lies above a lower card."""
    fixed: int = 0
    """...fixed card."""
    pinned: int = 0
    """...fixed card that would be on top, but for a run built on it."""
    disorder: int = 0
    """...fixed card that lies above a lower card."""
    column: int = 0
    """...column in use."""
    low_base: int = 0
    """...column in use, in eighths for each rank that its bottom card is below a King."""
    run: int = 0
    """...card of a run, unless it floats. In Bisley, column that ends in a run."""
    unsuited: int = 0
    """...card that is built on another suit."""
    emptied: int = 0
    """...empty column, which is a loss where it can't be filled."""
    strain: int = 0
    """...16 in the squares of how often a hole must yet pass between two ranks, doubled."""

    cramped: int = 0
    """For having no free cell or empty column. Each one that there is halves it."""
    mobile: int = 0
    """In a sprint, a credit for uncovering a card that has a card to go on."""
    straying: int = 0
    """For having other cards fixed than any position of the line that the search follows."""
