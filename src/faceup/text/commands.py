"""What only the library and the command line say. They stay in English."""

from faceup.text.formatting import Message, Plural

SENTENCES: dict[str, Message] = {
    # Boards and lines
    "file_unreadable": "Can't read {path:quoted}: {reason}.",
    "file_unwritable": "Can't write {path:quoted}: {reason}.",
    "need_a_board": "Give a deal number, or a file with --board.",
    "board_or_shuffle": "Choose one of a deal number, a board, a winnable deal or a grade.",
    "rows_need_board": "Reading row by row needs a board file.",
    "stdin_twice": "The board and the moves can't both come from standard input.",
    "cannot_write": "Can't write the result: {reason}.",
    "system_refused": "The system refused: {reason}.",
    "out_of_memory": "There is not enough memory to finish, so there is no result.",
    "not_microsofts_deal": "Deal {deal} is PySolFC's; for Microsoft's FreeCell deal, use ms{deal}.",
    "in_file": "{path:quoted}: {problem}",
    "chosen_deal": "Deal {deal}",
    "not_a_solver_move": "{text:quoted} is not a move in the notation of this solution.",
    "not_on_top": "{card} is not on top of a column.",
    "no_empty_column": "No column is empty.",
    "nothing_to_move": "That pile holds no such cards.",
    "cell_not_free": "That cell is not free.",
    "solution_of_other_board": "The solution starts from another board.",
    "no_move_between": "No legal move leads to position {number} of the solution.",
    "line_wins": Plural("The line wins in 1 move.", "The line wins in {count} moves."),
    "line_falls_short": Plural(
        "The line ends with 1 card left: {cards}.",
        "The line ends with {count} cards left: {cards}.",
    ),
    # The solver
    "bad_seconds": "The time for a search must be a number of seconds above 0.",
    "bad_memory": "The memory for a search must be a whole number of MB above 0.",
    "bad_states": "The limit on positions must be a whole number above 0.",
    "solver_is_slow": (
        "The solver is not compiled, so it is slow; install a C compiler and Python's headers, "
        "then install Face Up again."
    ),
    "searched": "{states:,} states in {seconds:.3f} s",
    "shortest_proved": "No win is shorter. Moves that don't go to a foundation: {count}.",
    "shortest_not_proved": (
        "A shorter win may exist. Moves that don't go to a foundation: {count}, "
        "and every win needs at least {bound}."
    ),
    "review_never_winnable": "This board could never be won.",
    "review_winnable": "No move lost the game: it can be won from where the line ends.",
    "review_losing_move": "Move {number} ({move}) lost the game; {better} would have kept the win.",
    "review_range": "One of moves {first} to {last} lost the game; the solver can't tell which.",
    "review_undecided": (
        "The solver can't tell whether a move lost this game (start: {start}, end: {end})."
    ),
    # Surveys
    "microsoft_deal_in_range": (
        "From 32000 up, {text:quoted} is Microsoft's deal and has no number of ours."
    ),
    "backward_range": "The first deal, {first}, comes after the last, {last}.",
    "bad_jobs": "The number of jobs must be a whole number from 1 to {most}.",
    "jobs_with_scheduler": "A cluster has its own workers: give jobs or a scheduler, not both.",
    "no_dask": "A survey on a cluster needs Dask: pip install distributed.",
    "no_scheduler": "No Dask scheduler answers at {address:quoted}.",
    "scheduler_lacks_faceup": (
        "The Dask scheduler lacks this release of Face Up; install it there and on every worker."
    ),
    "worker_lacks_faceup": (
        "The Dask worker at {address:quoted} lacks this release of Face Up; install it there."
    ),
    "no_workers": "The Dask cluster has no workers, and none joined it in {seconds} s.",
    "scheduler_lost": "The Dask scheduler at {address:quoted} stopped answering.",
    "cant_start_worker": "A process of the survey can't be started: {reason}.",
    "worker_stopped": (
        "A process of the survey was stopped from outside, perhaps for lack of memory."
    ),
    "out_is_no_file": "A survey is kept in an ordinary file, and {name:quoted} is not one.",
    "cant_write_survey": "The survey can't be written to {name:quoted}: {why}.",
    "not_a_survey": (
        "Line {number} of {name:quoted} is not from a survey, so the file was left as it is."
    ),
    "survey_lacks_column": "{name:quoted} has no column {column:quoted}, so it was left as it is.",
    "need_a_list": "Give a list of deal numbers or positions.",
    "list_empty": "The list names no deal and no board.",
    "row_without_deal": "This row names no deal and no board.",
    "one_deal_or_several": (
        "{text:quoted} could be one deal or several; write one to a line, with digits only."
    ),
    "other_survey": "{name:quoted} is a survey of {game:quoted}, so it was left as it is.",
    "survey_in_use": "Another survey is writing to {name:quoted}.",
    "survey_summary": (
        "{title}: {won:,} winnable, {lost:,} lost and {unknown:,} unknown of {deals:,}. "
        "{share} can be won (95% interval {low} to {high})."
    ),
}
