import random
import re

import pytest

from faceup import InputError, deal
from faceup.formats import board_code, read_code
from faceup.rules import GAMES
from tests.positions import VARIANTS, ending, wander

FREECELL_1 = board_code(deal("freecell", 1))


def test_the_spelling_never_changes():
    assert board_code(ending("castle", "KH QH", "", "KS")) == "yu-0-z-0-0-0-0-0-ddbc"
    assert board_code(ending("bisley", "KC")) == "w-0-0-0-0-0-0-0-0-0-0-0-0-cddd0000"
    assert board_code(deal("freecell", 1).play("6S:C")) == (
        "pxHMLV-FwzQlfg-ijhnPdG-oTtumvW-RBrOeU-asDAEJ-YyCNqc-SKIbZk-X000-0000"
    )


@pytest.mark.parametrize("game", VARIANTS)
def test_any_position_comes_back_from_its_code(game):
    for at in wander(deal(game, 2), random.Random(1), 60)[0]:
        code = board_code(at)
        assert re.fullmatch("[A-Za-z0-9-]{1,80}", code)
        assert read_code(at.variant, code) == at


def test_a_code_that_is_cut_or_damaged_or_of_another_game_is_refused():
    damaged = [FREECELL_1[:end] for end in range(len(FREECELL_1))]
    damaged += [FREECELL_1.lower(), "0" + FREECELL_1, FREECELL_1 + "0", FREECELL_1 + "\n"]
    for code in [*damaged, board_code(deal("streets", 1)), board_code(deal("seahaven", 1))]:
        with pytest.raises(InputError, match="no board of FreeCell"):
            read_code(GAMES["freecell"], code)
