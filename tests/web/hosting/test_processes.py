"""Real server processes: killed in mid-play, and two on one database."""

import json
import random
import resource
import signal
import socket
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import httpx2
import pytest

from faceup import deal
from faceup.web.server.connections import listen
from tests.clients import ENDLESS, Game, ok, without_clock
from tests.servers import Server
from tests.shortcuts import ForkedServer
from tests.solver.test_budgets import HARD_DEAL


def play_until_cut_off(game, answered, enough):
    try:
        for _ in range(5000):
            move = random.Random(len(answered)).choice(game.view["legal"])
            answered.append(game.move(move).view)
            enough.release()
    except httpx2.TransportError:
        pass


def test_no_answered_move_is_missing_after_a_kill(database_url):
    rng, answered = random.Random(8), []
    with (
        ForkedServer(database_url) as server,
        httpx2.Client(base_url=server.url, timeout=60) as client,
    ):
        game = Game.new(client, board=ENDLESS)
        for _ in range(4):
            enough = threading.Semaphore(0)
            player = threading.Thread(target=play_until_cut_off, args=(game, answered, enough))
            player.start()
            for _ in range(rng.randint(3, 12)):
                assert enough.acquire(timeout=60)
            threading.Event().wait(rng.random() / 100)  # to land at different points of a move
            server.kill()
            player.join()
            server.start()
            # The move under way may have been saved without its answer.
            assert game.reload()["version"] - answered[-1]["version"] in (0, 1)
        for view in answered:
            assert ok(client.get(f"{game.url}/steps/{view['step']}"))["columns"] == view["columns"]


def test_two_processes_that_get_moves_for_one_game_play_one(database_url):
    servers = [ForkedServer(database_url), ForkedServer(database_url)]
    with ThreadPoolExecutor(4) as pool, httpx2.Client(timeout=60) as client:
        try:
            list(pool.map(ForkedServer.start, servers))  # both migrate the empty database at once
            client.base_url = servers[0].url
            game = Game.new(client, board=ENDLESS)

            def send(racer):
                body = {"move": game.view["legal"][racer % 2 - 1], "version": game.view["version"]}
                return client.post(f"{servers[racer % 2].url}{game.url}/moves", json=body)

            for turn in range(25):
                answers = sorted(pool.map(send, range(4)), key=lambda answer: answer.status_code)
                assert [answer.status_code for answer in answers] == [200, 409, 409, 409]
                assert without_clock(game.reload()) == without_clock(answers[0].json())
                assert game.view["step"] == turn + 1
        finally:
            for server in servers:
                server.stop()


def test_a_full_disk_is_not_healthy(tmp_path):
    with (
        ForkedServer(str(tmp_path / "a.db")) as server,
        httpx2.Client(base_url=server.url, timeout=60) as client,
    ):
        ok(client.get("/healthz"))
        room = (tmp_path / "a.db-wal").stat().st_size + 150_000
        earlier = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, earlier[1]))
        statuses = [
            client.post("/api/games", json={"game": "castle"}).status_code for _ in range(20)
        ]
        assert (statuses[0], statuses[-1]) == (200, 503)
        assert client.get("/healthz").status_code == 503
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, earlier)
        ok(client.get("/healthz"))


def test_long_headers_are_refused_and_endless_ones_cut_off(tmp_path):
    with ForkedServer(str(tmp_path / "a.db")) as server:
        for kib, status in [(63, 200), (64, 431), (120, 431)]:
            headers = {f"X-{number}": "a" * 1018 for number in range(kib)}
            assert httpx2.get(server.url, headers=headers, timeout=60).status_code == status
        with socket.create_connection(("127.0.0.1", server.port), 60) as connection:
            connection.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nX-Long: ")
            with pytest.raises(ConnectionError):
                for _ in range(500):
                    connection.sendall(b"a" * 65536)
        assert httpx2.get(f"{server.url}/healthz", timeout=60).status_code == 200


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT], ids=str)
def test_a_clean_stop_leaves_one_whole_file_and_ends_searches_with_503(tmp_path, stop):
    def heed_signal():  # under nohup, the server would inherit an ignored SIGHUP
        signal.signal(stop, signal.SIG_DFL)

    with (
        Server(str(tmp_path / "a.db"), preexec_fn=heed_signal) as server,
        httpx2.Client(base_url=server.url, timeout=60) as client,
        ThreadPoolExecutor(1) as pool,
    ):
        game = Game.new(client, board=ENDLESS).move()
        connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
        body = json.dumps({"game": "castle", "board": str(deal("castle", HARD_DEAL))})
        connection.request("POST", "/api/boards/solve", body, {"Content-Type": "application/json"})
        answer = pool.submit(connection.getresponse)
        game.reload()  # the server has read the earlier request by now
        server.process.send_signal(stop)
        assert answer.result().status == 503
        server.wait()
    assert [path.name for path in tmp_path.iterdir()] == ["a.db"]
    with closing(sqlite3.connect(tmp_path / "a.db")) as copy:
        assert copy.execute("SELECT max(moves) FROM games").fetchone() == (1,)


def test_idle_connections_make_way_when_files_run_short(tmp_path):
    def few_files():
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))

    with Server(str(tmp_path / "a.db"), preexec_fn=few_files) as server, ExitStack() as stack:
        for _ in range(400):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 60))
        assert httpx2.get(f"{server.url}/healthz", timeout=30).status_code == 200


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
def test_listening_on_every_ipv6_address_lets_ipv4_in():
    with listen("::", 0) as listener:
        assert listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY) == 0
