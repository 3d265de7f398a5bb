import pytest

from faceup.formats import replay_file
from faceup.problems import InputError
from faceup.rules import read_move
from tests.positions import position

START = position("bisley", "TH", "7S", "JH", "QD", aces=(1, 1, 1, 6), kings=(0, 1, 0, 0))


@pytest.mark.parametrize(
    "content",
    [
        "TH:3 7S:F QD:K",
        "10h:3,7s:f,\r\nqd:k\r\n",
        "# my game\n10♥\ufe0f:3\n7♠:F # home\nQ♦:K",
        "TH:3 7S:F QD:K".encode("utf-16"),
        "winnable\nTH:3 7S:F\nQD:K\n",
        '{"verdict": "winnable", "moves": ["TH:3", "7S:F", "QD:K"]}',
    ],
)
def test_lines_as_people_save_them(content):
    assert list(map(str, replay_file(START, content).moves)) == ["TH:3", "7S:F", "QD:K"]


@pytest.mark.parametrize(
    "text", ["", "7H", "7H:", "7H:0", "7H:-1", "7H:X", "7X:3", "7H:3:4", "7H:²"]
)
def test_a_malformed_move_is_refused(text):
    with pytest.raises(InputError, match="is not a move"):
        read_move(text)


def test_a_bad_word_is_refused_with_its_line():
    with pytest.raises(InputError, match="Line 2: '7H-3' is not a move"):
        replay_file(START, "7S:F\n7H-3")
