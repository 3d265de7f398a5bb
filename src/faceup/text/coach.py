"""What the coach says."""

from faceup.text.formatting import N_, Message, N_plural

SENTENCES: dict[str, Message] = {
    "no_such_grade": N_("There is no grade called {name:quoted}; choose {choices:commas}."),
    # The aim of a plan
    "aim_finish": N_("Every card can now go home."),
    "aim_safe": N_plural("{count} card can safely go home.", "{count} cards can safely go home."),
    "aim_home": N_("Get the {card:card} out."),
    "aim_empty": N_("Empty column {column}."),
    "aim_uncover": N_("Uncover the {card:card}."),
    "aim_hole": N_("Choose the next card for the hole."),
    "aim_place": N_("Find the best place for the {card:card}."),
    # What a hinted move is for
    "wins": N_("It wins the game."),
    "frees": N_("It frees the {card:card}."),
    "frees_later": N_("It gets the {card:card} home in {count:spelled} moves."),
    "empties": N_("It empties column {column}."),
    "empties_later": N_("It empties column {column} in {count:spelled} moves."),
    "frees_a_cell": N_("It frees a cell."),
    "uncovers_later": N_("It uncovers the {card:card} in {count:spelled} moves."),
    "makes_way": N_("It makes way for the {card:card}."),
    "completes_suit": N_("It completes the {suit:suit}."),
}

PURPOSES = {
    "purpose_wins": "wins the game",
    "purpose_frees": "frees the {card:card}",
    "purpose_frees_later": "gets the {card:card} home in {count:spelled} moves",
    "purpose_empties": "empties column {column}",
    "purpose_empties_later": "empties column {column} in {count:spelled} moves",
    "purpose_frees_a_cell": "frees a cell",
    "purpose_uncovers_later": "uncovers the {card:card} in {count:spelled} moves",
    "purpose_makes_way": "makes way for the {card:card}",
    "purpose_completes_suit": "completes the {suit:suit}",
}
"""What a hinted move is for, as the API gives it to programs: a phrase, always in English."""
