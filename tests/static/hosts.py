"""An export, and the plainest host for it. Tests and benchmarks share this."""

import os
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).parents[2]
ENGINES = ROOT / "build" / "engine" / "installed"
"""Not where a server looks by default, so the tests install nothing."""


def export(*arguments):
    env = os.environ | {"FACEUP_ENGINE_FOLDER": str(ENGINES)}
    command = [sys.executable, "-m", "scripts.exporting", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)


class Host(ThreadingHTTPServer):
    """`python -m http.server` for a folder. It notes each request, and can withhold some."""

    def __init__(self, folder, port=0):
        super().__init__(("127.0.0.1", port), partial(_Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.answered = []
        self.withholds = lambda path: False
        self.is_away = False

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def verify_request(self, request, client_address):
        return not self.is_away

    def handle_error(self, request, client_address):
        """A page that leaves drops its connections."""


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.withholds(self.path):
            self.send_error(404)
        elif not self.server.is_away:  # a browser opens connections before it needs them
            super().do_GET()

    def log_request(self, code="-", size="-"):
        self.server.answered.append((self.path, int(code)))

    def log_message(self, *arguments):
        pass
