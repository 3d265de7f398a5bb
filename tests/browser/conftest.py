import pytest
from playwright.sync_api import expect

from tests.browser.chromium import SIZES, chromium, new_player
from tests.browser.table import Table
from tests.shortcuts import ForkedServer

expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One real server for all the browser tests."""
    with ForkedServer(f"sqlite:///{tmp_path_factory.mktemp('site') / 'faceup.db'}") as server:
        yield server


# Not for the whole session: Playwright holds the thread's event loop, which other tests need.
@pytest.fixture(scope="package")
def browser():
    # To optimise the engine for each page would cost more time than it saves.
    with chromium("--js-flags=--liftoff-only", shell=True) as launched:
        yield launched


@pytest.fixture
def watch_console():
    """Fails the test if anything reaches the console of a context given to it.

    Chromium itself logs each refused or dropped request there, so a test that provokes one
    passes `failed_requests=True`.
    """
    logged, listeners = [], []

    def watch(context, failed_requests):
        def log(message):
            if not (failed_requests and message.text.startswith("Failed to load resource")):
                logged.append(f"{message.text} ({message.location['url']})")

        def log_error(failure):
            logged.append(failure.error.stack)

        for event, listener in (("console", log), ("weberror", log_error)):
            context.on(event, listener)
            listeners.append((context, event, listener))

    yield watch
    for context, event, listener in listeners:
        context.remove_listener(event, listener)
    assert logged == []


@pytest.fixture
def closing():
    """Contexts to close after the test. Ask for it before `watch_console`, so it ends later."""
    contexts = []
    yield contexts
    for context in contexts:
        context.close()


@pytest.fixture
def new_page(browser, site, closing, watch_console):
    """Opens a page as a new guest. It takes the arguments of `new_player` too."""

    def open_page(size="desktop", *, url=site.url, failed_requests=False, quiet=True, **options):
        closing.append(context := new_player(browser, url, size, **options))
        if quiet:
            watch_console(context, failed_requests)
        return context.new_page()

    return open_page


@pytest.fixture(scope="package")
def kept_page(browser, site):
    context = new_player(browser, site.url, touch=True)
    return context.new_page()


@pytest.fixture
def new_table(kept_page, site, watch_console):
    """One shared page, as a new guest. A new window costs more than most tests do."""

    def leave():
        # What the page would send as it goes could set a cookie in the next test.
        kept_page.evaluate("() => { window.fetch = () => new Promise(() => {}) }")
        kept_page.goto("about:blank")

    def reset(size="phone", *, theme="light", motion=False, failed_requests=False):
        leave()
        devtools = kept_page.context.new_cdp_session(kept_page)
        stores = "cookies,indexeddb,local_storage"
        devtools.send("Storage.clearDataForOrigin", {"origin": site.url, "storageTypes": stores})
        devtools.detach()
        kept_page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))
        kept_page.emulate_media(
            color_scheme=theme, reduced_motion="no-preference" if motion else "reduce"
        )
        watch_console(kept_page.context, failed_requests)
        return Table(kept_page)

    yield reset
    kept_page.unroute_all()
    kept_page.mouse.move(0, 0)
    leave()
    kept_page.context.set_offline(False)
