"""The 32 games of the wider family, beside an independent program's deals and verdicts."""

import csv
from pathlib import Path

import pytest

from faceup import rules
from faceup.rules import GAMES
from faceup.solver import Budget, solve
from tests.positions import CLASSIC_GAMES

WIDER_FAMILY = [game for game in GAMES if game not in CLASSIC_GAMES]


def rows(name, game):
    with (Path(__file__).parents[1] / "data" / name).open() as file:
        found = [row[1:] for row in csv.reader(file, delimiter="\t") if row[0] == game]
    assert found
    return found


@pytest.mark.parametrize("game", WIDER_FAMILY)
def test_deals_and_legal_moves_are_the_references(game):
    for number, layout, played, legal in rows("games-deals.tsv", game):
        position = rules.deal(GAMES[game], number)
        columns, _, aside = layout.partition("+")
        assert position.columns == tuple(tuple(cards.split()) for cards in columns.split("|"))
        assert {*position.cells, *position.reserve} - {None} == set(aside.split())
        for move in played.split():
            position = position.play(move)
        assert sorted(position.legal_moves()) == sorted(legal.split())


@pytest.mark.parametrize("game", WIDER_FAMILY)
def test_no_verdict_goes_against_the_reference(game):
    agreed = 0
    for number, theirs in rows("games-verdicts.tsv", game):
        ours = solve(rules.deal(GAMES[game], number), Budget(None, states=20_000)).verdict
        assert ours == theirs or "unknown" in (ours, theirs), number
        agreed += ours == theirs != "unknown"
    assert agreed >= 10
