"""The patterns of losing moves: the name of each, its lesson, and what is said of one move."""

from faceup.text.formatting import N_, Message

NAMES = {
    "stranded": N_("Stranded card"),
    "deadlock": N_("Deadlock"),
    "wrong-way": N_("Wrong way"),
    "last-cell": N_("Last cell"),
    "last-column": N_("Last column"),
    "home-too-soon": N_("Home too soon"),
    "stolen-place": N_("Stolen place"),
    "knot": N_("Knot"),
}

LESSONS = {
    "stranded": N_("A card that lies above every card it could follow or go on can never move."),
    "deadlock": N_("If two cards each cover what the other needs, neither can move first."),
    "wrong-way": N_(
        "A card above both a lower and a higher card of its suit can't go home from there. "
        "See if you can build in the other direction."
    ),
    "last-cell": N_("Fill the last cell only when you can see how a card will leave a cell again."),
    "last-column": N_("Fill the last empty column only when you can see how to empty one again."),
    "home-too-soon": N_("Before you send a card home, see if another card needs it as a place."),
    "stolen-place": N_("Before you cover a card for good, see if another card needs it more."),
    "knot": N_(
        "If some cards wait only for each other and the cards under them, none can ever move."
    ),
}

SENTENCES: dict[str, Message] = {
    "seen_stranded": N_("Stranded card: after this move the {card:card} can never move."),
    "seen_deadlock": N_(
        "Deadlock: after this move the {card:card} and the {other:card} wait for each other."
    ),
    "seen_wrong-way": N_(
        "Wrong way: this move puts the {card:card} "
        "above both the {other:card} and the {third:card}."
    ),
    "seen_last-cell": N_("Last cell: this move fills it, and no card can then leave a cell."),
    "seen_last-column": N_(
        "Last column: this move fills it, and leaves the {card:card} no free card to go on."
    ),
    "seen_home-too-soon": N_(
        "Home too soon: without the {card:card}, the {other:card} has no free card to go on."
    ),
    "seen_stolen-place": N_(
        "Stolen place: this move covers the {card:card}, "
        "and leaves the {other:card} no free card to go on."
    ),
    "seen_knot": N_("Knot: after this move some cards wait for each other, and none can move."),
}
SENTENCES |= {f"pattern_{name}": title for name, title in NAMES.items()}
SENTENCES |= {f"lesson_{name}": lesson for name, lesson in LESSONS.items()}
