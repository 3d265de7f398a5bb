"""Starts each browser engine under Selenium, with a new profile in the folder given.

WebAssembly gets only their quick compilers. The others would work on it for longer than a test.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.chromium import FLAGS
from tests.cross_browser.marionette import Marionette


@contextmanager
def chromium(folder):
    options = webdriver.ChromeOptions()
    options.binary_location = _program("chromium")
    for flag in ("--headless", f"--user-data-dir={folder}", *FLAGS):
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # it won't start as root otherwise
    with webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver"))) as driver:
        yield driver


@contextmanager
def firefox(folder):
    (folder / "user.js").write_text(
        'user_pref("marionette.port", 0);\n'
        'user_pref("javascript.options.wasm_optimizingjit", false);\n'
        'user_pref("dom.ipc.processPrelaunch.enabled", false);\n'
    )
    command = [_program("firefox-esr"), "--headless", "--marionette", "--profile", folder]
    with _running(command, env=os.environ | {"HOME": str(folder)}):
        port_file = folder / "MarionetteActivePort"
        port = WebDriverWait(port_file, 90, 0.1).until(lambda it: it.exists() and it.read_text())
        options = webdriver.FirefoxOptions()
        with webdriver.Remote(Marionette(int(port)), options=options) as driver:
            yield driver


@contextmanager
def webkit(folder):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    screen = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1440x1000x24"]
    with _running(screen) as display:
        env = os.environ | {
            "DISPLAY": f":{display.stdout.readline().strip()}",
            "HOME": str(folder),
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # Xvfb has no GPU
            "JSC_useOMGJIT": "0",
        }
        service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


ENGINES = {"firefox": firefox, "webkit": webkit, "chromium": chromium}


def _program(name):
    path = shutil.which(name)
    if not path:
        raise RuntimeError(f"These tests need {name} on PATH; scripts/test installs it.")
    return path


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
