"""A private PostgreSQL server on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg


def _programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    assert initdb, "the tests need PostgreSQL's server programs; scripts/test says how to get them"
    return Path(initdb).parent


class Postgres:
    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="faceup-postgres-"))
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"postgresql://faceup@127.0.0.1:{self.port}/postgres"
        self._run("initdb", "-U", "faceup", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute("CREATE DATABASE kept")
        self.kept_url = self.url.removesuffix("postgres") + "kept"
        """A second database, which `empty_database` leaves alone."""
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "-l", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "-m", "fast")

    def empty_database(self):
        with psycopg.connect(self.url) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self.url

    def _run(self, program, *arguments):
        subprocess.run(
            [_programs() / program, "-D", "data", *arguments],
            cwd=self._folder,
            user=self._user,
            check=True,
            stdout=subprocess.DEVNULL,
        )
