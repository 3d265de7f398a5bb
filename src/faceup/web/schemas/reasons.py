"""What the coach says of a move: whether it stands, the reasons, and the cards that they name."""

from typing import Literal

from pydantic import BaseModel, Field


class NamedCards(BaseModel):
    """The cards that the reasons for a loss speak of."""

    trapped: list[str]
    pinning: list[str]
    places: list[str] = Field(description="Those that the pinning card could go on.")


class MoveRuling(BaseModel):
    outcome: Literal["right", "solved", "wrong", "unknown"]
    kept: int = Field(description="How many of the moves stand.")
    reasons: list[str]
    cards: NamedCards


class Pattern(BaseModel):
    """A shape that losing moves have."""

    name: str
    title: str
    lesson: str
