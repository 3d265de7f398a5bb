import asyncio
import time

from fastapi import Request

from faceup.site.services.caller import Caller
from faceup.web.middleware import thread_pools


def test_a_search_learns_that_its_connection_has_ended():
    @thread_pools.searches
    def route(caller):
        end = time.monotonic() + 10
        while not caller.has_left and time.monotonic() < end:
            time.sleep(0.01)
        return caller.has_left

    async def receive():
        return {"type": "http.disconnect"}

    request, caller = Request({"type": "http"}, receive), Caller(None, "", "", print)
    assert asyncio.run(route(request=request, caller=caller))
