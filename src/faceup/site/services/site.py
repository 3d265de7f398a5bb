"""What every service works with."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from faceup.site.config import Config
from faceup.site.services.pool import SolverPool
from faceup.site.services.throttle import Throttle
from faceup.site.store import Database


@dataclass
class Site:
    database: Database
    config: Config
    now: Callable[[], float] = time.time
    stopping: threading.Event = field(default_factory=threading.Event)

    def __post_init__(self) -> None:
        self.throttle = Throttle(self.config)
        self.solver = SolverPool(self.config.solver_workers, self.config.solver_queue)
