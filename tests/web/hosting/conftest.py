"""These tests break, fill and migrate their databases, so each has a new one."""

from contextlib import closing

import pytest

from faceup.site.store import Database


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/faceup.db"
    return request.getfixturevalue("postgres").empty_database()


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as opened:
        yield opened
