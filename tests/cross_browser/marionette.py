"""Lets Selenium drive Firefox through Marionette, the protocol that is built into Firefox.

The usual go-between, geckodriver, is not packaged by Debian. Marionette's commands are those of
WebDriver under other names, so little more than the names has to be changed.
"""

import json
import socket

from selenium.common import WebDriverException
from selenium.webdriver.remote.command import Command

NAMES = {
    Command.NEW_SESSION: "WebDriver:NewSession",
    Command.GET: "WebDriver:Navigate",
    Command.GO_BACK: "WebDriver:Back",
    Command.SET_WINDOW_RECT: "WebDriver:SetWindowRect",
    Command.W3C_ACTIONS: "WebDriver:PerformActions",
    Command.W3C_EXECUTE_SCRIPT: "WebDriver:ExecuteScript",
    Command.QUIT: "Marionette:Quit",
}


class Marionette:
    """A command executor for `webdriver.Remote`. Each message is JSON, after its length and ":"."""

    def __init__(self, port):
        self._socket = socket.create_connection(("127.0.0.1", port), timeout=120)
        self._answers = self._socket.makefile("rb")
        self._receive()  # the greeting

    def execute(self, command, parameters):
        message = json.dumps([0, 1, NAMES[command], parameters]).encode()
        self._socket.sendall(b"%d:%s" % (len(message), message))
        _kind, _number, error, result = self._receive()
        if error:
            raise WebDriverException(f"{error['error']}: {error['message']}")
        return result if "value" in result else {"value": result}

    def close(self):
        self._answers.close()
        self._socket.close()

    def _receive(self):
        length = b"".join(iter(lambda: self._answers.read(1) or b":", b":"))
        return json.loads(self._answers.read(int(length)))
