"""Run Schemathesis against a server of our own: `python -m fuzz.api [EXAMPLES] [DATABASE]`."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx2

from faceup.site.services import hosting
from tests.clients import Game, ok, sign_up
from tests.servers import Server

# Most requests name things that exist, or they would all end at "not found".
PARAMETERS = {
    "path.game": ["bisley", "castle", "castle", "streets", "freecell"],
    "path.date": ["2025-03-01"],
    "path.period": ["2025-W09", "2025-03"],
    "path.number": ["2", "ms617"],
    "path.step": [0, 1],
    "body.game": ["bisley", "castle", "seahaven"],
    "body.version": list(range(8)),
    "body.move": ["6S:2", "6D:2", "6C:2", "KH:F"],
}


def things_made(client: httpx2.Client, database_url: str) -> dict[str, list[str]]:
    """The id of one thing of each kind, by the first word of its routes."""
    game = Game.new(client, deal=6).move("6S:2")
    game.ask("review")  # which finds a mistake
    challenge = game.ask("challenge")["key"]
    now = time.time()
    event = hosting.open_event(database_url, "Cup", "castle", ["2"], now, now + 86400)
    return {
        "games": [game.view["id"]],
        "mistakes": [ok(client.get("/api/mistakes"))["mistakes"][0]["id"]],
        "puzzles": [ok(client.get("/api/puzzles/castle"))["id"]],
        "challenges": [challenge],
        "events": [event],
        "contests": [challenge, ok(client.get(f"/api/events/{event}"))["boards"][0]["id"]],
        "replays": [game.ask("replay")["key"]],
    }


def config_for(things: dict[str, list[str]]) -> str:
    def often(parameter: str, dictionary: str) -> str:
        return f'"{parameter}" = {{ dictionary = "{dictionary}", probability = 0.8 }}'

    lines = [
        f'dictionaries."{name}".values = {json.dumps(values)}'
        for name, values in (PARAMETERS | things).items()
    ]
    lines += ["[parameters]", *(often(name, name) for name in PARAMETERS)]
    for kind in things:
        lines += ["[[operations]]", f'include-path-regex = "^/api/{kind}/"']
        lines += [f"parameters.{often(name, kind)}" for name in ("path.id", "path.key")]
    return "\n".join(lines)


def fuzz(server: Server, examples: int, folder: Path, seed: int = 1) -> int:
    """The exit status: 0 if nothing crashed and every answer matched its description."""
    url = server.url
    with httpx2.Client(base_url=url, timeout=60) as client:
        sign_up(client, "fuzzer")
        things = things_made(client, server.database_url)
        cookie = "; ".join(f"{name}={value}" for name, value in client.cookies.items())
    (folder / "schemathesis.toml").write_text(config_for(things))
    options = {
        "--header": f"Cookie: {cookie}",
        "--checks": "not_a_server_error,response_schema_conformance",
        "--phases": "examples,fuzzing",
        "--max-examples": examples,
        "--seed": seed,
        "--request-timeout": 60,
        # These would end the login that the other requests use, so they go without it.
        "--exclude-path-regex": "logout|login|accounts",
    }
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{url}/openapi.json"]
    logged_in = subprocess.run(command + _flags(options), cwd=folder).returncode
    del options["--header"]
    options["--include-path-regex"] = options.pop("--exclude-path-regex")
    return logged_in or subprocess.run(command + _flags(options), cwd=folder).returncode


def _flags(options: dict[str, object]) -> list[str]:
    return [f"{name}={value}" for name, value in options.items()]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        database = sys.argv[2] if len(sys.argv) > 2 else f"{scratch}/fuzz.db"
        with Server(database) as server:
            examples = int(sys.argv[1]) if len(sys.argv) > 1 else 200
            sys.exit(fuzz(server, examples, Path(scratch), seed=examples))
