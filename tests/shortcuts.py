"""What spares each test a fixed cost. Other tests cover the paths that these go round."""

import multiprocessing
import os
import sys
from functools import cache

from argon2 import PasswordHasher, profiles

from faceup import cli
from faceup.site.config import Config
from faceup.site.services.identity import passwords
from faceup.site.services.site import Site
from faceup.web.app import create_app
from tests.servers import Server

QUICK_HASHER = PasswordHasher.from_parameters(profiles.CHEAPEST)

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "faceup.web.server.process", "psycopg"])


def app_for(site):
    """With default settings, the one application that has already prepared its routes."""
    app = _default_app()
    if site.config != app.state.site.config:
        return create_app(site)
    app.state.site = site
    return app


@cache
def _default_app():
    return create_app(Site(None, Config()))


class ForkedServer(Server):
    """`faceup serve` in a process of its own, forked from one that has done the imports."""

    def _spawn(self, arguments):
        reader, writer = _FORKS.Pipe(duplex=False)
        with reader, writer:
            self.process = _FORKS.Process(target=_run, args=(arguments, self.env, writer))
            self.process.start()
            return os.fdopen(os.dup(reader.fileno()))

    def _wait(self):
        self.process.join(30)
        assert self.process.exitcode is not None, "the server did not stop"


def _run(arguments, env, output):
    # A new stream, since the old one remembers that it could seek.
    sys.stdout = os.fdopen(os.dup2(output.fileno(), sys.stdout.fileno()), "w", closefd=False)
    os.environ.clear()
    os.environ.update(env)
    sys.argv[1:] = arguments
    passwords._hasher = QUICK_HASHER
    cli.main()
