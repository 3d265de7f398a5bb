import pytest
from typer.testing import CliRunner

from faceup.cli.events import app
from faceup.site.store import Database


@pytest.mark.parametrize("address", ["{}", "https://club.example{}/"])
def test_an_event_tells_its_times_and_is_removed_by_its_address(tmp_path, address):
    Database(location := str(tmp_path / "a.db")).close()

    def event(*arguments):
        done = CliRunner().invoke(app, [*arguments, "--database", location])
        assert done.exit_code == 0, done.exception
        return done

    times = ["--from", "2090-07-01 19.30", "--until", "2090-07-01T19:00Z"]
    opened = event("open", "Summer", "castle:cells=1", "2", *times, "--time-zone", "Europe/Paris")
    assert opened.stderr == (
        "The event opens on Saturday 2090-07-01 at 19:30 CEST "
        "and closes on Saturday 2090-07-01 at 21:00 CEST.\n"
    )
    assert "Summer" in event("list").stdout
    event("remove", address.format(opened.stdout.strip()))
    assert event("list").stdout == ""
