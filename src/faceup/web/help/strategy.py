"""Advice for each family of games, and the questions that players ask."""

from typing import Any

from markupsafe import Markup

from faceup.rules import Variant
from faceup.text.formatting import N_
from faceup.web.help.sentences import BOTH_WAYS, BUILDING, DOWN, SOME, Sentence, said
from faceup.web.rendering import markup

_MOST_ADVICE = 5
_UP_FROM_ACES: dict[str, Any] = {"foundations": "suit", "kings": False, "any_base": False}


def _aces_start_home(game: Variant) -> bool:
    return game.deal.start_home == "aces"


_LOW_CARDS = Sentence(
    N_(
        "<b>Find the low cards before you move.</b> They must come out first, so see what "
        "lies on them and where that could go."
    ),
    **_UP_FROM_ACES,
)
_KEEP_A_COLUMN = Sentence(
    N_(
        "<b>Empty a column early, and keep it.</b> Use it to pass cards through. Fill it "
        "for good only when that empties another."
    ),
    fill="any",
    build=BUILDING,
)
_EVENLY = Sentence(
    N_(
        "<b>Raise the foundations evenly.</b> A 6 that went home too soon can't hold the "
        "5 of another suit."
    ),
    **_UP_FROM_ACES,
    build=("any", "other"),
)
_COLOURS_LEVEL = Sentence(
    N_(
        "<b>Keep the two colours level on the foundations.</b> A red 6 that went home too "
        "soon can't hold a black 5."
    ),
    **_UP_FROM_ACES,
    build="alternate",
)
_ALL_HOME = Sentence(
    N_(
        "<b>Send home whatever fits.</b> Only the next lower card of its suit could be "
        "built on it, and that one is home already."
    ),
    **_UP_FROM_ACES,
    build="suit",
    wrap=False,
)
_OWN_SUIT = Sentence(
    N_(
        "<b>Look for a card that lies above a lower one of its own suit.</b> It can't go "
        "home from there, so it needs a place on another column. Plan those moves first."
    ),
    **_UP_FROM_ACES,
    build=BUILDING,
    cells=0,
)
_NO_ROOM = Sentence(
    N_(
        "<b>Don't clear a column to make room.</b> It is never filled again, so its last "
        "card is worth more as a place to build on."
    ),
    fill="none",
    build=BUILDING,
    foundations="suit",
)
_FOR_A_KING = Sentence(
    N_(
        "<b>Clear a column when a King can take it.</b> An empty column is no use to any "
        "other card, and a King there covers nothing."
    ),
    fill="kings",
    any_base=False,
    foundations="suit",
)
_LOW_ON_TOP = Sentence(
    N_(
        "<b>End with the low card on top.</b> Cards of a suit that go down can go home "
        "one after another. Cards that go up must first be turned round."
    ),
    **_UP_FROM_ACES,
    build="both",
    cap=0,
)
_ONE_CELL = Sentence(
    N_(
        "<b>Know the way out of the cell before you go in.</b> A card leaves it for a "
        "card one rank higher, an empty column or its foundation. A King has only the "
        "last two."
    ),
    **_UP_FROM_ACES,
    cells=1,
    build="any",
    fill="any",
    wrap=False,
)

_ADVICE = {
    "bisley": (
        Sentence(
            N_(
                "<b>Plan each suit from both ends.</b> Find its 2 and its King, and see which is "
                "easier to dig out. A suit that is blocked from below can often be played from "
                "above."
            ),
            _aces_start_home,
            kings=True,
        ),
        Sentence(
            N_(
                "<b>Clearing a column gains nothing.</b> It only takes away a place to build on. "
                "Move a column's last card when it can go home, not to make room."
            ),
            fill="none",
            build=BUILDING,
            foundations="suit",
        ),
        Sentence(
            N_(
                "<b>When a card has two places, look at what it covers.</b> Choose the one that "
                "leaves the card you need next on top. If the suit is climbing from the Ace, put "
                "the 7 on the 8 and leave the 6 free."
            ),
            build="both",
        ),
    ),
    "castle": (
        Sentence(
            N_(
                "<b>Start with the shortest column.</b> The deal often leaves one with few cards, "
                "and that is usually the cheapest to empty."
            ),
            lambda game: game.deal.dealing == "skip-home",
            fill="any",
        ),
        _LOW_CARDS,
        _KEEP_A_COLUMN,
        _FOR_A_KING,
        _ONE_CELL,
        Sentence(
            N_(
                "<b>Build long runs on Kings.</b> A King at the bottom of a column never has to "
                "move until the end, so nothing on it is in the way."
            ),
            **_UP_FROM_ACES,
            build=DOWN,
            cap=0,
        ),
        _EVENLY,
        _COLOURS_LEVEL,
        _ALL_HOME,
    ),
    "freecell": (
        Sentence(
            N_(
                "<b>Find the Aces and 2s before you move.</b> See what lies on them, and where "
                "each of those cards could go."
            ),
            **_UP_FROM_ACES,
        ),
        Sentence(
            N_(
                "<b>Dig out the first card of the first column.</b> It has the starting rank, so "
                "its suit can't begin until it is free."
            ),
            any_base=True,
            kings=False,
        ),
        _ALL_HOME,
        Sentence(
            N_(
                "<b>Fill a cell only when you see the card's way out.</b> It fits on just one "
                "card, so find that card first, and see what lies on it."
            ),
            cells=SOME,
            build="suit",
            wrap=False,
        ),
        Sentence(
            N_(
                "<b>Borrow the cells, and give them back.</b> Each card that you leave in one "
                "shortens the runs that you can move. Prefer moves that end with as many empty "
                "cells as they began with."
            ),
            lambda game: game.manners.runs,
            cells=SOME,
        ),
        Sentence(
            N_(
                "<b>Park single cards in the cells, and build with the rest.</b> A run moves as "
                "one, so each card that you join to it is one less to find a place for."
            ),
            cells=SOME,
            build=DOWN,
            groups="run",
            cap=0,
        ),
        Sentence(
            N_(
                "<b>An empty column is worth more than a cell.</b> It doubles the run that you "
                "can move. If you must fill it, start with a high card, so that a long run can "
                "grow there."
            ),
            lambda game: game.manners.runs,
            cells=SOME,
            fill="any",
            cap=0,
        ),
        _FOR_A_KING,
        _COLOURS_LEVEL,
    ),
    "fortress": (
        Sentence(
            N_(
                "<b>Get an empty column before anything else.</b> A card fits on two others at "
                "most, so moves soon run out without one. Look for the column whose cards all "
                "have a place."
            ),
            build="both",
            fill="any",
        ),
        _LOW_ON_TOP,
        Sentence(
            N_(
                "<b>Turn cards round through an empty column.</b> Moved there one at a time, 5, "
                "6, 7 becomes 7, 6, 5, and the card that lay under them is free."
            ),
            build=BOTH_WAYS,
            fill="any",
            cap=0,
        ),
        _FOR_A_KING,
    ),
    "dozen": (
        _OWN_SUIT,
        _NO_ROOM,
        _KEEP_A_COLUMN,
        _FOR_A_KING,
        Sentence(
            N_(
                "<b>Build where you cover nothing low.</b> Cards move one at a time, so what you "
                "put down may have to stay until it goes home."
            ),
            lambda game: not game.manners.runs,
            **_UP_FROM_ACES,
            build=BUILDING,
            groups="one",
        ),
        _EVENLY,
    ),
    "garden": (
        Sentence(
            N_(
                "<b>Spend the reserve slowly.</b> A card there covers nothing and is always at "
                "hand. Bring it in only when it lets another card move."
            ),
            reserve=SOME,
            build=BUILDING,
        ),
        Sentence(
            N_(
                "<b>Clear the short columns first.</b> They are the cheapest to empty, and each "
                "empty column makes the next one easier."
            ),
            lambda game: max(game.deal.heights) > min(game.deal.heights) + 2,
            fill="any",
        ),
        _LOW_CARDS,
        _KEEP_A_COLUMN,
        _EVENLY,
        _COLOURS_LEVEL,
    ),
    "fan": (
        _ALL_HOME,
        Sentence(
            N_(
                "<b>Think before you build.</b> A card fits on just one other, so once it lies "
                "there, it can't move to another card. Take what you need from under it first."
            ),
            build="suit",
            groups="one",
            cells=0,
        ),
        Sentence(
            N_(
                "<b>Keep room on the columns.</b> A full column takes no card, so don't fill one "
                "unless you can see how it comes down again."
            ),
            cap=SOME,
            build=BUILDING,
        ),
        _OWN_SUIT,
        _FOR_A_KING,
        _NO_ROOM,
        _KEEP_A_COLUMN,
        _COLOURS_LEVEL,
    ),
    "hole": (
        Sentence(
            N_(
                "<b>Plan a long chain before you play.</b> The hole can go up and down, and each "
                "card that you play uncovers another that may carry it on."
            ),
            foundations="hole",
        ),
        Sentence(
            N_(
                "<b>Count the ranks that are left.</b> A card can only follow one of its two "
                "neighbours in rank. Don't use the last of those while it is still covered."
            ),
            foundations="hole",
        ),
        Sentence(
            N_(
                "<b>Wear the columns down evenly.</b> The more columns have cards, the more top "
                "cards you can choose from."
            ),
            foundations="hole",
        ),
        Sentence(
            N_(
                "<b>Save the cell for a dead end.</b> A card in it uncovers another, and stays "
                "ready to join the chain."
            ),
            foundations="hole",
            cells=1,
        ),
    ),
    "simon": (
        Sentence(
            N_(
                "<b>Build in suit whenever you can.</b> Only cards of one suit move together, so "
                "a card of another suit pins all that lies under it."
            ),
            groups="suit",
            build=("any", "both-any"),
        ),
        Sentence(
            N_(
                "<b>Empty the short columns first, and keep one empty.</b> You need it to sort "
                "mixed runs into their suits."
            ),
            foundations="whole",
            fill="any",
            build=("any", "both-any"),
        ),
        Sentence(
            N_(
                "<b>Start with the high cards.</b> Nothing can be built on an Ace, and a King can "
                "move only to an empty column."
            ),
            foundations="whole",
            build=DOWN,
            wrap=False,
            cells=0,
            fill=("any", "kings"),
        ),
    ),
}
_ANY_FAMILY = (
    Sentence(
        N_(
            "<b>Don't bury the next card you need.</b> Point at a foundation to see where "
            "that card is."
        ),
        foundations="suit",
        build=BUILDING,
    ),
    Sentence(
        N_(
            "<b>Look before you move.</b> Nothing is hidden, so you can see what each move "
            "uncovers, and Undo takes any move back."
        )
    ),
)

_SUITS = N_("Does suit matter on the columns?")
_QUESTIONS = (
    (
        N_("How is Bisley played?"),
        Sentence(
            N_(
                "Move top cards to the foundations when they fit. When none does, move them onto "
                "their neighbours in suit to uncover the ones that will. Nothing is hidden, so "
                "the whole game can be planned from the deal."
            ),
            lambda game: game.name == "bisley",
        ),
    ),
    (
        N_("How do the King foundations work?"),
        Sentence(
            N_(
                "They start empty. Once a King is on top of its column it can begin its suit's "
                "second pile, which goes down: Queen, Jack, 10. The suit is complete when the two "
                "piles meet, at whatever rank. The card in the middle fits both: a tap puts it "
                "on the Ace pile, and a drag on either."
            ),
            kings=True,
            any_base=False,
        ),
    ),
    (
        N_("Why do the Aces start at home?"),
        Sentence(
            N_(
                "They are the castle. With real cards they are laid out first, down the middle, "
                "and the other cards besiege them in rows from both sides; Settings has that "
                "layout. It also means that no game is lost to a buried Ace."
            ),
            lambda game: game.name == "castle",
        ),
    ),
    (
        N_("Why don't the Aces start at home?"),
        Sentence(
            N_(
                "Digging them out is what this game adds. In Beleaguered Castle they are laid out "
                "first; here they are shuffled in, and a suit can't begin until its Ace is free."
            ),
            lambda game: game.name == "streets",
        ),
    ),
    (
        N_("Are the deal numbers the same as Microsoft's?"),
        Sentence(
            N_(
                'Yes, from 1 to 31,999. One of those, <a href="/freecell/11982">deal 11982</a>, '
                "cannot be won."
            ),
            lambda game: game.name == "freecell",
        ),
    ),
    (
        _SUITS,
        Sentence(
            N_(
                "No, and nor does colour. Any 7 goes on any 8. Suit counts only on the foundations."
            ),
            build="any",
            groups=("one", "run"),
            foundations="suit",
            cap=0,
        ),
    ),
    (
        _SUITS,
        Sentence(
            N_("Only its colour. A red 7 goes on either black 8, and a black 7 on either red 8."),
            build="alternate",
            cap=0,
        ),
    ),
    (
        _SUITS,
        Sentence(
            N_("Yes. The 7 of hearts goes on the 8 of hearts, and on no other card."),
            build="suit",
            cap=0,
        ),
    ),
    (
        _SUITS,
        Sentence(
            N_("Yes. The 7 of hearts goes on the 8 or the 6 of hearts, and on no other card."),
            build="both",
            cap=0,
        ),
    ),
)


def advice(variant: Variant) -> list[Markup]:
    """Give the part of its family's strategy that holds for a game."""
    return said(variant, (*_ADVICE[variant.family], *_ANY_FAMILY))[:_MOST_ADVICE]


def questions(variant: Variant) -> list[tuple[Markup, Markup]]:
    return [
        (markup.gettext(question), answer.worded(variant))
        for question, answer in _QUESTIONS
        if variant in answer.scope
    ]
