from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient

from faceup.site.config import Config
from faceup.site.services import site as services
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


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path_factory):
    """The same two databases for all these tests."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path_factory.getbasetemp()}/kept.db"
    return request.getfixturevalue("postgres").kept_url


@pytest.fixture
def database(database_url, kept_databases):
    return kept_databases.emptied(database_url)


@pytest.fixture
def site(database):
    with ExitStack() as stack:
        yield Site(database, stack)


@pytest.fixture
def client(site):
    return site.browser()
