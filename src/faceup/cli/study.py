"""Commands that study a game: deal, solve, analyse, explain, verify, review and puzzles."""

import json
import textwrap
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

import faceup
from faceup.cli.inputs import (
    STANDARD_INPUT,
    BoardFile,
    Deal,
    Game,
    Json,
    Memory,
    MovesFile,
    Rows,
    Seconds,
    States,
    position_from,
    read_file,
)
from faceup.cli.output import remark, show, write_file
from faceup.cli.rule_options import with_rule_options
from faceup.problems import InputError
from faceup.text import sentence


@with_rule_options
def deal(
    game: Game,
    deal: Deal = None,
    board: BoardFile = None,
    rows: Rows = False,
    winnable: Annotated[bool, typer.Option("--winnable", help="Choose a winnable deal.")] = False,
    grade: Annotated[
        Literal["easy", "medium", "hard"] | None,
        typer.Option(case_sensitive=False, help="Choose a winnable deal of this grade."),
    ] = None,
    format: Annotated[
        Literal["text", "json"], typer.Option(case_sensitive=False, help="The file format.")
    ] = "text",
    bare: Annotated[
        bool, typer.Option("--bare", help="Print the board alone, as other programs read it.")
    ] = False,
) -> None:
    """Print a board: a numbered deal, a random one, or a file checked and converted."""
    from faceup.formats import write_board

    chosen = None
    if deal is None and board is None:
        from faceup.coach import random_deal

        chosen = faceup.find_deal(game, grade=grade) if winnable or grade else random_deal()
        deal = str(chosen)
    elif winnable or grade:
        raise InputError("board_or_shuffle")
    position = position_from(game, deal, board, rows)
    if bare and chosen:
        remark("chosen_deal", deal=chosen)
    show(write_board(position, format, None if bare else chosen), end="")


@with_rule_options
def solve(
    game: Game,
    deal: Deal = None,
    board: BoardFile = None,
    rows: Rows = False,
    seconds: Seconds = None,
    states: States = None,
    memory: Memory = 512,
    shortest: Annotated[
        bool, typer.Option("--shortest", help="Spend the budget on the shortest win.")
    ] = False,
    proof: Annotated[
        str | None, typer.Option(metavar="FILE", help="If the board is lost, write a proof here.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Say whether a board is winnable, lost or unknown, and print a winning line."""
    position = position_from(game, deal, board, rows)
    if proof == STANDARD_INPUT or (
        proof and board and Path(proof).resolve() == Path(board).resolve()
    ):
        raise InputError("proof_needs_own_file")
    solution = faceup.solve(
        position,
        memory=memory,
        shortest=shortest,
        proof=proof is not None,
        seconds=seconds,
        states=states,
    )
    if proof is not None and solution.proof is not None:
        write_file(proof, solution.proof)
    elif proof is not None:
        remark("no_proof_written")
    if as_json:
        keys = [
            "verdict",
            "moves",
            "states",
            "seconds",
            *["column_moves", "lower_bound"] * shortest,
        ]
        fields = {key: getattr(solution, key) for key in keys}
        show(json.dumps(fields | {"seconds": round(solution.seconds, 6)}))
        return
    show("\n".join([solution.verdict, *_wrapped(solution.moves)]))
    if solution.column_moves is not None:
        proved = solution.column_moves == solution.lower_bound
        code = "shortest_proved" if proved else "shortest_not_proved"
        remark(code, count=solution.column_moves, bound=solution.lower_bound)
    remark("searched", states=solution.states, seconds=solution.seconds)


@with_rule_options
def analyse(
    game: Game,
    deal: Deal = None,
    board: BoardFile = None,
    rows: Rows = False,
    seconds: Seconds = None,
    states: States = None,
    memory: Memory = 512,
    as_json: Json = False,
) -> None:
    """Give the verdict of a board, and the verdict after each legal move."""
    position = position_from(game, deal, board, rows)
    found = faceup.analyse(position, memory=memory, seconds=seconds, states=states)
    lines = [found.verdict, *(f"{move:5} {verdict}" for move, verdict in found.moves.items())]
    show(json.dumps(asdict(found)) if as_json else "\n".join(lines))


@with_rule_options
def explain(
    game: Game,
    deal: Deal = None,
    board: BoardFile = None,
    rows: Rows = False,
    seconds: Seconds = None,
    states: States = None,
    memory: Memory = 512,
    as_json: Json = False,
) -> None:
    """Say why a board is lost, and how many cards can still get home."""
    position = position_from(game, deal, board, rows)
    found = faceup.explain(position, memory=memory, seconds=seconds, states=states)
    lines = [found.verdict, found.text, *filter(None, [found.goal]), *_wrapped(found.moves)]
    show(json.dumps(asdict(found)) if as_json else "\n".join(lines))


@with_rule_options
def verify(
    game: Game,
    deal: Deal = None,
    board: BoardFile = None,
    rows: Rows = False,
    moves: Annotated[
        str | None, typer.Option(metavar="FILE", help="A file of moves; - for standard input.")
    ] = None,
    proof: Annotated[
        str | None, typer.Option(metavar="FILE", help="A proof of a loss; - for standard input.")
    ] = None,
) -> None:
    """Replay a line, or check a proof. The exit status is 0 if it wins or holds, and 1 if not."""
    from faceup.formats.proofs import PROOF_LIMIT

    position = position_from(game, deal, board, rows)
    checked: faceup.Verification | faceup.ProofCheck
    if moves is not None and proof is None:
        checked = faceup.verify(position, _read_moves(moves, board))
    elif proof is None or moves is not None:
        raise InputError("moves_or_proof")
    elif proof == board == STANDARD_INPUT:
        raise InputError("proof_from_stdin_too")
    else:
        checked = faceup.verify_proof(position, read_file(proof, PROOF_LIMIT))
    show(checked.reason)
    raise typer.Exit(0 if checked else 1)


@with_rule_options
def review(
    game: Game,
    moves: MovesFile,
    deal: Deal = None,
    board: BoardFile = None,
    rows: Rows = False,
    seconds: Seconds = None,
    states: States = None,
    as_json: Json = False,
) -> None:
    """Find the move of a line that made a winnable game lost."""
    position = position_from(game, deal, board, rows)
    content = _read_moves(moves, board)
    found = faceup.review(position, content, seconds=seconds, states=states)
    show(json.dumps(asdict(found)) if as_json else _in_words(found, position, content))


@with_rule_options
def puzzles(
    game: Game,
    count: Annotated[int, typer.Option(metavar="N", help="How many puzzles.")] = 10,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed gives the same ones.")] = 0,
    theme: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="A goal (win, empty-column, only-move, losing-move) or a pattern (stranded, "
            "deadlock, wrong-way, last-cell, last-column, home-too-soon, stolen-place, knot).",
        ),
    ] = None,
) -> None:
    """Mine puzzles: a line of JSON for each, with its board, goal, theme and answer."""
    for puzzle in faceup.puzzles(game, count, seed=seed, theme=theme):
        show(json.dumps(asdict(puzzle) | {"board": faceup.write_board(puzzle.board)}))


def _wrapped(moves: tuple[str, ...]) -> list[str]:
    return textwrap.wrap(" ".join(moves), 80)


def _read_moves(moves: str, board: str | None) -> bytes:
    from faceup.formats import LINE_LIMIT

    if moves == board == STANDARD_INPUT:
        raise InputError("stdin_twice")
    return read_file(moves, LINE_LIMIT)


def _in_words(found: "faceup.Review", start: faceup.Position, content: bytes) -> str:
    from faceup.formats import replay_file

    if found.losing_move is not None:
        return sentence(
            "review_losing_move",
            number=found.losing_move,
            move=replay_file(start, content).moves[found.losing_move - 1],
            better=found.better,
        )
    if found.deal_verdict == "lost":
        return sentence("review_never_winnable")
    if found.verdict == "winnable":
        return sentence("review_winnable")
    if found.range and (found.deal_verdict, found.verdict) == ("winnable", "lost"):
        return sentence("review_range", first=found.range[0], last=found.range[1])
    return sentence("review_undecided", start=found.deal_verdict, end=found.verdict)
