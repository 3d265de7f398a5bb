"""What callers send, in the shapes that are checked before a service gets it."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field

from faceup.rules import Position
from faceup.site.model.boards import Grade
from faceup.site.services.settings import GameName, Settings

_Seconds = Annotated[float, Field(ge=0, le=10**9, allow_inf_nan=False)]
_GameId = Annotated[str, Field(pattern="^[0-9a-f]{20}$")]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class NewGame(Body):
    model_config = ConfigDict(extra="forbid")  # a misspelt option would deal the wrong board

    game: GameName
    deal: str | int | None = Field(default=None, examples=["617"])
    board: str | None = Field(None, description="A board file's text.")
    rows: bool | None = Field(False, description="The board is typed row by row.")
    winnable: bool | None = False
    grade: Grade | None = None
    resume: bool = Field(
        False, description="Return the latest game on `deal`; with none, the latest if unwon."
    )


class BoardText(Body):
    game: GameName
    board: str
    rows: bool = False


class Versioned(Body):
    version: int


class OneMove(Body):
    move: str = Field(examples=["7H:3"])


class VersionedMove(OneMove, Versioned):
    pass


class VersionedStep(Versioned):
    step: int


class Password(Body):
    password: str


class Credentials(Password):
    name: str
    invitation: str = Field("", description="For signing up, where the host asks for a code.")


class Joining(Body):
    nickname: str | None = Field(None, description="A guest needs one to join a challenge.")


class Recovery(Password):
    name: str
    recovery_code: str


class PasswordChange(Password):
    new_password: str


class Cards(BaseModel):
    """A position. Foundations are counts of cards: clubs, diamonds, hearts, spades."""

    columns: list[list[str]]
    aces: list[int]
    kings: list[int]
    cells: list[str | None]
    reserve: list[str] = Field(default_factory=list)
    hole: str | None = Field(None, description="The top card of the hole, if the game has one.")
    base: int = Field(default_factory=lambda: 1, description="The foundations' first rank.")

    @classmethod
    def of(cls, position: Position) -> Self:
        return cls.model_validate(position, from_attributes=True)


class Start(Body):
    """One of `copy_of`, `deal` and `position` says how the game began."""

    game: GameName
    deal: str | None = None
    grade: Grade | None = None
    position: Cards | None = None
    copy_of: _GameId | None = None
    alone: bool = Field(False, description="No safe card went up after the deal.")


class Action(Body):
    action: str = Field(max_length=24, examples=["7H:3", "7H:3 alone", "undo", "goto 4"])
    seconds: _Seconds = Field(description="The game's clock at the time.")
    ago: _Seconds = Field(0, description="How many seconds before this request it was made.")


class Batch(Body):
    id: _GameId
    start: Start | None = Field(None, description="Ignored once the server has the game.")
    version: int = Field(ge=0, lt=2**31, description="How many actions came before these.")
    actions: list[Action] = Field(max_length=500)
    seconds: _Seconds | None = Field(None, description="The game's clock now.")


class Sync(Body):
    model_config = ConfigDict(extra="forbid")  # or a misspelt batch would be lost in silence

    guest_key: str | None = Field(default=None, pattern="^[0-9a-f]{32}$")
    settings: Settings | None = None
    game: Batch | None = None
