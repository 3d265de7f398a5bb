"""Run the browser's modules in Node."""

import json
import subprocess
from pathlib import Path

FOLDER = Path(__file__).parent


def run_script(name, given):
    """Give a script JSON on standard input, and return the JSON that it prints."""
    done = subprocess.run(
        ["node", FOLDER / name], input=json.dumps(given), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
