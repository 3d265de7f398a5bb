"""Importing this does, once, what each server that is forked afterwards would do as it starts."""

import gc
import re
from contextlib import closing
from tempfile import TemporaryDirectory

import psycopg  # noqa: F401
from fastapi.testclient import TestClient

import faceup.web.server.process  # noqa: F401
from faceup.site.config import Config
from faceup.site.services.site import Site
from faceup.site.store import Database
from faceup.web.app import create_app

with (
    TemporaryDirectory() as folder,
    closing(Database(f"{folder}/faceup.db")) as database,
    TestClient(create_app(Site(database, Config())), "http://localhost") as client,
):
    for page in ("/", "/offline", "/castle"):
        for file in re.findall(r'"(/static/[^"#]+)', client.get(page).text):
            client.get(file, headers={"Accept-Encoding": "br"})
gc.freeze()
