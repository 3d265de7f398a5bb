from pathlib import Path

import pytest

from faceup import rules
from faceup.coach import random_deal
from faceup.problems import InputError
from faceup.rules import GAMES, deal_number, game_named

DATA = Path(__file__).parents[1] / "data"
DEALS = [
    row
    for name in ("deals.tsv", "family-deals.tsv")
    for row in (DATA / name).read_text().splitlines()[1:]
]


@pytest.mark.parametrize("row", DEALS, ids=lambda row: "-".join(row.split()[:2]))
def test_deal_numbers_never_change(row):
    game, number, cards = row.split("\t")
    dealt = rules.deal(GAMES[game], int(number))
    columns, _, cells = cards.partition(" + ")
    assert " | ".join(map(" ".join, dealt.columns)) == columns
    assert list(filter(None, dealt.cells)) == cells.split()
    rules.check(dealt)


def test_microsofts_deals_go_on_where_ours_part_from_them():
    def first_row(deal):
        return " ".join(column[0] for column in rules.deal(GAMES["freecell"], deal).columns)

    assert first_row("#MS617") == first_row(617) == "7D AD 5C 3S 5S 8C 2D AH"
    assert first_row("ms1,000,000") == "2D 6H 6S TH JC 3C 4D TD" != first_row(1_000_000)
    with pytest.raises(InputError, match="Microsoft's deal"):
        deal_number("ms32000")
    with pytest.raises(InputError, match="end at ms8589934591"):
        rules.deal_name("ms8589934592")


@pytest.mark.parametrize(
    ("number", "first_row"),
    [  # as the package pysol_cards deals them
        (2147483647, "9S 2H 7C 5H 4C 6D 3D 4S"),
        (2147483648, "QH QC 2H 6S 2S 3D KS 8C"),
        (4294967295, "JS 9C JH 2D QC 8H 7D 6S"),
        (4294967296, "TS 5S 2S TD 3C AD JC 6D"),
        (8589934591, "TC 2S JS 5S 4D 6H 3H 7C"),
    ],
)
def test_freecell_pros_deals_go_on_from_microsofts(number, first_row):
    columns = rules.deal(GAMES["freecell"], f"ms{number}").columns
    assert [column[0] for column in columns] == first_row.split()


@pytest.mark.parametrize(("choose", "number"), [(0, 1_000_001), (-1, 999_999_999)])
def test_a_random_deal_has_one_meaning(monkeypatch, choose, number):
    monkeypatch.setattr("secrets.choice", lambda numbers: numbers[choose])
    assert random_deal() == number


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        (1, 1),
        (" 617 ", 617),
        ("#007", 7),
        ("9" * 20, 10**20 - 1),
        ("#ms617", 617),
        ("25.000", 25000),
        ("1'000'000", 10**6),
        ("\u200f\u0662\u0665\u066c\u0660\u0660\u0660", 25000),
        ("\u06f0\u06f6\u06f1\u06f7", 617),
        ("\uff03\uff4d\uff53\uff12\uff15\uff0c\uff10\uff10\uff10\u3000", 25000),
        ("1,000,000", 10**6),
        ("1 000\u202f000", 10**6),
    ],
)
def test_numbers_as_typed(typed, number):
    assert deal_number(typed) == number


@pytest.mark.parametrize(
    "typed",
    [
        0,
        -1,
        10**20,
        True,
        1.0,
        None,
        "",
        "0",
        "-1",
        "1.5",
        "1e3",
        "1_0",
        "1,5",
        "12 34",
        "ms",
        "²",
        "0.500",
        "25.00",
        "1,000.000",
        "1" + "0" * 20,
    ],
)
def test_bad_numbers_are_refused(typed):
    with pytest.raises(InputError, match="deal number"):
        deal_number(typed)


def test_a_huge_number_gets_a_short_refusal():
    for huge in (10**5000, "7" * 5000):
        with pytest.raises(InputError) as refusal:
            deal_number(huge)
        assert len(str(refusal.value)) < 120


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Bisley", "bisley"),
        ("Baker's Dozen", "bakers-dozen"),
        ("seahaven_towers", "seahaven"),
        ("beleaguered_castle", "castle"),
        ("Beleaguered Castle", "castle"),
        ("streets-and-alleys", "streets"),
        ("Streets & Alleys", "streets"),
    ],
)
def test_games_go_by_their_full_names_too(typed, name):
    assert game_named(typed).name == name
