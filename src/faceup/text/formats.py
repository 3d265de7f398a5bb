"""What can be wrong with a game's name, a deal number, a position or a file."""

from faceup.text.formatting import N_, Message, N_plural

SENTENCES: dict[str, Message] = {
    "no_such_game": N_("There is no game called {name:quoted}; choose {choices:commas}."),
    "bad_deal_number": N_(
        "A deal number is a whole number from 1 to 99999999999999999999, not {text:quoted}."
    ),
    "bad_microsoft_deal": N_("Microsoft's deals end at ms{last}, so there is no {text:quoted}."),
    "wrong_column_count": N_("{title:game} has {expected} columns, but this board has {count}."),
    # House rules
    "not_a_rule_option": N_(
        "{option:quoted} is no rule that can be changed; use {choices:commas}."
    ),
    "bad_rule_count": N_("The rule {option} must be from {least} to {most}, not {value:quoted}."),
    "bad_rule_choice": N_("The rule {option} must be one of {choices:commas}, not {value:quoted}."),
    "too_few_cells": N_("{title:game} deals cards to its cells, so it needs at least {count}."),
    "no_room_for_kings": N_("{title:game} can't have King foundations."),
    "must_wrap": N_("In {title:game} any rank may come first, so a King must go on an Ace."),
    "suits_cannot_be_built": N_("In {title:game} a whole suit must be able to lie in one column."),
    "rules_not_covered": N_("This can't be done under these rules."),
    # Positions
    "wrong_cell_count": N_("{title:game} has {expected} cells, but this board has {count}."),
    "reserve_too_large": N_(
        "The reserve of {title:game} holds at most {most}, but this board has {count} there."
    ),
    "bad_foundations": N_("The foundations of this position can't occur in {title:game}."),
    "ace_not_home": N_(
        "In {title:game} the Aces start on their foundations, but {card} is not there."
    ),
    "not_one_deck": N_("A position must hold each of the 52 cards once."),
    # Files
    "file_too_large": N_(
        "The file is larger than {kib} KiB, which is more than any real one needs."
    ),
    "file_not_text": N_("The file is not text; save it as plain text or JSON."),
    "board_empty": N_("The board is empty: it names no cards."),
    "not_a_card": N_("{text:quoted} is not a card; write a rank and a suit, such as 7H or 10S."),
    "not_a_foundation": N_(
        "{text:quoted} is not a foundation; write a suit and its top rank, such as H-5."
    ),
    "foundation_twice": N_("The {suit:suit} foundation is given twice."),
    "card_in_free_cell": N_("{card:quoted} is in a free cell, and {title:game} has none."),
    "card_in_reserve": N_("{card:quoted} is in a reserve, and {title:game} has none."),
    "not_a_rank": N_("{text:quoted} is not a rank; write one such as 7, 10 or Q."),
    "cells_overfull": N_plural(
        "{title:game} has {count} cell, so there is none for {card}.",
        "{title:game} has {count} cells, so there is none for {card}.",
    ),
    "board_too_long": N_("The file holds far more than one board."),
    "board_of_other_game": N_("This is not a board of {title:game}, but it fits {other:game}."),
    "columns_of_other_game": N_(
        "{title:game} has {expected} columns, but this board has {count}; it fits {other:game}."
    ),
    "aces_of_other_game": N_(
        "In {title:game} the Aces start on their foundations, but {card} is not there; "
        "this board fits {other:game}."
    ),
    "bad_board_code": N_("This link holds no board of {title:game}; it may have been cut short."),
    "card_repeated": N_("{card} appears twice."),
    "card_repeated_and_missing": N_("{card} appears twice, and the board lacks {missing:commas}."),
    "card_repeated_and_many_missing": N_(
        "{card} appears twice, and the board lacks {missing:commas} and {more} more."
    ),
    "cards_missing": N_("The board is missing {missing:commas}."),
    "many_cards_missing": N_("The board is missing {missing:commas} and {more} more."),
    "card_not_in_hole": N_(
        "The cards that the board leaves out can't all lie in the hole under {card}. "
        "Check that card, and see if one of these is missing: {missing:commas}."
    ),
    "cards_not_in_hole": N_(
        "The cards that the board leaves out can't all lie in the hole under {card}. "
        "Check that card, and add any that are missing."
    ),
    "too_few_columns": N_(
        "{title:game} has {expected} columns, but this board has {count}; "
        "write each empty column as a line with a lone ':'."
    ),
    "aces_dealt_out": N_(
        "{title:game} has {expected} columns here, but this board has {count} of {height} cards, "
        "which is another program's layout."
    ),
    "typed_in_rows": N_(
        "This board looks typed row by row, not a column to a line; use --rows to read it that way."
    ),
    "row_unclear": N_(
        "This row has {count} places for {expected} columns; "
        "write '-' wherever a column has no card."
    ),
    "row_floats": N_("{card} has a gap above it in column {column}."),
    "bad_json": N_("The JSON is broken at line {number}: {reason}."),
    "json_too_deep": N_("The JSON is nested too deeply, or holds a number that is too long."),
    "json_needs_piles": N_('The JSON needs "{key}" to be a list of lists of cards.'),
    "json_needs_cards": N_('The JSON needs "{key}" to be a list of cards.'),
    "json_needs_moves": N_('The JSON needs "{key}" to be a list of moves.'),
    "json_foreign_pile": N_('The JSON has cards under "{key}", and these games have no such pile.'),
    "no_such_format": N_("There is no board format called {name:quoted}; choose text or json."),
}
