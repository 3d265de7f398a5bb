"""The server's log: a line for each thing that a host would want to know."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

_QUIET_SECONDS = 10


class _Lines(logging.Formatter):
    """Only a real entry starts at the margin, so no text of a user's can pass for one."""

    converter = staticmethod(time.gmtime)

    def format(self, record: logging.LogRecord) -> str:
        lines = super().format(record).splitlines()
        return "\n    ".join(line if line.isprintable() else ascii(line) for line in lines)


class _NoRepeats(logging.Filter):
    """A flood of one warning makes a line every few seconds."""

    def __init__(self) -> None:
        self._period, self._said = 0.0, set[str]()

    def filter(self, record: logging.LogRecord) -> bool:
        if (period := record.created // _QUIET_SECONDS) != self._period:
            self._period, self._said = period, set()
        repeated = record.levelno == logging.WARNING and record.getMessage() in self._said
        self._said.add(record.getMessage())
        return not repeated


@contextmanager
def logging_to_stderr(level: str) -> Iterator[None]:
    handler = logging.StreamHandler()
    handler.setFormatter(_Lines("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%SZ"))
    handler.addFilter(_NoRepeats())
    levels = {"faceup": level, "uvicorn.error": "error" if level == "error" else "warning"}
    for name, lowest in levels.items():
        logging.getLogger(name).setLevel(lowest.upper())
        logging.getLogger(name).addHandler(handler)
    try:
        yield
    finally:
        for name in levels:
            logging.getLogger(name).removeHandler(handler)
