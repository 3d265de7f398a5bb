"""A crowd of players who each move once a second, and sync as the table does.

Run as `python -m benchmarks.crowd [sqlite|postgresql] [PLAYERS ...]`, with the default throttles.
A crowd arrives within 20 s, and each player stays for a minute. They share the machine with the
server. The peer is a crowd of 150 that sends one move at a time.
"""

import asyncio
import json
import random
import secrets
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from urllib.request import urlopen

import psutil

from faceup import coach, deal
from faceup.play import first_step
from tests.postgres import Postgres
from tests.servers import NO_THROTTLES, Server

ARRIVING, SECONDS, SYNC_EVERY, PEER_PLAYERS = 20, 60, 5, 150
BROWSER = (
    "Host: localhost\r\nOrigin: http://localhost\r\nSec-Fetch-Site: same-origin\r\n"
    "Accept: */*\r\nAccept-Encoding: gzip, br\r\nAccept-Language: en-GB,en;q=0.9\r\n"
)


def winning_games():
    starts = [
        (game, n) for game in ("bisley", "castle", "streets", "freecell") for n in range(1, 9)
    ]
    plans = {start: coach.advise(first_step(deal(*start)).position).plan for start in starts}
    return [(game, str(n), list(map(str, plan.moves))) for (game, n), plan in plans.items() if plan]


class Player:
    """On a bare socket, which leaves the most CPU to the server."""

    def __init__(self, crowd, number):
        self.crowd, self.number, self.rng, self.cookie = crowd, number, random.Random(number), ""

    async def post(self, path, body, due):
        """The wait counts from when the request was due, so a queue in the player shows too."""
        content = json.dumps(body)
        self.writer.write(
            f"POST {path} HTTP/1.1\r\n{BROWSER}Cookie: {self.cookie}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
            f"\r\n{content}".encode()
        )
        status, *lines = (await self.reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        answer = json.loads(await self.reader.readexactly(int(headers["content-length"])))
        self.cookie = headers.get("set-cookie", self.cookie).partition(";")[0]
        self.crowd.waits.append(1000 * (time.monotonic() - due))
        if " 200 " not in status:
            self.crowd.errors[answer["code"]] += 1
            return None
        return answer

    async def play(self, due, end):
        own_address = (f"127.1.{self.number // 250}.{self.number % 250 + 1}", 0)
        await asyncio.sleep(due - time.monotonic())
        self.reader, self.writer = await asyncio.open_connection(
            "127.0.0.1", self.crowd.port, local_addr=own_address
        )
        while due < end and time.monotonic() < end + 10:
            due = await self.crowd.play_game(self, *self.rng.choice(self.crowd.games), due, end)
        self.writer.close()

    async def sync_game(self, game, number, line, due, end):
        batch = {"id": secrets.token_hex(10), "start": {"game": game, "deal": number}}
        saved = made = 0
        while saved < len(line) and due < end:
            await asyncio.sleep(due - time.monotonic())
            made = min(made + SYNC_EVERY, len(line))
            actions = [
                {"action": line[n], "seconds": n, "ago": made - n} for n in range(saved, made)
            ]
            body = {"game": batch | {"version": saved, "actions": actions, "seconds": made}}
            if await self.post("/api/sync", body, due):
                self.crowd.moves += made - saved
                saved = made
            due += min(SYNC_EVERY, len(line) - made) or SYNC_EVERY  # a win is sent at once
        return due

    async def send_single_moves(self, game, number, line, due, end):
        view = await self.post("/api/games", {"game": game, "deal": number}, time.monotonic())
        for version, move in enumerate(line):
            if view is None or due >= end:
                break
            await asyncio.sleep(due - time.monotonic())
            body = {"move": move, "version": version}
            view = await self.post(f"/api/games/{view['id']}/moves", body, due)
            self.crowd.moves += view is not None
            due += 1
        return due


class Crowd:
    def __init__(self, port, games, play_game):
        self.port, self.games, self.play_game = port, games, play_game
        self.waits, self.errors, self.moves = [], Counter(), 0

    async def play(self, size):
        start = time.monotonic() + 1
        dues = (start + ARRIVING * number / size for number in range(size))
        await asyncio.gather(
            *(Player(self, number).play(due, due + SECONDS) for number, due in enumerate(dues))
        )


def measure(database, games, name, play_game, size):
    with Server(database, dict.fromkeys(NO_THROTTLES, "")) as server:
        process, crowd = psutil.Process(server.process.pid), Crowd(server.port, games, play_game)
        urlopen(f"{server.url}/healthz").close()  # so that starting up is not counted
        before = sum(process.cpu_times()[:2])
        asyncio.run(crowd.play(size))
        cpu = sum(process.cpu_times()[:2]) - before
    cuts = statistics.quantiles(crowd.waits, n=20)
    print(
        f"{name}, {size} players: {cuts[9]:.0f} / {cuts[18]:.0f} ms (median / 95%), "
        f"{1000 * cpu / crowd.moves:.2f} ms of server CPU for each of {crowd.moves} moves, "
        f"errors: {dict(crowd.errors) or 'none'}",
        flush=True,
    )


def main():
    games = winning_games()
    with ExitStack() as stack:
        if sys.argv[1:2] == ["postgresql"]:
            database = stack.enter_context(Postgres()).url
        else:
            database = stack.enter_context(tempfile.TemporaryDirectory()) + "/crowd.db"
        measure(database, games, "single moves (peer)", Player.send_single_moves, PEER_PLAYERS)
        for size in map(int, sys.argv[2:] or ["1000"]):
            measure(database, games, "syncs", Player.sync_game, size)


if __name__ == "__main__":
    main()
