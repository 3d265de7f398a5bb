"""Why a position is lost."""

from faceup.text.formatting import N_, Message, N_plural

SENTENCES: dict[str, Message] = {
    "can_be_won": N_("This position can still be won."),
    "cannot_tell": N_("The solver can't tell whether this position can be won."),
    # A knot
    "knot": N_plural(
        "{count} card forms a knot: all that it waits for is in the knot or under it, "
        "so it can never move.",
        "{count} cards form a knot: all that they wait for is in the knot or under it, "
        "so none can be the first to move.",
    ),
    "knot_of_one": N_("All that the {card:card} waits for lies under it."),
    "knot_holds_columns": N_("The knot has a card in every column, so none can be emptied."),
    "knot_holds_cells": N_("Every cell holds a card of the knot."),
    "knot_fills_a_column": N_("A full column takes no card."),
    "knot_parts_suits": N_("No card of the knot can become part of a whole suit where it lies."),
    # What one card of a knot waits for
    "waits": N_(
        "The {card:card} can go home only after the {after:either}, "
        "and be put only on the {places:either}."
    ),
    "waits_for_a_rank": N_(
        "The {card:card} can go home only after the {after:either}, "
        "and be put only on a free {rank:rank}."
    ),
    "waits_for_both": N_("The {card:card} waits for the {places:either}."),
    "waits_with_no_place": N_(
        "The {card:card} can go home only after the {after:either}, and has no card to go on."
    ),
    "waits_to_go_home": N_("The {card:card} can go home only after the {after:either}."),
    "waits_for_a_place": N_("The {card:card} can be put only on the {places:either}."),
    "has_no_place": N_("The {card:card} has no card to go on."),
    "follows_no_card": N_("No card is left that the {card:card} could follow home."),
    "run_waits": N_(
        "The {card:card} can go home only after the {after:either}, "
        "and its run can be put only on the {places:either}."
    ),
    "run_waits_for_a_place": N_(
        "The {card:card} and its run can be put only on the {places:either}."
    ),
    # A refutation
    "safe_cards_first": N_("The safe cards may as well go home first."),
    "safe_cards_leave_a_knot": N_("Once the safe cards have gone home, there is a knot."),
    "every_try_fails": N_plural(
        "Only {count} move does anything. Whatever follows it ends in a knot or goes in circles.",
        "Only {count} moves do anything. Whatever follows them ends in a knot or goes in circles.",
    ),
    "no_move_matters": N_("No move changes anything."),
    # Where both are too large: `card` is trapped under `pin`
    "needed_card_is_trapped": N_(
        "The {card:card} has to go home next in its suit, but it is trapped under the {pin:card}."
    ),
    "card_is_trapped": N_(
        "The {card:card} can never get home, because it is trapped under the {pin:card}."
    ),
    # Why `pin` has nowhere to go. It could be put on `place`.
    "pin_has_no_place": N_("The {pin:card} has no card to go on, and can never get home."),
    "no_column_in_time": N_(
        "The {pin:card} needs an empty column, and there is never one while it is uncovered."
    ),
    "no_rank_in_time": N_(
        "The {pin:card} needs a free {rank:rank} to go on, "
        "and there is never one while it is uncovered."
    ),
    "no_rank_or_column_in_time": N_(
        "The {pin:card} needs a free {rank:rank} or an empty column, "
        "and there is never either while it is uncovered."
    ),
    "no_card_in_time": N_(
        "The {pin:card} needs the {place:card} to go on, and the two are never free together."
    ),
    "no_card_or_column_in_time": N_(
        "The {pin:card} needs the {place:card} or an empty column, "
        "and neither is ever free while it is uncovered."
    ),
    "no_cards_in_time": N_(
        "The {pin:card} needs the {place:card} or the {other:card} to go on, "
        "and neither is ever free while it is uncovered."
    ),
    "no_cards_or_column_in_time": N_(
        "The {pin:card} needs the {place:card}, the {other:card} or an empty column, "
        "and none is ever free while it is uncovered."
    ),
    "no_room_for_pin": N_(
        "The {pin:card} has no free cell and no column to go to, and no move makes room for it."
    ),
    "digging_fills_the_cells": N_(
        "However you uncover the {pin:card}, every cell is then full and no column will take it."
    ),
    # Where no card is trapped
    "never_free_in_time": N_(
        "The {card:card} can never get home: whenever its foundation is ready for it, "
        "it is covered."
    ),
    "never_all_home": N_(
        "Each card can get home in some way of playing, but no way gets them all home."
    ),
    "no_line_wins": N_("No way of playing gets every card home."),
    # What is left to play for
    "best_goal": N_plural("At best {count} card gets home.", "At best {count} cards get home."),
    "no_more_get_home": N_("No further card can get home."),
}

TRIES = {
    "try_makes_a_knot": "{move} makes a knot.",
    "try_leads_to_a_knot": "{move} leads on to a knot.",
    "try_goes_round": "{move} ends with nothing to do but move cards to and fro.",
}
"""For commands and the library, which speak English. The table words a try itself."""
