"""The manual's nginx block, over real HTTPS, before two processes on one database."""

import os
import shutil
import socket
import ssl
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import httpx2

from tests.clients import NEARLY_WON, PASSWORD, Game, ok, sign_up
from tests.shortcuts import ForkedServer
from tests.test_docs import blocks

CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test "
    "-addext subjectAltName=IP:127.0.0.1 -keyout cards.example.key -out cards.example.pem"
)


@contextmanager
def nginx(folder, servers):
    """Gives the address of a proxy that takes the servers in turn."""
    subprocess.run(CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    [block] = blocks("docs/hosting.md", "nginx")
    block = block.replace("443", f"127.0.0.1:{port}").replace("/etc/ssl", str(folder))
    upstream = "".join(f"server 127.0.0.1:{server.port};" for server in servers)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ access_log off; "
        f"{scratch} upstream faceup {{ {upstream} }} {block.replace('127.0.0.1:8052', 'faceup')} }}"
    )
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    with subprocess.Popen([program, "-e", "stderr", "-c", folder / "nginx.conf"]) as proxy:
        try:
            while not (folder / "pid").exists():  # it is written once the port is open
                assert proxy.poll() is None
                time.sleep(0.02)
            yield f"https://127.0.0.1:{port}"
        finally:
            proxy.terminate()


def test_a_club_behind_https_with_two_processes(database_url, tmp_path):
    env = {"FACEUP_METRICS": "1"}
    with ExitStack() as stack:
        servers = [stack.enter_context(ForkedServer(database_url, env)) for _ in range(2)]
        url = stack.enter_context(nginx(tmp_path, servers))
        trust = ssl.create_default_context(cafile=tmp_path / "cards.example.pem")
        ann, bo = (
            stack.enter_context(
                httpx2.Client(base_url=url, verify=trust, timeout=60, headers={"Origin": url})
            )
            for _ in range(2)
        )
        answer = ann.post("/api/accounts", json={"name": "Ann", "password": PASSWORD})
        assert {"Secure", "HttpOnly"} <= set(answer.headers["set-cookie"].split("; "))
        assert ann.get("/metrics").status_code == 403
        sign_up(bo, "Bo")

        key = ok(ann.post(f"{Game.new(ann, board=NEARLY_WON).url}/challenge"))["key"]
        threads = stack.enter_context(ThreadPoolExecutor(4))
        joins = threads.map(lambda _: ok(bo.post(f"/api/contests/{key}/join", json={})), range(4))
        assert len({view["id"] for view in joins}) == 1

        game = Game.daily(bo, "bisley").bring_to_the_finish()
        finish = {"action": "finish", "seconds": 1}
        batch = {"id": game.view["id"], "version": game.view["version"], "actions": [finish]}
        receipts = threads.map(lambda _: ok(bo.post("/api/sync", json={"game": batch})), range(4))
        assert {receipt["game"]["outcome"] for receipt in receipts} == {"saved"}
        month = game.view["daily_date"][:7]
        [score] = ok(ann.get(f"/api/scores/bisley/{month}"))["scores"]
        assert (score["name"], score["points"], score["wins"]) == ("Bo", 3, 1)
