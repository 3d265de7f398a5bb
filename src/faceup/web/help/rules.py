"""A game's rules, in sentences and in pictures."""

from typing import NamedTuple

from markupsafe import Markup

from faceup.rules import Variant
from faceup.rules.description import ANY_COUNT
from faceup.site.model.settings import first_taps
from faceup.text.formatting import N_, N_plural, shown
from faceup.web.help.sentences import BOTH_WAYS, BUILDING, SOME, Sentence, said


class Example(NamedTuple):
    caption: Markup
    piles: list[list[str]]
    kind: str
    """How its piles lie: "across", "down", or as "cells"."""

    @property
    def description(self) -> str:
        return "; ".join(", ".join(shown(card, "card") for card in pile) for pile in self.piles)


def _has_room_for_runs(game: Variant) -> bool:
    return game.manners.runs and (game.cells > 0 or game.fill == "any")


def _has_groups(game: Variant) -> bool:
    unsuited = game.groups == "suit" and game.build in ("alternate", "other")
    return game.groups != "one" and game.build != "none" and not unsuited


def _moves_one_card(game: Variant) -> bool:
    return not (_has_room_for_runs(game) or _has_groups(game))


_GOAL = (
    Sentence(N_("Get all 52 cards onto the foundations."), foundations=("suit", "whole")),
    Sentence(N_("Get all 52 cards into the hole."), foundations="hole"),
    Sentence(N_("The foundations start empty."), lambda game: game.deal.start_home == "none"),
    Sentence(N_("The Aces start there."), lambda game: game.deal.start_home == "aces"),
    Sentence(N_("The Ace of spades starts there."), lambda game: game.deal.start_home == "spade"),
    Sentence(
        N_(
            "They start on the rank of the first card that is dealt, "
            "and the other three cards of that rank are there already."
        ),
        lambda game: game.deal.start_home == "beak",
    ),
    Sentence(
        N_plural(
            "The cards are dealt face up into {count} column.",
            "The cards are dealt face up into {count} columns.",
        ),
        count=lambda game: game.columns,
    ),
    Sentence(
        N_(
            "A card that fits its foundation as it is dealt goes straight there, "
            "which leaves its column shorter."
        ),
        lambda game: game.deal.dealing == "skip-home",
        kings=False,
        reserve=0,
    ),
    Sentence(
        N_("A card that is dealt to a column goes home at once if it is the next up from its Ace."),
        lambda game: game.deal.dealing == "skip-home" and (game.kings or game.reserve),
    ),
    Sentence(
        N_("Each King is then moved under the other cards of its column."),
        lambda game: game.deal.dealing == "kings-buried",
    ),
    Sentence(
        N_plural("{count} card starts in a free cell.", "{count} cards start in free cells."),
        lambda game: game.deal.in_cells,
        count=lambda game: game.deal.in_cells,
    ),
    Sentence(
        N_plural(
            "{count} card is set aside as the reserve.",
            "{count} cards are set aside as the reserve.",
        ),
        count=lambda game: game.reserve,
        reserve=SOME,
    ),
)

_FOUNDATIONS = {
    Sentence(
        N_("Each foundation goes up in its suit, from the Ace to the King."),
        foundations="suit",
        kings=False,
        any_base=False,
    ): "AC 2C 3C 4C",
    Sentence(
        N_("Each suit has two foundations: up from the Ace, and down from the King."),
        kings=True,
        any_base=False,
    ): "AH 2H 3H, KH QH",
    Sentence(
        N_("Each foundation goes up in its suit from the starting rank, and on from King to Ace."),
        kings=False,
        any_base=True,
    ): "QC KC AC 2C",
    Sentence(
        N_(
            "Each suit has two foundations: up from the starting rank, and down from the rank "
            "below it. King and Ace are neighbours."
        ),
        kings=True,
        any_base=True,
    ): "QH KH AH, JH TH",
    Sentence(
        N_(
            "The hole takes a card of any suit that is one rank above or below its top card. "
            "King and Ace are neighbours."
        ),
        foundations="hole",
    ): "AS KH QC KD",
    Sentence(
        N_("A suit goes home all at once, when it lies from King to Ace at the top of a column."),
        foundations="whole",
    ): "KS QS JS, 2S AS",
}

_BUILDING = {
    Sentence(
        N_("On a column, a card goes on any card one rank higher."), build="any"
    ): "8S 7H, QH JD",
    Sentence(
        N_("On a column, a card goes on one of the other colour that is one rank higher."),
        build="alternate",
    ): "8S 7H, QD JC",
    Sentence(
        N_("On a column, a card goes on the next higher card of its suit."), build="suit"
    ): "8S 7S, QD JD",
    Sentence(
        N_("On a column, a card goes on one of another suit that is one rank higher."),
        build="other",
    ): "8S 7C, QD JS",
    Sentence(
        N_("On a column, a card goes on the next higher or next lower card of its suit."),
        build="both",
    ): "8S 7S, 4D 5D",
    Sentence(
        N_("On a column, a card goes on any card one rank higher or lower."), build="both-any"
    ): "8S 7H, 4D 5C",
}
_NO_BUILDING = Sentence(N_("In this game no card can be put on another in a column."), build="none")

_CELLS = {
    Sentence(
        N_plural(
            "There is {count} free cell. It holds any one card.",
            "There are {count} free cells. Each holds any one card.",
        ),
        count=lambda game: game.cells,
        cells=SOME,
    ): "KD"
}

_LIFTING = (
    Sentence(
        N_(
            "The top card of a column can move. So can a run, cards that are built on each other, "
            "if there is room to move it card by card."
        ),
        _has_room_for_runs,
    ),
    Sentence(
        N_(
            "There is room for 2 cards with one spare empty column, for 4 with two, "
            "and for 8 with three."
        ),
        _has_room_for_runs,
        cells=0,
        cap=0,
    ),
    Sentence(
        N_(
            "There is room for one card more than there are empty cells, "
            "and each spare empty column doubles that."
        ),
        _has_room_for_runs,
        cells=SOME,
        fill="any",
        cap=0,
    ),
    Sentence(
        N_("There is room for one card more than there are empty cells."),
        _has_room_for_runs,
        fill=("kings", "none"),
        cap=0,
    ),
    Sentence(
        N_(
            "The top card of a column can move. So can a run, cards that are built on each other: "
            "it moves as one, and needs no spare room."
        ),
        _has_groups,
        groups="run",
    ),
    Sentence(
        N_(
            "The top card of a column can move. So can cards of one suit that are built on each "
            "other: they move as one, and need no spare room."
        ),
        _has_groups,
        groups="suit",
    ),
    Sentence(
        N_("Only the top card of a column moves, one card at a time."),
        _moves_one_card,
        foundations=("suit", "hole"),
    ),
    Sentence(
        N_("Until a suit is whole, only the top card of a column moves."),
        _moves_one_card,
        foundations="whole",
    ),
)

_MOVES = (
    _NO_BUILDING,
    Sentence(
        N_("In the columns the ranks go round: the Ace is also one rank above the King."),
        wrap=True,
        build=BUILDING,
    ),
    Sentence(
        N_("A column may go up and then down again."), build=BOTH_WAYS, cap=(0, *ANY_COUNT[3:])
    ),
    Sentence(
        N_plural(
            "A column takes no move that would leave it with more than {count} card.",
            "A column takes no move that would leave it with more than {count} cards.",
        ),
        count=lambda game: game.cap,
        cap=SOME,
    ),
    Sentence(N_("A card in a free cell can be played whenever it fits."), cells=SOME),
    Sentence(
        N_("Any card of the reserve can be played when it fits. Nothing goes into the reserve."),
        reserve=SOME,
    ),
    Sentence(N_("A card of the reserve can't go to a cell."), reserve=SOME, cells=SOME),
    Sentence(N_("An empty column takes any card."), fill="any"),
    Sentence(N_("An empty column takes only a King."), fill="kings", any_base=False),
    Sentence(
        N_("An empty column takes only the rank just below the starting rank."),
        fill="kings",
        any_base=True,
    ),
    Sentence(N_("An empty column is never filled."), fill="none"),
    Sentence(
        N_(
            "A card goes home by itself when that can't cost you the game. "
            "Settings can turn that off."
        ),
        lambda game: game.manners.automatic == "safe",
    ),
    Sentence(
        N_("2s go home by themselves."),
        lambda game: game.manners.automatic == "twos" and game.deal.start_home == "aces",
    ),
    Sentence(
        N_("Aces go home by themselves, and so does a 2 whose Ace is there."),
        lambda game: game.manners.automatic == "twos" and game.deal.start_home != "aces",
    ),
    Sentence(
        N_("A card on a foundation stays there, unless you undo the move."),
        foundations=("suit", "whole"),
    ),
    Sentence(N_("A card in the hole stays there, unless you undo the move."), foundations="hole"),
)

_TAPS = (
    Sentence(
        N_(
            "Drag a card, or tap it and then its place. "
            "A double tap sends it home if it fits, or else to the best place."
        ),
        lambda game: first_taps(game) == "two",
    ),
    Sentence(
        N_(
            "Tap a card to play it: it goes to a foundation if it fits, or else to a column. "
            "Drag it to choose the place yourself."
        ),
        foundations="suit",
        cells=0,
    ),
    Sentence(N_("Tap a card to play it, or drag it to choose the place yourself.")),
)


def goal(variant: Variant) -> Markup:
    """Say how the game is won, and how it is dealt."""
    return Markup(" ").join(said(variant, _GOAL))


def examples(variant: Variant) -> list[Example]:
    """Show how the foundations, the columns and any cells take cards."""
    return [
        Example(sentence.worded(variant), [pile.split() for pile in piles.split(",")], kind)
        for kind, pictures in (("across", _FOUNDATIONS), ("down", _BUILDING), ("cells", _CELLS))
        for sentence, piles in pictures.items()
        if variant in sentence.scope
    ]


def building(variant: Variant) -> Markup:
    """Say in one sentence where a card can go."""
    return Markup().join(said(variant, [*_BUILDING, *_FOUNDATIONS])[:1])


def moves(variant: Variant) -> list[Markup]:
    """List the rules that no example shows."""
    return [Markup(" ").join(said(variant, _LIFTING)), *said(variant, _MOVES)]


def taps(variant: Variant) -> Markup:
    return Markup().join(said(variant, _TAPS)[:1])
