import json

import faceup as library


def test_the_shortest_win_adds_two_keys_and_only_when_asked(faceup):
    found = json.loads(faceup("solve", "castle", 2, "--shortest", "--json"))
    assert found["column_moves"] == found["lower_bound"] == 25
    assert sum(not move.endswith(":F") for move in found["moves"]) == 25
    assert library.verify(library.deal("castle", 2), found["moves"])
    plain = json.loads(faceup("solve", "castle", 2, "--json"))
    assert list(plain) == ["verdict", "moves", "states", "seconds"]
    lost = json.loads(faceup("solve", "castle", 1, "--shortest", "--json"))
    assert (lost["verdict"], lost["column_moves"], lost["lower_bound"]) == ("lost", None, None)


def test_a_proof_is_written_checked_and_refused(faceup, tmp_path):
    game = "freecell", 6, "--cells", 1
    assert faceup("solve", *game, "--proof", "six.proof") == "lost\n"
    assert faceup("verify", *game, "--proof", "six.proof").startswith("The proof holds")
    assert "not FreeCell." in faceup("verify", "freecell", 6, "--proof", "six.proof", status=1)
    lines = (tmp_path / "six.proof").read_text().splitlines(keepends=True)
    assert "has a gap" in faceup(
        "verify", *game, "--proof", "-", given="".join(lines[:-1]), status=1
    )


def test_an_endless_proof_is_refused(faceup):
    assert "too large" in faceup("verify", "castle", 1, "--proof", "/dev/zero", status=1)


def test_no_file_is_lost_or_made_without_a_proof(faceup, tmp_path):
    (tmp_path / "board.txt").write_text(board := str(library.deal("castle", 1)))
    faceup("solve", "castle", 2, "--proof", "board.txt")
    faceup("solve", "castle", "--board", "board.txt", "--proof", "./board.txt", status=2)
    assert (tmp_path / "board.txt").read_text() == board
    assert "Can't write" in faceup("solve", "castle", 1, "--proof", "no/folder", status=2)


def test_verify_takes_a_line_or_a_proof(faceup):
    assert "--moves" in faceup("verify", "castle", 1, status=2)
    assert "either" in faceup("verify", "castle", 1, "--moves", "-", "--proof", "-", status=2)


def test_explain_gives_the_facts_the_reason_and_the_goal(faceup):
    found = json.loads(faceup("explain", "castle", 1, "--json"))
    facts = [found[key] for key in ("verdict", "complete", "most_home", "empty_column", "cards")]
    assert facts == ["lost", True, 6, False, ["9C", "8C", "8D"]]
    assert "KC" in found["never_move"]
    assert "2D" in found["never_home"]
    assert faceup("explain", "castle", 1).splitlines() == [
        "lost",
        found["text"],
        "At best 6 cards get home.",
        " ".join(found["moves"]),
    ]
    assert faceup("explain", "castle", 2) == "winnable\nThis position can still be won.\n"


def test_a_result_that_the_terminal_cannot_show_is_escaped(faceup, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    (tmp_path / "proof").write_bytes('{"game": "castle", "kind": "exact"}\nZoë\n'.encode())
    assert r"'Zo\xeb' is not a card" in faceup("verify", "castle", 1, "--proof", "proof", status=1)
