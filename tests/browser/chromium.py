"""The Chromium on PATH, and axe-core inside it. Tests and benchmarks share this."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Parts of the browser's own window, which would start two more processes for every context.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess,"
    # This flag replaces Playwright's own list, of which these matter here.
    "PaintHolding,HttpsUpgrades,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,"
    "AimEnabled,PreconnectToSearch,LensOverlay",
]
SIZES = {"phone": (360, 640), "sideways": (640, 360), "tablet": (768, 1024), "desktop": (1440, 900)}


@contextmanager
def chromium(*flags, shell=False):
    """The shell, where there is one, is the same engine with no window, and opens pages sooner."""
    names = ["chromium-headless-shell"] * shell + ["chromium", "chromium-browser"]
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        raise RuntimeError("These tests need Chromium on PATH; install the chromium package.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags])
        try:
            yield browser
        finally:
            browser.close()


def new_player(
    browser, url, size="desktop", *, touch=False, theme="light", motion=False, worker=False, **more
):
    """A browser profile of its own, so a guest of its own.

    The service worker fetches every file of the site, so only tests that ask for it have one.
    """
    width, height = SIZES[size]
    context = browser.new_context(
        base_url=url,
        viewport={"width": width, "height": height},
        has_touch=touch,
        color_scheme=theme,
        reduced_motion="no-preference" if motion else "reduce",
        **more,
    )
    if not worker:
        context.add_init_script("delete Navigator.prototype.serviceWorker")
    return context


def axe_violations(page, within="html", only=()):
    """What axe-core finds at WCAG 2.2 AA and its own best practices, or by `only` some rules."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
    found = page.evaluate(
        """async ([within, runOnly]) => (await axe.run(within, {
            runOnly, preload: false, resultTypes: ["violations"],
        })).violations""",
        [within, list(only) or tags],
    )
    return [
        f"{rule['id']}: {node['target']}: {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
    ]
