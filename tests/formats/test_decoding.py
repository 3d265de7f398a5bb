import pytest
from hypothesis import given
from hypothesis import strategies as st

from faceup import InputError, deal, read_board, write_board
from faceup.formats import decoding

BOARD = write_board(deal("castle", 1))


def decode(content):
    return decoding.decode(content, 10_000)


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_unicode_is_never_taken_for_a_code_page(text):
    for encoding in ("utf-8", "utf-8-sig", "utf-32"):
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["7♥:F", "A♣:F\n", "🃏", "é", "\x1b[1m7♠:3"])
def test_short_files_with_symbols(text):
    big_endian = ("\ufeff" + text).encode("utf-16-be")
    assert {decode(text.encode()), decode(text.encode("utf-16")), decode(big_endian)} == {text}


def test_a_western_windows_file_keeps_its_letters():
    text = "Partie gagnée à Noël… “Größe”\n" + BOARD.replace(" ", "\xa0")
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("Пасьянс", "cp1251"),
        ("ソリティア、城", "shift_jis"),
        ("接龙游戏", "gbk"),
        ("Grün", "cp850"),
    ],
)
def test_a_title_in_any_code_page_does_no_harm(title, encoding):
    content = title.encode(encoding) + b"\n" + BOARD.encode().replace(b" ", b"\xa0")
    assert read_board("castle", content) == deal("castle", 1)


@pytest.mark.parametrize("content", [bytes(range(256)), BOARD.encode("utf-16-le")])
def test_a_file_that_is_not_text_is_refused(content):
    with pytest.raises(InputError, match="not text; save it as plain text"):
        read_board("castle", content)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_empty_file_gets_one_message(encoding, caplog):
    with pytest.raises(InputError, match="The board is empty"):
        read_board("castle", "".encode(encoding))
    assert not caplog.records
