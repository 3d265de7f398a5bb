import os
import re
import shlex
import socket
import subprocess
import sys

import httpx2

from faceup.site.store import Database
from tests.clients import PASSWORD, Game, log_in, ok, refused, sign_up
from tests.servers import Server
from tests.shortcuts import ForkedServer
from tests.test_docs import blocks


def test_an_operator_resets_renames_and_removes_while_the_server_runs(faceup, database_url):
    at = ("--database", database_url)
    with (
        ForkedServer(database_url) as server,
        httpx2.Client(base_url=server.url, timeout=60) as client,
    ):
        sign_up(client, "Bo"), sign_up(client)
        game = Game.new(client)
        password = faceup("account", "reset-password", "ann", *at).split()[1]
        refused(client.get(game.url), 404)
        assert "taken" in faceup("account", "rename", "Ann", "bo", *at, status=2)
        faceup("account", "rename", "Ann", "Anna", *at)
        ok(log_in(client, "Anna", password))
        faceup("account", "remove", "Anna", *at, given="n\n", status=2)
        game.reload()
        faceup("account", "remove", "Anna", "--yes", *at)
        refused(log_in(client, "Anna", password), 401)


def test_a_backup_is_restored_once_the_server_has_stopped_or_crashed(faceup, tmp_path):
    live = str(tmp_path / "faceup/faceup.db")  # the default, in this home
    with ForkedServer(live) as server, httpx2.Client(base_url=server.url, timeout=60) as client:
        assert faceup("backup", "first.db") == ""
        assert "stop it first" in faceup("restore", "first.db", status=2)  # though it is idle
        game = Game.new(client, deal=2).move()
        faceup("backup", "copy.db")
        game.move()
        server.kill()  # the last move is in the log beside the file
        faceup("restore", "copy.db")
        server.start()
        assert game.reload()["moves"] == 1
        server.stop()
        [kept] = tmp_path.glob("faceup/faceup.db.replaced-*")
        faceup("restore", kept, "--database", live)
        server.start()
        assert game.reload()["moves"] == 2


def test_a_port_in_use_gets_a_clear_message(faceup, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setenv("FACEUP_PORT", str(port))
        assert f"Port {port} is in use" in faceup(status=2)  # with no command, it serves


def test_bad_options_are_refused(faceup, tmp_path):
    assert "--prune-guests" in faceup("serve", "--prune-guests", 0, status=2)
    assert "--trusted-proxies" in faceup("serve", "--trusted-proxies", "*", status=2)
    assert "no database" in faceup("account", "rename", "Ann", "Anna", status=2)
    assert list(tmp_path.iterdir()) == []


def test_a_host_lists_and_suspends_accounts_and_opens_an_event(faceup, tmp_path):
    at = ("--database", str(tmp_path / "a.db"))
    with ForkedServer(at[1]) as server, httpx2.Client(base_url=server.url, timeout=60) as client:
        sign_up(client, "Bo"), sign_up(client, "Anna")
        faceup("account", "suspend", "anna", *at)
        [found] = faceup("account", "list", "NN", *at).splitlines()
        assert found.split("\t")[::3] == ["Anna", "suspended"]
        times = ("--from", "2090-07-01 19:30", "--until", "2090-07-01 21:00")
        event = ("event", "open", "Summer", "freecell", "617", "ms1000000", *times, *at)
        path = faceup(*event, "--time-zone", "Europe/Paris").strip()
        assert len(ok(client.get(f"/api{path}"))["boards"]) == 2
        assert "\tms1000000\t2090-07-01 17:30:00+00:00\t" in faceup("event", "list", *at)


def test_the_log_tells_what_happened_and_holds_no_secret(tmp_path):
    env = {"FACEUP_LOG_LEVEL": "info", "FACEUP_SIGN_UP_LIMIT": "1 per hour"}
    with (
        (tmp_path / "log").open("w") as log,
        Server(str(tmp_path / "a.db"), env, stderr=log) as server,
        httpx2.Client(base_url=server.url, timeout=60) as client,
    ):
        code = sign_up(client, "Ann\n2026 INFO x")["recovery_code"]
        refused(client.post("/api/accounts", json={"name": "Bo", "password": PASSWORD}), 429)
        secrets = [PASSWORD, code, *client.cookies.values()]
    logged = (tmp_path / "log").read_text()
    events = [line.split()[2] for line in logged.splitlines()]
    assert events == ["Upgrading", "Started", "Signed", "Throttled", "Stopped"]
    assert not any(secret in logged for secret in secrets)


def test_the_manuals_timer_backs_up_the_hosts_database_and_deletes_only_old_backups(tmp_path):
    serving, backing_up, _timer = blocks("docs/hosting.md", "ini")
    assert "--database" not in serving  # it would override the host's variable
    live, old = tmp_path / "backup-2026-01-01.db", tmp_path / "backups/2026-01-01.db"
    Database(str(live)).close()
    old.parent.mkdir(), old.touch(), os.utime(live, (0, 0)), os.utime(old, (0, 0))
    for command in re.findall("ExecStart(?:Post)?=(.*)", backing_up):
        command = command.replace("/opt/faceup/bin/", f"{sys.executable} -m ")
        command = command.replace("/var/lib/faceup", str(tmp_path)).replace("$$", "$")
        env = os.environ | {"FACEUP_DATABASE": str(live)}
        subprocess.run(shlex.split(command.replace("%%", "%")), env=env, check=True)
    [new] = old.parent.iterdir()
    assert new != old and new.stat().st_size == live.stat().st_size
