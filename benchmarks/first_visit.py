"""How soon cards show on a slow line: python -m benchmarks.first_visit [FOLDER]

The line has a round trip of 150 ms and carries 1.6 Mbit/s; opening a connection costs nothing. A
first visit has an empty profile. A return is a new tab, after the service worker has been stopped,
as a browser stops an idle one. FOLDER is a built checkout of another release, to run as the peer.
"""

import statistics
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.slow_line import SlowLine
from tests.browser.chromium import chromium, new_player
from tests.servers import Server

PATHS = ["/bisley", "/castle", "/streets", "/castle/2"]
LIMITS = {"first visit": 1.8, "return": 0.6}

# Runs in the page. A task posted from a frame runs once that frame is laid out and painted.
WATCH = """window.cardsShown = new Promise((done) => new MutationObserver((_changes, observer) => {
    if (document.querySelectorAll("#board [data-card]").length < 52) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() / 1000)));
}).observe(document, {childList: true, subtree: true}))"""


def visit(context, line, path, *, settle=True):
    """The seconds until the cards show, and the requests and bytes that crossed by then."""
    page = context.new_page()
    page.add_init_script(WATCH)
    line.requests = line.bytes_down = 0
    page.goto(path, wait_until="commit")
    measured = page.evaluate("cardsShown"), line.requests, line.bytes_down
    while settle:  # the rest of the site is fetched in the background
        before = line.bytes_down
        page.wait_for_timeout(1500)
        if line.bytes_down == before:
            break
    devtools = context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    page.close()
    return measured


def measure(browser, releases):
    """The measurements of each kind of visit, by release. They take turns, so as to share noise."""
    visits = {release: {kind: [] for kind in LIMITS} for release in releases}
    with ExitStack() as stack:
        lines = {}
        for release, env in releases.items():
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            server = stack.enter_context(Server(f"sqlite:///{folder}/db", env))
            lines[release] = SlowLine(server.port, 0.150, 1.6e6)
        for path in PATHS * 3:
            for release, line in lines.items():
                with new_player(browser, line.url, "phone", motion=True, worker=True) as context:
                    for measured in visits[release].values():
                        measured.append(visit(context, line, path))
    return visits


def report(release, visits):
    """Prints the figures, and returns whether the medians are within the limits."""
    met = True
    for kind, measured in visits.items():
        seconds, requests, sizes = zip(*measured, strict=True)
        print(
            f"{release}, {kind}: median {statistics.median(seconds):.2f} s, "
            f"slowest {max(seconds):.2f} s; {statistics.median(requests):.0f} requests, "
            f"{statistics.median(sizes) / 1000:.0f} KB"
        )
        met &= statistics.median(seconds) <= LIMITS[kind]
    return met


def main():
    peers = {folder: {"PYTHONPATH": str(Path(folder, "src").resolve())} for folder in sys.argv[1:]}
    with chromium() as browser:
        visits = measure(browser, {"this release": {}} | peers)
    met = [report(release, measured) for release, measured in visits.items()]
    sys.exit(not met[0])


if __name__ == "__main__":
    main()
