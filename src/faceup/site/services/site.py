"""What every service works with: open it, keep it tidy while it runs, and close it."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field

from faceup.site.config import Config
from faceup.site.model.contests import EMPTY_CHALLENGE_LIFETIME
from faceup.site.model.days import DAY
from faceup.site.model.errors import UnavailableError
from faceup.site.services.pool import SolverPool
from faceup.site.services.throttle import Throttle
from faceup.site.store import Database, contests, players

_EVERY = 3600
_BATCH = 50  # small, so that no move waits long for the write lock


@dataclass
class Site:
    database: Database
    config: Config
    now: Callable[[], float] = time.time
    stopping: threading.Event = field(default_factory=threading.Event)

    def __post_init__(self) -> None:
        self.throttle = Throttle(self.config)
        self.solver = SolverPool(self.config.solver_workers, self.config.solver_queue)


@contextmanager
def running(location: str | None, config: Config) -> Iterator[Site]:
    """When the block ends, a SQLite database is one whole file again."""
    with closing(Database(location)) as database:
        site = Site(database, config)
        pruning = threading.Thread(target=_keep_pruning, args=(site,))
        pruning.start()
        try:
            yield site
        finally:
            site.stopping.set()
            pruning.join()


def prune(site: Site) -> bool:
    """Remove some empty challenges, and idle guests if the host asks. Tells if more may be left."""
    now, days = site.now(), site.config.prune_guests
    with site.database.writing() as transaction:
        challenges = contests.prune_challenges(transaction, now - EMPTY_CHALLENGE_LIFETIME, _BATCH)
        guests = players.prune_guests(transaction, now - days * DAY, _BATCH) if days else 0
    return _BATCH in (challenges, guests)


def _keep_pruning(site: Site) -> None:
    while not site.stopping.is_set():
        more = False
        with suppress(UnavailableError):
            more = prune(site)
        site.stopping.wait(0.1 if more else _EVERY)
