"""Status 1 says that a line or a proof fails, so running out of memory must never give it."""

import subprocess
import sys

import pytest

from faceup import deal, solve
from faceup.cli import main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does")


def capped(*arguments, mib=120):
    command = ["sh", "-c", f'ulimit -v {mib * 1024}; exec "$@"', "sh", sys.executable, "-m"]
    return subprocess.run([*command, "faceup", *arguments], capture_output=True, text=True)


def test_a_small_proof_is_written_and_checked_in_little_memory(tmp_path):
    proof = tmp_path / "proof"
    assert capped("solve", "castle", "1", "--proof", proof).returncode == 0
    assert proof.read_text() == solve(deal("castle", 1), proof=True).proof
    assert capped("verify", "castle", "1", "--proof", proof).returncode == 0


def test_running_out_of_memory_is_no_verdict():
    done = capped("verify", "castle", "1", "--proof", "/dev/zero")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "There is not enough memory to finish, so there is no result.\n"


def test_nor_is_a_crash(monkeypatch, capsys):
    def fail(*_):
        raise ImportError("failed to map segment from shared object")

    monkeypatch.setattr("faceup.cli.study.position_from", fail)
    monkeypatch.setattr("sys.argv", ["faceup", "verify", "castle", "1", "--moves", "-"])
    with pytest.raises(SystemExit, match="2"):
        main()
    assert "failed to map" in capsys.readouterr().err
