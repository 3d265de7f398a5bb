import pickle
import re
from pathlib import Path

import pytest

import faceup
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
    assert raised - set(SENTENCES) == set()
    assert {code for code in SENTENCES if f'"{code}"' not in SOURCE} == set()
