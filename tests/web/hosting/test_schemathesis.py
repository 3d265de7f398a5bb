"""Requests made from our own OpenAPI description. `fuzz/api.py` runs many more."""

import httpx2
import pytest

from fuzz.api import fuzz
from tests.shortcuts import ForkedServer


# PostgreSQL is the stricter about values. `fuzz/api.py` runs on SQLite by default.
@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_no_request_gets_a_server_error(database_url, tmp_path):
    with ForkedServer(database_url) as server:
        assert fuzz(server, examples=6, folder=tmp_path) == 0
        assert httpx2.get(f"{server.url}/healthz").status_code == 200
