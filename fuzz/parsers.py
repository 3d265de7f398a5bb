"""Fuzz one parser with Atheris: `python -m fuzz.parsers PARSER [SECONDS]`.

The parsers are boards, moves, deals, codes, lists, rules and proofs. One may raise InputError with
a one-line sentence. Anything else stops the run.
"""

import contextlib
import shutil
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["faceup.formats", "faceup.proof", "faceup.rules"]):
    from faceup import formats, rules
    from faceup.formats.lists import read_list
    from faceup.problems import InputError
    from faceup.proof import check_proof
    from faceup.rules import GAMES

from faceup.coach.losses.proving import proof_of_loss

DATA = Path(__file__).parents[1] / "tests/data"
VARIANTS = list(GAMES.values())
STARTS = (
    rules.deal(GAMES["freecell"], 24),
    rules.deal(GAMES["bisley"], 2),
    formats.read_board(GAMES["eight-off"], (DATA / "solutions/eight-off-ending.txt").read_text()),
)
LOST = {
    game: rules.deal(rules.variant_named(game), deal)
    for game, deal in (("bisley", 21), ("castle", 18), ("freecell:cells=1", 6))
}


def boards(data: bytes) -> None:
    rows = data.endswith(b" ")
    variant = VARIANTS[len(data) % len(VARIANTS)]
    if len(data) % 2:
        variant = formats.read_draft(variant, data, rows=rows).other_game or variant
    position = formats.read_board(variant, data, rows=rows)
    rules.check(position)
    for form in ("text", "json"):
        assert formats.read_board(variant, formats.write_board(position, form)) == position
    assert formats.read_code(variant, formats.board_code(position)) == position


def moves(data: bytes) -> None:
    line, positions = formats.replay_file(STARTS[len(data) % len(STARTS)], data)
    assert len(positions) == len(line) + 1
    rules.check(positions[-1])


def deals(data: bytes) -> None:
    name = rules.deal_name(data.decode(errors="surrogateescape"))
    assert rules.deal_name(name) == name
    rules.check(rules.deal(GAMES["streets"], name))


def codes(data: bytes) -> None:
    game, _, code = data.decode(errors="surrogateescape").partition(" ")
    position = formats.read_code(GAMES.get(game, VARIANTS[0]), code)
    rules.check(position)
    assert formats.board_code(position) == code


def lists(data: bytes) -> None:
    for entry in read_list(GAMES["castle"], data):
        rules.check(rules.deal(GAMES["castle"], entry) if isinstance(entry, str) else entry)


def rule_options(data: bytes) -> None:
    variant = rules.variant_named(data.decode(errors="surrogateescape"))
    assert rules.variant_named(variant.name) == variant
    position = rules.deal(variant, 1)
    assert formats.read_board(variant, formats.write_board(position)) == position


def proofs(data: bytes) -> None:
    """Nothing may prove a winnable deal lost."""
    for game, winnable in ("bisley", 1), ("castle", 2):
        with contextlib.suppress(InputError):
            check_proof(rules.deal(GAMES[game], winnable), data)
            raise AssertionError("a winnable deal was proved lost")
    game = next((game for game in LOST if game.partition(":")[0].encode() in data[:40]), "castle")
    check_proof(LOST[game], data)


PARSERS = {
    "boards": (boards, ["--- Cells ---\n7H\t[]\n--- Tableau Piles ---\n[]\tKS"]),
    "moves": (
        moves,
        ["TH:8 7♦:3,2h:F 2H:C # note", "24:4h7r", "AS out\n9D to temp", '{"moves": ["KS:K"]}'],
    ),
    "deals": (deals, ["#ms40000", "1,000,000"]),
    "codes": (codes, [f"{start.game} {formats.board_code(start)}" for start in STARTS]),
    "lists": (lists, ["Deals\n1, 2\nms7", "game,deal,board\ncastle,1,", '{"deal": 1}\n' * 2]),
    "rules": (rule_options, ["seahaven:columns=9,cells=3,build=both,fill=none"]),
    "proofs": (proofs, [*map(proof_of_loss, LOST.values()), proof_of_loss(LOST["castle"], 1)]),
}


def main() -> None:
    parser, seeds = PARSERS[sys.argv[1]]
    seconds = sys.argv[2] if len(sys.argv) > 2 else "180"

    def one(data: bytes) -> None:
        try:
            parser(data)
        except InputError as refusal:
            assert str(refusal).isprintable() and len(str(refusal)) < 400

    corpus = Path(tempfile.mkdtemp(prefix="faceup-corpus-"))
    if parser in (boards, moves, lists):
        for folder in ("boards", "solutions"):
            shutil.copytree(DATA / folder, corpus, dirs_exist_ok=True)
    for number, seed in enumerate(seeds):
        (corpus / f"seed-{number}").write_text(seed)
    flags = [f"-max_total_time={seconds}", "-timeout=5", "-rss_limit_mb=512", "-verbosity=0"]
    atheris.Setup([sys.argv[0], *flags, "-print_final_stats=1", str(corpus)], one)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
