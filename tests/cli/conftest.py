import os

import pytest

from tests.shortcuts import run_forked


@pytest.fixture
def faceup(tmp_path, tmp_path_factory):
    """Runs the command in a scratch folder, which is also its home."""
    streams = tmp_path_factory.mktemp("streams")

    def run(*arguments, given="", status=0):
        (streams / "0").write_text(given)
        env = os.environ | {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
        ended = run_forked(list(map(str, arguments)), env, tmp_path, streams)
        printed, errors = ((streams / name).read_text() for name in "12")
        assert ended == status, errors
        if status == 2:
            # Typer writes the space that ends a question to standard output.
            assert (printed.removeprefix(" "), len(errors.splitlines())) == ("", 1), errors
            return errors
        return printed

    return run
