"""Thread pools. Each kind of work has its own, so that no kind can hold up another."""

import asyncio
import inspect
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import Any, TypeVar

from fastapi import Request

from faceup.site.model.errors import UnavailableError
from faceup.site.services.caller import Caller

Answer = TypeVar("Answer")

_LONGEST_WAIT = 10


class Pool:
    """A decorator for routes with a `caller`. Those that find no free thread wait without one."""

    def __init__(self, threads: int, *, watched: bool = False) -> None:
        self._threads, self._watched = ThreadPoolExecutor(threads), watched

    def __call__(self, route: Callable[..., Answer]) -> Callable[..., Awaitable[Answer]]:
        async def run(request: Request, **arguments: Any) -> Answer:
            caller, job = arguments["caller"], partial(route, **arguments)
            watch = asyncio.create_task(_note_leaving(request, caller)) if self._watched else None
            try:
                return await outcome(self._threads.submit(copy_context().run, job))
            finally:
                if watch:
                    watch.cancel()

        # Not `functools.wraps`, which FastAPI would see through and take for blocking code.
        run.__name__, run.__doc__ = route.__name__, route.__doc__
        own = inspect.signature(route)
        wanted = [inspect.signature(run).parameters["request"], *own.parameters.values()]
        vars(run)["__signature__"] = own.replace(parameters=wanted)
        return run

    async def stream(self, parts: Iterator[str]) -> AsyncIterator[str]:
        """Make each part in its turn, so that a slow reader holds no thread."""
        while part := await asyncio.wrap_future(self._threads.submit(next, parts, "")):
            yield part


async def _note_leaving(request: Request, caller: Caller) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    caller.has_left = True


async def outcome(work: Future[Answer]) -> Answer:
    """Wait for queued work, and refuse the request if it doesn't start in time."""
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


passwords = Pool(2)
"""Each Argon2 hash takes 64 MB."""
reading = Pool(1)
"""Work that can hold the GIL for long: a large file, or all of a player's games."""
searches = Pool(200, watched=True)
"""These mostly wait, as the solver's pool decides who works. They end when their caller leaves."""
