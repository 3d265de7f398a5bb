import fcntl

import pytest

from tests.static.hosts import Host, export

BASE = "https://example.org/cards/"


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    """One export for all of pytest's workers, with the engine built if it must be."""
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
    """A new port, so a browser has kept nothing for it. The export lies under a path."""
    (tmp_path / "site" / "my").mkdir(parents=True)
    (tmp_path / "site" / "my" / "cards").symlink_to(exported)
    with Host(tmp_path / "site") as started:
        started.folder, started.root = tmp_path / "site", f"{started.url}/my/cards/"
        yield started
