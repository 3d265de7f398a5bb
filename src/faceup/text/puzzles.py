"""What is said of puzzles, and of mistakes that come back as practice."""

from faceup.text.formatting import N_, Message, N_plural

SENTENCES: dict[str, Message] = {
    # Why a move is wrong
    "move_loses": N_("That loses the game."),
    "move_keeps_the_win": N_("That move keeps the win. Another one loses it."),
    "no_moves_left": N_("You have no moves left, except to a foundation."),
    "win_takes_longer": N_plural(
        "That is too slow. The win now takes {count} more move, and you have {left}.",
        "That is too slow. The win now takes {count} more moves, and you have {left}.",
    ),
    "column_takes_longer": N_plural(
        "That is too slow. It now takes {count} more move to empty a column and keep the win, "
        "and you have {left}.",
        "That is too slow. It now takes {count} more moves to empty a column and keep the win, "
        "and you have {left}.",
    ),
    "win_is_too_far": N_("That is too slow. The game can still be won, but not in the moves left."),
    "column_is_too_far": N_(
        "That is too slow. The moves left can't empty a column and keep the win."
    ),
    "rescue_unknown": N_("The solver can't tell whether that move keeps the win. Try another."),
    # Refusals
    "puzzle_undecided": N_("The solver could not judge that move."),
    "no_such_puzzle": N_("There is no such puzzle."),
    "no_such_mistake": N_("That position is not among your mistakes."),
    "no_puzzles_left": N_("You have tried every {title:game} puzzle."),
    "no_puzzles_of_theme_left": N_("You have tried every {title:game} puzzle of this theme."),
    "no_puzzles_found": N_("No puzzle was found in {count:,} deals of {title:game}."),
    "no_such_theme": N_(
        "{title:game} has no puzzles with the theme {name:quoted}; choose {choices:commas}."
    ),
    "bad_puzzle_count": N_("The number of puzzles must be a whole number above 0."),
    "bad_seed": N_("The seed must be a whole number."),
}
