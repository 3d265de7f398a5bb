"""The static edition's speed, beside the hosted site's and native code: python -m benchmarks.static

Cards are timed on the slow line of `first_visit`, from a host that compresses as static hosts do.
Hints are timed on loopback, with the engine kept. Chromium's own throttle spares workers, so for a
slow CPU all of the browser's processes are stopped for three quarters of every 8 ms.
"""

import math
import os
import signal
import statistics
import sys
import tempfile
import threading
import time
import zlib
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

import psutil

from benchmarks import first_visit
from benchmarks.slow_line import SlowLine
from faceup import coach
from faceup.device.pages import static_address
from faceup.rules import GAMES, deal, position_json
from tests.browser.chromium import chromium, new_player
from tests.servers import Server
from tests.static import questions
from tests.static.hosts import ENGINE_IS_KEPT, Host, export

PLAYED = ["bisley", "castle", "streets", "freecell"]

# In the page: asks for a hint once the cards show, plays it, and so on. Each is timed until the
# engine's answer is drawn, so an earlier one from the short search doesn't count.
HINTS = """async (count) => {
    const find = (selector) => document.querySelector(selector);
    const pause = (ms) => new Promise((done) => setTimeout(done, ms));
    while (!find("#game:not(.waiting) [data-card]")) await pause(5);
    const {engine} = await faceupModules["wasm/engine.js"];
    const ask = engine.ask.bind(engine), seconds = [];
    for (let asked = 0; seconds.length < count; asked = performance.now()) {
        const {body} = await new Promise((answered, fail) => {
            engine.ask = (request, unasked) => {
                const reply = ask(request, unasked);
                if (request?.path.endsWith("/hint")) reply.then(answered);
                return reply;
            };
            find("[data-action=hint]").click();
            setTimeout(fail, 60_000);
        });
        await new Promise(requestAnimationFrame);
        seconds.push((performance.now() - asked) / 1000);
        find("#typed input").value = body.move;
        find("#typed").requestSubmit();
        await pause(300);
    }
    return seconds;
}"""


def browser_processes():
    return [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]


def browser_seconds():
    return sum(sum(each.cpu_times()[:2]) for each in browser_processes())


@contextmanager
def slowed():
    done = threading.Event()

    def send(processes, which):
        for each in processes:
            with suppress(ProcessLookupError):
                os.kill(each.pid, which)

    def throttle():
        while not done.is_set():
            processes = browser_processes()
            for _ in range(50):
                send(processes, signal.SIGSTOP)
                time.sleep(0.006)
                send(processes, signal.SIGCONT)
                time.sleep(0.002)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def cards(browser, port, paths):
    """The median seconds until the cards show on a first visit."""
    line, seconds = SlowLine(port, 0.150, 1.6e6), []
    for path in paths:
        with new_player(browser, line.url, "phone", motion=True) as context:
            seconds.append(first_visit.visit(context, line, path, settle=False)[0])
    return statistics.median(seconds)


def hints(browser, root, speed):
    """The seconds from opening a table to its first hint, and from a press to each later one."""
    first, later = [], []
    with new_player(browser, root, "phone", worker=True) as context:
        page = context.new_page()
        page.goto("about/")
        while not page.evaluate(ENGINE_IS_KEPT):
            page.wait_for_timeout(200)
        for game in PLAYED:
            with speed():
                page.goto(f"{game}/", wait_until="domcontentloaded")
                seconds = page.evaluate(HINTS, 7)
            first.append(seconds[0])
            later += seconds[1:]
    return first, later


def searches(browser, root, exported):
    """For each game, the browser's CPU over native code's: for its hardest deals, and for all."""
    budget = {"seconds": None, "states": 300_000}

    def native_seconds(asked):
        before = time.process_time()
        for question in asked:
            coach.ask(question)
        return time.process_time() - before

    def ratio(asked):
        assert ask(asked) == list(map(coach.ask, asked))  # and the browser optimises hot code
        asked = asked * math.ceil(0.5 / native_seconds(asked))
        before = browser_seconds()
        ask(asked)
        return (browser_seconds() - before) / native_seconds(asked)

    with new_player(browser, root) as context:
        ask, ratios = questions.in_page(context.new_page(), root, exported), {}
        for game in PLAYED:
            shared = {"ask": "verdict", "game": game, "budget": budget}
            deals = (position_json(deal(GAMES[game], number)) for number in range(1, 1001))
            asked = [shared | {"position": position} for position in deals]
            hardest = sorted(asked, key=lambda question: native_seconds([question]))[-10:]
            ratios[game] = ratio(hardest), ratio(asked[:200])
    return ratios


def main():
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        exported = Path(folder, "export")
        export(exported).check_returncode()
        size = sum(len(zlib.compress(part.read_bytes())) for part in exported.glob("*/*/engine/*"))
        print(f"engine: {size / 1e6:.1f} MB compressed")
        with Host(Path(folder, "site")) as host, Server(f"sqlite:///{folder}/db") as server:
            root, host.compresses = host.serve(exported, "cards"), True
            ratios = searches(browser, root, exported)
            for game, (hard, usual) in ratios.items():
                print(f"{game}: CPU over native {hard:.1f} on hard deals, {usual:.1f} on any")
            met = size <= 7e6 and max(hard for hard, _ in ratios.values()) <= 2.5
            for name, speed in (("full speed", nullcontext), ("a quarter of the CPU", slowed)):
                with speed():
                    hosted = cards(browser, server.port, first_visit.PATHS)
                    static = cards(
                        browser,
                        host.server_port,
                        [f"/cards/{static_address(path)}" for path in first_visit.PATHS],
                    )
                first, later = hints(browser, root, speed)
                print(
                    f"{name}: cards in {static:.2f} s (hosted {hosted:.2f} s); first hint: median "
                    f"{statistics.median(first):.2f} s, slowest {max(first):.2f} s; "
                    f"later hints: median {statistics.median(later):.2f} s"
                )
                if speed is nullcontext:
                    met &= static <= hosted and max(first) <= 3 and statistics.median(later) <= 0.3
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
