"""Why a move can't be played. The browser's engine gives the same codes."""

from faceup.text.formatting import N_, Message, N_plural

SENTENCES: dict[str, Message] = {
    "not_a_move": N_(
        "{text:quoted} is not a move; write a card and its place, such as 7H:3 or 7H:F."
    ),
    "no_such_column": N_("There is no column {column}; this game has {count}."),
    "card_is_home": N_("The {card:card} is on its foundation, and only Undo brings it back."),
    "card_is_covered": N_("The {card:card} is covered by the {cover:card}."),
    "same_column": N_("The {card:card} is already in column {column}."),
    # Foundations
    "no_king_foundations": N_("{title:game} has no King foundations."),
    "foundation_needs": N_(
        "The {card:card} can't go home yet: its foundation needs the {needed:card}."
    ),
    "foundations_need": N_(
        "The {card:card} can't go home yet: its foundations need the {up:card} or the {down:card}."
    ),
    "hole_needs": N_(
        "The {card:card} can't go into the hole: it must be one rank above or below the {top:card}."
    ),
    "suit_is_not_whole": N_("A suit goes home only when it lies in order from King to Ace."),
    # Cells
    "reserve_to_cell": N_("A card of the reserve can't go to a cell."),
    "no_cells": N_("{title:game} has no free cells."),
    "cells_are_full": N_("No cell is free."),
    "already_in_cell": N_("The {card:card} is already in a cell."),
    # Columns
    "needs_higher_rank": N_(
        "The {card:card} can't go on the {onto:card}: it needs a card one rank higher."
    ),
    "needs_other_colour": N_(
        "The {card:card} can't go on the {onto:card}: "
        "it needs a card one rank higher, of the other colour."
    ),
    "needs_higher_of_suit": N_(
        "The {card:card} can't go on the {onto:card}: it needs the next higher card of its suit."
    ),
    "needs_suit_neighbour": N_(
        "The {card:card} can't go on the {onto:card}: "
        "it needs the next higher or lower card of its suit."
    ),
    "needs_other_suit": N_(
        "The {card:card} can't go on the {onto:card}: "
        "it needs a card one rank higher, of another suit."
    ),
    "needs_neighbour": N_(
        "The {card:card} can't go on the {onto:card}: it needs a card one rank higher or lower."
    ),
    "no_building": N_("In this game no card can be put on another in a column."),
    "column_is_full": N_plural(
        "A column can hold only {count} card.", "A column can hold only {count} cards."
    ),
    "empty_needs_rank": N_("In this deal, an empty column takes only this rank: {rank}."),
    "empty_stays_empty": N_("An empty column is never filled in {title:game}."),
    "empty_needs_king": N_("Only a King can fill an empty column in {title:game}."),
    # Runs
    "not_descending": N_(
        "The cards on the {card:card} don't go down one by one, so they can't move with it."
    ),
    "not_a_run": N_("The cards on the {card:card} are not a run, so they can't move with it."),
    "not_a_run_in_suit": N_(
        "The cards on the {card:card} are not a run of its suit, so they can't move with it."
    ),
    "run_needs_empty_column": N_("Only 1 card can move without a spare empty column."),
    "run_too_long": N_plural(
        "Only {limit} cards can move with one empty column.",
        "Only {limit} cards can move with {count} empty columns.",
    ),
    "run_needs_room": N_plural(
        "There is room to move only {count} card at a time.",
        "There is room to move only {count} cards together.",
    ),
    # The history
    "nothing_to_undo": N_("There is no move to undo."),
    "nothing_to_redo": N_("There is no move to redo."),
    "no_such_step": N_("This game has no step {step}."),
    "cannot_finish": N_("Moves to the foundations alone won't win from here."),
    "too_many_moves": N_(
        "This game has reached {limit:,} moves; undo, restart or start a new deal."
    ),
}
