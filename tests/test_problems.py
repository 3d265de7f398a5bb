import pickle
import re
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

import faceup
from faceup.coach.aims import Aim
from faceup.coach.losses.patterns import PATTERNS
from faceup.text import SENTENCES

SOURCE = "".join(
    path.read_text()
    for path in Path(faceup.__file__).parent.rglob("*.py")
    if path.parent.name != "text"
)


def test_a_problem_is_data_and_prints_as_its_sentence():
    with pytest.raises(ValueError, match=r"^Line 1: '9X' is not a card") as raised:
        faceup.read_board("castle", "JD KD 9X")
    for problem in (raised.value, pickle.loads(pickle.dumps(raised.value))):
        assert (problem.code, problem.values) == ("not_a_card", {"text": "9X", "line": 1})
        assert str(problem) == str(raised.value)


def test_every_code_has_a_sentence_and_every_sentence_is_used():
    raised = set(re.findall(r'(?:Error|Problem|Purpose|sentence)\(\s*"([a-z_]+)"', SOURCE))
    patterns = {f"{kind}_{name}" for kind in ("seen", "pattern", "lesson") for name in PATTERNS}
    aims = {f"aim_{kind}" for kind in get_args(get_type_hints(Aim)["kind"])}
    assert (raised | patterns) - set(SENTENCES) == set()
    assert {code for code in SENTENCES if f'"{code}"' not in SOURCE} - patterns - aims == set()
