"""The help is made from a game's rules, and says only what the engine does."""

import html
import random
import re
from dataclasses import dataclass, replace

import pytest

from faceup.rules import GAMES, Move, Position, Rules, description, legal_moves, variant_named
from faceup.web import help
from faceup.web.help.sentences import Sentence
from tests.positions import random_rules

RNG = random.Random(24)
VARIANTS = [*GAMES.values(), *(random_rules(RNG) for _ in range(300))]


def rules_text(variant):
    captions = [example.caption for example in help.examples(variant)]
    return html.unescape(" ".join([help.goal(variant), *captions, *help.moves(variant)]))


def allows(variant, card, *columns):
    """May the card go to the second column, when no cell or further column is free?"""
    piles = [tuple(column.split()) for column in columns] + [("9C",)] * variant.columns
    cells = ("9D",) * variant.cells
    position = Position(variant.name, tuple(piles[: variant.columns]), cells=cells)
    return Move(card, 1) in legal_moves(position)


def test_each_sentence_about_the_columns_agrees_with_the_legal_moves():
    for variant in VARIANTS:
        text = rules_text(variant)
        said = re.search(r"more than (\d+) card", text)
        assert (int(said[1]) if said else 0) == variant.cap
        free = replace(variant, cap=0)
        down = "8H" if free.in_suit else "8S"
        claims = {
            "takes any card": allows(free, "7H", "7H", ""),
            "takes any card|takes only": allows(free, "KH", "KH", ""),
            "no card can be put on another": not allows(free, "7H", "7H", down),
            "higher or (next )?lower": allows(free, "7H", "7H", "6H"),
            "goes on any card|another suit that": allows(free, "7H", "7H", "8D"),
            "goes on any card|card of its suit": allows(free, "7H", "7H", "8H"),
            "Ace is also one rank above": allows(free, "KH", "KH", "A" + down[1]),
            "no spare room": any(allows(free, "7H", f"7H 6{suit}", down) for suit in "HS"),
        }
        for words, is_so in claims.items():
            assert bool(re.search(words, text)) == is_so, (variant.name, words)


def test_no_help_speaks_of_a_pile_that_the_game_lacks():
    for variant in VARIANTS:
        advice = help.advice(variant)
        text = " ".join([rules_text(variant), help.taps(variant), *advice])
        piles = {"cell": variant.cells, "reserve": variant.reserve}
        piles["hole"] = variant.foundations == "hole"
        for word, is_there in piles.items():
            assert bool(re.search(rf"\b{word}", text)) == bool(is_there), (variant.name, word)
        assert len(advice) >= (1 if variant.options else 3), variant.name


def test_a_sentence_is_not_shown_for_a_rule_that_it_has_not_heard_of(monkeypatch):
    @dataclass(frozen=True)
    class Later(Rules):
        redeals: int = 0

    monkeypatch.setattr(description, "Rules", Later)
    scope = Sentence("Always.").scope
    assert Later(8) in scope
    assert Later(8, redeals=1) not in scope and Later(8, build="new") not in scope


def test_each_game_of_a_family_is_told_apart():
    told = {(game.family, *help.differences(game)) for game in GAMES.values()}
    assert len(told) == len(GAMES) and all(len(each) > 1 for each in told)
    house = variant_named("castle:cells=1,fill=kings")
    assert help.differences(house) == ["1 free cell", "Only a King fills a space"]


@pytest.mark.parametrize("language", ["en", "ar"])
def test_every_game_has_a_table_with_its_help(client, language):
    for name in GAMES:
        page = client.get(f"/{name}", headers={"Accept-Language": language})
        assert page.status_code == 200 and "<figure>" in page.text, name


def test_safe_moves_can_be_set_where_no_card_goes_home_by_itself(client):
    for name, offered in [("bisley", True), ("fortress", True), ("black-hole", False)]:
        assert ('data-setting="safe_trips"' in client.get(f"/{name}").text) == offered, name
