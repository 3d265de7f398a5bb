"""What spares each test a fixed cost. Other tests cover the paths that these go round."""

import multiprocessing
import os
import sys
from dataclasses import replace

from argon2 import PasswordHasher, profiles

from faceup import cli
from faceup.coach import budgets
from faceup.site.services.identity import passwords
from faceup.site.store import Database, tables
from faceup.web.app import create_app
from tests.servers import Server

_POSITIONS = dict.fromkeys(("LIVE", "HINT", "OPTIONS", "EXPLANATION", "REVIEW"), 500_000)
STAND_INS = [
    # A real hash takes a quarter of a second.
    (passwords, "_hasher", PasswordHasher.from_parameters(profiles.CHEAPEST)),
    # Budgets in positions, so that no answer depends on how busy the machine is.
    *(
        (budgets, name, replace(getattr(budgets, name), seconds=None, states=states))
        for name, states in (_POSITIONS | {"PAR": 20_000}).items()
    ),
]

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "tests.preloaded"])
_APPS = []


def app_for(site):
    """The application that has already prepared its routes for these settings, if one has."""
    app = next((app for app in _APPS if app.state.site.config == site.config), None)
    if app is None or site.config.metrics:  # it would go on counting
        _APPS.append(app := create_app(site))
    app.state.site = site
    return app


class KeptDatabases(dict):
    """Each database by its address. It is migrated once, and keeps its compiled statements."""

    def emptied(self, url):
        if url not in self:
            self[url] = Database(url)
        with self[url].writing() as transaction:
            for table in reversed(tables.metadata.sorted_tables):
                if table is not tables.identity:
                    transaction.execute(table.delete())
        return self[url]

    def close(self):
        for database in self.values():
            database.close()


class ForkedServer(Server):
    """`faceup serve` in a process of its own, forked from one that has done the imports."""

    def _spawn(self, arguments):
        reader, writer = _FORKS.Pipe(duplex=False)
        with reader, writer:
            self.process = _FORKS.Process(target=_serve, args=(arguments, self.env, writer))
            self.process.start()
            return os.fdopen(os.dup(reader.fileno()))

    def _wait(self):
        self.process.join(30)
        assert self.process.exitcode is not None, "the server did not stop"


def run_forked(arguments, env, folder, streams):
    """Runs `faceup` likewise, and gives its status. `streams` is the folder of files 0, 1 and 2."""
    process = _FORKS.Process(target=_command, args=(arguments, env, folder, streams))
    process.start()
    process.join(120)
    process.kill()
    return process.exitcode


def _serve(arguments, env, output):
    # A new stream, since the old one remembers that it could seek.
    sys.stdout = os.fdopen(os.dup2(output.fileno(), sys.stdout.fileno()), "w", closefd=False)
    for stand_in in STAND_INS:
        setattr(*stand_in)
    _run(arguments, env)


def _command(arguments, env, folder, streams):
    os.chdir(folder)
    for number, (name, mode) in enumerate({"stdin": "r", "stdout": "w", "stderr": "w"}.items()):
        with (streams / str(number)).open(mode) as file:
            os.dup2(file.fileno(), number)
        stream = os.fdopen(number, mode, encoding=env.get("PYTHONIOENCODING"), closefd=False)
        setattr(sys, name, stream)
    _run(arguments, env)


def _run(arguments, env):
    os.environ.clear()
    os.environ.update(env)
    sys.argv[1:] = arguments
    cli.main()
