"""Thread pools. Each kind of work has its own, so that no kind can hold up another."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import Any, TypeVar

from faceup.site.model.errors import UnavailableError
from faceup.site.services.site import Site

Answer = TypeVar("Answer")

_LONGEST_WAIT = 10


class Pool:
    """A decorator for routes with a `caller`. Those that find no free thread wait without one."""

    def __init__(self, threads: Callable[[Site], Executor]) -> None:
        self._threads = threads

    def __call__(self, route: Callable[..., Answer]) -> Callable[..., Awaitable[Answer]]:
        async def run(**arguments: Any) -> Answer:
            threads = self._threads(arguments["caller"].site)
            return await _run_in(threads, partial(route, **arguments))

        # Not `functools.wraps`, which FastAPI would see through and take for blocking code.
        run.__name__, run.__doc__ = route.__name__, route.__doc__
        vars(run)["__signature__"] = inspect.signature(route)
        return run


async def _run_in(threads: Executor, job: Callable[[], Answer]) -> Answer:
    work = threads.submit(copy_context().run, job)
    # Work that has started can't be cancelled, so it is never cut off.
    giving_up = asyncio.get_running_loop().call_later(_LONGEST_WAIT, work.cancel)
    try:
        return await asyncio.wrap_future(work)
    except asyncio.CancelledError:
        if (task := asyncio.current_task()) and task.cancelling():
            raise
        raise UnavailableError("busy") from None
    finally:
        giving_up.cancel()


def _threads(count: int) -> Callable[[Site], Executor]:
    threads = ThreadPoolExecutor(count)
    return lambda _site: threads


moves = Pool(lambda site: site.database.writers)
"""Short writes. On SQLite they run in turn, and those that queue share a commit."""
passwords = Pool(_threads(2))
"""Each Argon2 hash takes 64 MB."""
reading = Pool(_threads(1))
"""Work that can hold the GIL for long: a large file, or all of a player's games."""
searches = Pool(_threads(200))
"""These mostly wait, as the solver's pool decides who works."""
