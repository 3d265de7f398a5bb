"""`/metrics`, for Prometheus. It is there only if the host asks for it."""

import time

from fastapi import FastAPI, Response
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from starlette.types import ASGIApp, Message, Receive, Scope, Send


def install(app: FastAPI) -> None:
    """Call it before the pages, whose `/{game}` hides routes."""
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    seconds = Histogram(
        "faceup_request_seconds", "How long requests took.", ["route", "status"], registry=registry
    )
    app.add_middleware(_Timing, seconds=seconds)

    @app.get("/metrics", include_in_schema=False)
    def metrics() -> Response:
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)


class _Timing:
    def __init__(self, app: ASGIApp, seconds: Histogram) -> None:
        self._app, self._seconds = app, seconds

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started, status = time.perf_counter(), 500

        async def note_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, note_status)
        finally:
            if scope["type"] == "http":
                # By the route's name: a path holds ids, and would make labels without end.
                route = getattr(scope.get("route"), "name", "none")
                self._seconds.labels(route, status).observe(time.perf_counter() - started)
