"""An export, and the plainest host for it. Tests and benchmarks share this."""

import gzip
import os
import subprocess
import sys
import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

BASE = "https://example.org/cards/"
ROOT = Path(__file__).parents[2]
ENGINES = ROOT / "build" / "engine" / "installed"
"""Not where a server looks by default, so the tests install nothing."""
ENGINE_IS_KEPT = """async () => {
    const folder = `${document.documentElement.dataset.files}engine/`;
    const parts = ["faceup.zip", "python_stdlib.zip", "pyodide-lock.json", "pyodide.js",
        "pyodide.asm.js", "pyodide.asm.wasm"];
    const kept = await Promise.all(parts.map((part) => caches.match(folder + part)));
    return navigator.serviceWorker.controller !== null && kept.every(Boolean);
}"""


def export(*arguments):
    env = os.environ | {"FACEUP_ENGINE_FOLDER": str(ENGINES)}
    command = [sys.executable, "-m", "scripts.exporting", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)


class Host(ThreadingHTTPServer):
    """`python -m http.server` for a folder. It notes each request, and can withhold some."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.folder = folder
        self.answered = []
        self.withholds = lambda path: False
        self.is_away = False
        self.compresses = False

    def serve(self, exported, path):
        """Puts an export under a path, and gives its address."""
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / path).symlink_to(exported)
        return f"{self.url}/{path}/"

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


@cache
def _compressed(path):
    return gzip.compress(path.read_bytes(), 6)


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.withholds(self.path):
            self.send_error(404)
        elif self.server.compresses:
            self._send_compressed(Path(self.translate_path(self.path)))
        elif not self.server.is_away:  # a browser opens connections before it needs them
            super().do_GET()

    def _send_compressed(self, path):
        path = path / "index.html" if path.is_dir() else path
        content = _compressed(path)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_request(self, code="-", size="-"):
        self.server.answered.append((self.path, int(code)))

    def log_message(self, *arguments):
        pass
