import fcntl
import gc
import os
from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings

from faceup.site.services.keeper import SiteKeeper
from tests.postgres import Postgres
from tests.shortcuts import STAND_INS, KeptDatabases
from tests.static.hosts import BASE, Host, export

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
def stand_ins(monkeypatch):
    """A test parametrizes this name to have real hashes, and budgets in seconds."""
    for stand_in in STAND_INS:
        monkeypatch.setattr(*stand_in)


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


@pytest.fixture(scope="session")
def kept_databases():
    with closing(KeptDatabases()) as kept:
        yield kept


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    """One static edition for all of pytest's workers, with the engine built if it must be."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if own.name.startswith("popen-") else own
    with (shared / "export.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "export").exists():
            done = export(shared / "export", "--base-url", BASE)
            assert done.returncode == 0, done.stderr
    return shared / "export"


@pytest.fixture
def host(exported, tmp_path):
    """A static host on a new port, so a browser has kept nothing for it."""
    with Host(tmp_path / "site") as started:
        started.root = started.serve(exported, "my/cards")
        yield started
