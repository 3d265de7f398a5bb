from dataclasses import replace

import pytest

import faceup
from faceup.problems import InputError
from faceup.rules import GAMES, deal, variant_named, vary


def test_a_varied_game_is_found_again_by_its_name():
    varied = vary("Beleaguered Castle", fill="kings", cells=1)
    assert (varied.name, varied.cells, varied.fill) == ("castle:cells=1,fill=kings", 1, "kings")
    assert variant_named(varied.name) == varied
    assert vary(varied, cells=0, fill="any") is vary("castle", columns=8) is GAMES["castle"]


@pytest.mark.parametrize("game", ["castle", "bisley"])
def test_other_columns_get_the_same_cards_row_by_row(game):
    def by_rows(position):
        return [pile[row] for row in range(9) for pile in position.columns if len(pile) > row]

    dealt = deal(vary(game, columns=10), 7)
    assert list(map(len, dealt.columns)) == [5] * 8 + [4] * 2
    assert by_rows(dealt) == by_rows(deal(GAMES[game], 7))


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("castle", {"columns": 3}, "from 4 to 18"),
        ("castle", {"columns": 10**5000}, "from 4 to 18"),
        ("castle", {"cells": True}, "from 0 to 8"),
        ("castle", {"cells": 1.0}, "from 0 to 8"),
        ("castle", {"build": ["any"]}, "any, alternate, suit, both"),
        ("eight-off", {"cells": 3}, "at least 4"),
        ("castle:cells=many", {}, "from 0 to 8"),
        ("castle:stock=1", {}, "no rule that can be changed"),
        ("castle:wrap=maybe", {}, "yes, no"),
        ("black-hole", {"kings": True}, "can't have King foundations"),
        ("penguin", {"wrap": "no"}, "a King must go on an Ace"),
        ("simple-simon", {"build": "alternate"}, "a whole suit"),
        ("simple-simon", {"cap": 12}, "a whole suit"),
    ],
    ids=lambda value: "options" if isinstance(value, dict) else None,
)
def test_values_that_make_no_game_are_refused(game, options, cause):
    with pytest.raises(InputError, match=cause):
        vary(game, **options)


def test_a_variant_that_was_replaced_has_the_rules_that_were_given():
    replaced = replace(faceup.variant("castle"), cells=1)
    assert replaced == vary("castle", cells=1)
    assert faceup.deal(replaced, 1).cells == (None,)
    verdicts = [faceup.solve(faceup.deal(game, 1)).verdict for game in ("castle", replaced)]
    assert verdicts == ["lost", "winnable"]
    with pytest.raises(InputError, match="no rule that can be changed"):
        replace(replaced, foundations="hole")
