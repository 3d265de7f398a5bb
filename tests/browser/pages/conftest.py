import socket
import threading
from contextlib import ExitStack

import httpx2
import pytest
import uvicorn

from faceup.site.config import Config
from faceup.site.services import site as services
from tests.clients import DAILY_SECRET, Clock, sign_up
from tests.shortcuts import app_for


class Site:
    """Its clock stands still until a test moves it, so no test meets midnight by chance."""

    def __init__(self, url, database_url, stack):
        self.url, self.database_url, self.clock, self._stack = url, database_url, Clock(), stack

    def client(self, page=None):
        """A way round the browser: for the player of that page, or else for a new guest."""
        cookies = {each["name"]: each["value"] for each in page.context.cookies()} if page else {}
        client = httpx2.Client(base_url=self.url, cookies=cookies, timeout=60, trust_env=False)
        return self._stack.enter_context(client)

    def account(self, name, page=None):
        """A client that has signed up. The page, if there is one, shares its login."""
        sign_up(client := self.client(), name)
        if page:
            self.hand_over(client, page)
        return client

    def hand_over(self, client, page):
        """Makes the client's player the page's."""
        page.context.add_cookies(
            [
                {"name": name, "value": value, "url": self.url}
                for name, value in client.cookies.items()
            ]
        )


@pytest.fixture
def config():
    """The host's settings. A test parametrizes this name to change them."""
    return {}


@pytest.fixture
def site(tmp_path_factory, kept_databases, config):
    """The real application on an empty database, served from a thread."""
    with ExitStack() as stack:
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        database_url = f"sqlite:///{tmp_path_factory.getbasetemp()}/kept.db"
        database = kept_databases.emptied(database_url)
        site = Site(f"http://127.0.0.1:{listener.getsockname()[1]}", database_url, stack)
        app = app_for(
            services.Site(database, Config(daily_secret=DAILY_SECRET, **config), site.clock)
        )
        server = uvicorn.Server(uvicorn.Config(app, log_config=None))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield site
        server.should_exit = True
        thread.join()
