"""Every problem becomes a status and one sentence: JSON for the API, a page for people."""

import json
import logging
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from faceup.problems import InputError, Problem, excerpt
from faceup.site.model.errors import (
    ConflictError,
    ForbiddenError,
    NotFoundError,
    NotLoggedInError,
    ThrottledError,
    UnavailableError,
)
from faceup.site.services.sync import StaleVersionError
from faceup.web.rendering.templating import render
from faceup.web.schemas.views import View, game_view

_STATUSES = {
    NotLoggedInError: 401,
    ForbiddenError: 403,
    NotFoundError: 404,
    ConflictError: 409,
    InputError: 422,
    ThrottledError: 429,
    UnavailableError: 503,
}
_FRAMEWORK_CODES = {404: "no_such_page", 405: "no_such_route"}

_log = logging.getLogger("faceup")


class Refusal(BaseModel):
    detail: str
    code: str
    values: dict[str, Any]
    view: View | None = None
    """The game as it stands, when `version` was not the current one."""


def install(app: FastAPI) -> None:
    app.exception_handler(Problem)(_problem)
    app.exception_handler(HTTPException)(_framework)
    app.exception_handler(RequestValidationError)(_invalid)


def json_refusal(
    problem: Problem, status: int, headers: Mapping[str, str] | None = None, **more: object
) -> Response:
    body = {"detail": str(problem), "code": problem.code, "values": problem.values, **more}
    # As ASCII, because the values may repeat half of a character that the user sent.
    return Response(json.dumps(body), status, headers, "application/json")


async def _problem(request: Request, problem: Problem) -> Response:
    status = next(status for kind, status in _STATUSES.items() if isinstance(problem, kind))
    if isinstance(problem, StaleVersionError):
        view = game_view(problem.current, request.app.state.site.now())
        return json_refusal(problem, status, view=view.model_dump(mode="json"))
    if status == 429:
        _log.warning("Throttled %s: %s", request.client and request.client.host, problem.code)
    elif problem.code in ("busy", "no_deal_in_time"):
        _log.warning("Too busy for %s: %s", request.scope["route"].name, problem.code)
    wait = {429: problem.values.get("seconds"), 503: 2}.get(status)
    return _refuse(request, problem, status, {"Retry-After": str(wait)} if wait else None)


async def _framework(request: Request, error: HTTPException) -> Response:
    problem = Problem(_FRAMEWORK_CODES.get(error.status_code, "body_not_json"))
    return _refuse(request, problem, error.status_code, error.headers)


async def _invalid(request: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    cause = first.get("ctx", {}).get("error")
    if isinstance(cause, InputError):
        return _refuse(request, cause, 422)
    if first["type"] == "json_invalid" or len(first["loc"]) < 2:
        return _refuse(request, InputError("body_not_json"), 422)
    # A last part in brackets, or one that names a type, is pydantic's and not a key of the body.
    path = [str(part) for part in first["loc"][1:] if part not in ("[key]", "str", "int")]
    field = excerpt(".".join(path))
    return _refuse(request, InputError("bad_field", field=field, reason=first["msg"]), 422)


def _refuse(
    request: Request, problem: Problem, status: int, headers: Mapping[str, str] | None = None
) -> Response:
    if request.scope["path"].startswith(("/api/", "/static/", "/healthz")):
        return json_refusal(problem, status, headers)
    page = render(request, "error.html", status=status, code=problem.code, detail=str(problem))
    return HTMLResponse(page, status, headers)
