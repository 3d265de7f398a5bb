import json

import pytest

from faceup import InputError, deal, read_board, write_board
from faceup.formats import board_code
from faceup.formats.lists import read_list
from faceup.rules import GAMES

CASTLE = GAMES["castle"]
BOARDS = [deal("castle", 1), deal("castle", 2)]
TEXTS = list(map(write_board, BOARDS))


@pytest.mark.parametrize(
    "content",
    [
        "617\n1,000,000\nms40000\n",
        "My deals, 2026\n\n#617\n# 5 is too easy\n1 000 000  # hard\n#ms40000",
        "Deck: as shuffled\nKings: buried\n617\n1000000\nms40000\n",
        "617, 1000000; ms40000".encode("utf-16"),
        "#617, #1000000 # hard\nms40000\n",
        "note,deal\nTotally lost,617\n#N/A,1000000\n,ms40000\nTotals,1000617\n",
        '[617, "1000000", "ms40000"]',
        "deal\r\n617\r\n1000000\r\nms40000\r\n",
        'Results\n"Verdict";"Deal"\nlost;617\n;\nlost;1 000 000\nlost;ms40000\n',
        "```csv\ngame,deal\ncastle,617.0\ncastle,1000000\ncastle,ms40000\nTotal,1000617\n```\n",
        '{"deal": "617"}\n{"deal": 1000000, "verdict": "lost"}\n\n{"deal": "ms40000"}\n',
    ],
)
def test_lists_of_deals(content):
    assert read_list(CASTLE, content) == ["617", "1000000", "ms40000"]


@pytest.mark.parametrize(
    "content",
    [
        "".join(f"# deal {number}\n{text}" for number, text in enumerate(TEXTS)),
        "".join(write_board(board, format="json") for board in BOARDS),
        "\n".join(write_board(board, format="json").replace("\n", "") for board in BOARDS),
        "\n".join(json.dumps({"board": text, "goal": "win"}) for text in TEXTS),
        "game,deal,board\n" + "".join(f"castle,,{board_code(board)}\n" for board in BOARDS),
        "game,board\n" + "".join(f'castle,"{text}"\n' for text in TEXTS),
    ],
    ids=range(6),
)
def test_lists_of_boards(content):
    assert read_list(CASTLE, content) == BOARDS


@pytest.mark.parametrize("format", ["text", "json"])
@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("castle", "Foundations: C-K D-K H-K S-J\nQS KS\n" + ":\n" * 7),
        ("freecell", "Foundations: C-K D-K H-K S-K\n" + ":\n" * 8),
        ("black-hole", "Foundations: QS\nJS\n" + ":\n" * 16),
    ],
    ids=range(3),
)
def test_a_board_with_hardly_a_card_left_is_not_a_list_of_deals(game, text, format):
    board = read_board(game, text)
    assert read_list(GAMES[game], write_board(board, format=format)) == [board]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("game,deal\n", "names no deal"),
        ("1\n2x\n", "Line 2: A deal number"),
        ("1\n#N/A\n", "Line 2: A deal number"),
        ("deal,note\n#REF!,hard\n2,\n", "Line 2: A deal number"),
        ("1\n100,200\n", "Line 2: '100,200' could be one deal or several"),
        ("game,deal\ncastle,1\ncastle,\n", "Line 3: This row names no deal"),
        ('{"deal": 1}\n{"deal": \n', "Line 2: This row names no deal"),
        (TEXTS[0] + TEXTS[1].replace("QD", "QX"), "Line 11: 'QX' is not a card"),
        (TEXTS[0] + TEXTS[1].replace("QD", ""), "Line 10: The board is missing QD"),
    ],
    ids=range(9),
)
def test_a_refusal_names_its_line(content, cause):
    with pytest.raises(InputError, match=cause):
        read_list(CASTLE, content)
