from contextlib import ExitStack, closing

import pytest
from fastapi.testclient import TestClient

from faceup.site.config import Config
from faceup.site.services import site as services
from faceup.site.store import Database
from tests.clients import DAILY_SECRET, Clock
from tests.shortcuts import app_for


class Site:
    """The application in this process, on a real database and a clock that tests can set."""

    def __init__(self, database, stack):
        self.database, self.clock, self._stack = database, Clock(), stack
        self.configure()

    def configure(self, **options):
        options.setdefault("daily_secret", DAILY_SECRET)
        self.app = app_for(services.Site(self.database, Config(**options), self.clock))
        self.services = self.app.state.site

    def browser(self, address="192.0.2.1", base_url="http://localhost"):
        """A client with no cookie yet. Its address is a label; no socket is opened."""
        return self._stack.enter_context(TestClient(self.app, base_url, client=(address, 1)))


@pytest.fixture
def site(database_url):
    with closing(Database(database_url)) as database, ExitStack() as stack:
        yield Site(database, stack)


@pytest.fixture
def client(site):
    return site.browser()
