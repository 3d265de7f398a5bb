import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from faceup.site.services import passwords
from faceup.site.services.keeper import SiteKeeper
from tests.postgres import Postgres
from tests.shortcuts import QUICK_HASHER

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A server has the engine only where a test gives it one.
os.environ["FACEUP_ENGINE_FOLDER"] = os.devnull


def pytest_collection_finish():
    gc.freeze()  # or each full collection walks all that the tests have imported
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    """A real hash takes a quarter of a second. A test parametrizes this name to have real ones."""
    monkeypatch.setattr(passwords, "_hasher", QUICK_HASHER)


@pytest.fixture
def searches(monkeypatch):
    """The kinds of the questions that have taken a turn in the server's pool."""
    asked, ask = [], SiteKeeper.ask

    def noted(keeper, question, *more):
        asked.append(question["ask"])
        return ask(keeper, question, *more)

    monkeypatch.setattr(SiteKeeper, "ask", noted)
    return asked


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/faceup.db"
    return request.getfixturevalue("postgres").empty_database()
