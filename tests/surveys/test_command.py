import csv
import json
import os
import pickle
import signal
import subprocess
import sys
import time

import pytest

from faceup import deal, write_board
from faceup.problems import InputError
from faceup.rules import GAMES
from faceup.solver import Budget
from faceup.surveys import Settings, records
from faceup.surveys.progress import Progress

SURVEY = [sys.executable, "-m", "faceup", "survey"]
ROW = b'{"game": "castle", "deal": "2", "verdict": "lost", "states": 1, "seconds": 0.1}\n'


def run(*arguments, command="survey", **options):
    words = [*SURVEY[:-1], command, *map(str, arguments)]
    return subprocess.run(words, capture_output=True, text=True, **options)


def resumed(path, game, progress):
    return records.resumed(path, GAMES[game], list(json.loads(ROW)), progress)


def rows_in(path):
    lines = path.read_text().splitlines()
    return list(csv.DictReader(lines) if path.suffix == ".csv" else map(json.loads, lines))


def test_rows_go_to_standard_output_and_the_share_to_standard_error():
    done = run("castle", 1, 2, "--moves", "--jobs", 1)
    lost, won = map(json.loads, done.stdout.splitlines())
    assert list(won) == ["game", "deal", "verdict", "moves", "states", "seconds"]
    assert (lost["deal"], lost["verdict"], lost["moves"]) == ("1", "lost", [])
    assert won["moves"][-1].endswith(":F")
    assert done.stderr == (
        "Beleaguered Castle: 1 winnable, 1 lost and 0 unknown of 2. "
        "50.00% can be won (95% interval 9.45% to 90.55%).\n"
    )


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize(("stop", "name"), [("SIGINT", "a.jsonl"), ("SIGKILL", "a.csv")])
def test_an_interrupted_survey_goes_on_with_no_deal_missing_or_doubled(tmp_path, stop, name):
    out = tmp_path / name
    with subprocess.Popen(
        [*SURVEY, "bisley", "20", "1000000", "--out", out],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as survey:
        while survey.poll() is None and not (out.exists() and out.stat().st_size > 2000):
            time.sleep(0.01)
        survey.send_signal(getattr(signal, stop))
        # The workers share this pipe, so it closes only when they have gone too.
        assert b"Traceback" not in survey.stderr.read()
    out.write_bytes(out.read_bytes()[:-30])
    last = 100 + len(out.read_text().splitlines())
    assert f"of {last:,}." in run("bisley", 1, last, "--out", out).stderr
    assert sorted(int(row["deal"]) for row in rows_in(out)) == list(range(1, last + 1))


@pytest.mark.parametrize("kept", range(len(ROW)))
def test_a_last_line_cut_anywhere_is_done_again(tmp_path, kept):
    out, progress = tmp_path / "survey.jsonl", Progress(range(1, 5))
    out.write_bytes(ROW + ROW.replace(b'"2"', b'"3"')[:kept])
    with resumed(out, "castle", progress) as add:
        add(json.loads(ROW))
    assert out.read_bytes() == ROW + ROW
    assert (progress.missing, progress.verdicts) == ([range(1, 2), range(3, 5)], {"lost": 1})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"my notes", "Line 1 .* not from a survey"),
        (b"\xff\xfe\x00\n", "not from a survey"),
        (b"[" * 100_000, "not from a survey"),
        (b'{"deal": "1"}\n', "not from a survey"),
        (ROW + b"[]\n" + ROW[:30], "Line 2"),
        (ROW.replace(b"lost", b"nice"), "not from a survey"),
        (ROW.replace(b"castle", b"bisley") + ROW[:30], "a survey of 'bisley'"),
    ],
    ids=range(7),
)
def test_another_file_is_refused_untouched(tmp_path, content, cause):
    out = tmp_path / "survey.jsonl"
    out.write_bytes(content)
    with pytest.raises(InputError, match=cause), resumed(out, "castle", Progress(range(1, 5))):
        pass
    assert out.read_bytes() == content


@pytest.mark.skipif(sys.platform == "win32", reason="files are not locked there")
def test_two_surveys_cannot_share_a_file(tmp_path):
    with resumed(tmp_path / "out", "castle", Progress(range(1, 5))):
        done = run("castle", 1, 4, "--out", tmp_path / "out")
    assert (done.returncode, done.stderr) == (2, "Another survey is writing to 'out'.\n")


@pytest.mark.parametrize("out", [".", "no/such/folder"])
def test_a_place_that_cannot_be_written_gets_one_sentence(tmp_path, out):
    done = run("castle", 1, 2, "--out", tmp_path / out)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
def test_a_survey_of_a_list_goes_on_from_its_file(tmp_path, name):
    (tmp_path / "deals.txt").write_text("Hard ones\n2\n#ms40000\n2, 3\n")
    (tmp_path / "é.txt").write_text(write_board(deal("castle", 1)))
    options = "--fill", "kings", "--cells", 4, "--grades", "--moves", "--out", name
    for more in ([], [7]):
        arguments = "castle", *more, "deals.txt", "é.txt", *options
        done = run(*arguments, command="survey-list", cwd=tmp_path)
    assert "0 unknown of 5." in done.stderr
    rows = rows_in(tmp_path / name)
    assert [row["deal"] or row["file"] for row in rows] == ["2", "ms40000", "3", "é.txt", "7"]
    assert {row["game"] for row in rows} == {"castle:cells=4,fill=kings"}
    for row in rows:
        assert bool(row["grade"]) == bool(row["moves"]) == (row["verdict"] == "winnable")
    again = run("castle", name, *options[:4], command="survey-list", cwd=tmp_path)
    assert again.stderr == done.stderr


CSV = b"game,deal,verdict,states,seconds\ncastle,2,lost,1,0.100000\n"


def test_a_csv_file_cut_anywhere_is_done_again(tmp_path):
    out = tmp_path / "survey.CSV"
    for kept in range(len(CSV)):
        out.write_bytes(CSV[:kept])
        with resumed(out, "castle", Progress(range(1, 5))) as add:
            add(json.loads(ROW) | {"moves": None, "file": None})
        assert out.read_bytes() == CSV


def test_a_survey_goes_on_from_a_spreadsheets_copy(tmp_path):
    out, progress = tmp_path / "survey.csv", Progress(range(1, 5))
    out.write_bytes(b"\xef\xbb\xbf" + CSV.replace(b"\n", b"\r\n"))
    with resumed(out, "castle", progress):
        assert progress.verdicts == {"lost": 1}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"name,age\nAda,36\n", "Line 1 .* not from a survey"),
        (ROW, "Line 1 .* not from a survey"),
        (CSV + b"castle,3\n", "Line 3 .* not from a survey"),
        (CSV.replace(b",states", b""), "no column 'states'"),
        (CSV.replace(b"castle", b"castle:cells=1"), "a survey of 'castle:cells=1'"),
    ],
)
def test_another_csv_file_is_refused_untouched(tmp_path, content, cause):
    out = tmp_path / "survey.csv"
    out.write_bytes(content)
    with pytest.raises(InputError, match=cause), resumed(out, "castle", Progress(range(1, 5))):
        pass
    assert out.read_bytes() == content


def test_a_worker_in_the_middle_of_a_batch_ends_when_its_parents_pipe_closes():
    endless = pickle.dumps((Settings("castle", Budget(), False), range(1, 10**12)))
    worker = [sys.executable, "-m", "faceup.surveys.worker"]
    done = subprocess.run(worker, input=endless, capture_output=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


@pytest.mark.skipif(sys.platform == "win32", reason="sets POSIX limits")
@pytest.mark.parametrize(
    ("limit", "value", "said"),
    [("RLIMIT_FSIZE", 500, "can't be written to 'out'"), ("RLIMIT_NOFILE", 7, "can't be started")],
)
def test_a_refusal_of_the_system_is_named_for_what_it_is(tmp_path, limit, value, said):
    import resource

    def restrict():
        resource.setrlimit(getattr(resource, limit), (value, value))

    options = {"preexec_fn": restrict, "env": os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}}
    done = run("bisley", 1, 50, "--jobs", 2, "--out", tmp_path / "out", **options)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert said in done.stderr
