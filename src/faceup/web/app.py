"""Put the application together."""

from importlib.metadata import version
from ipaddress import ip_network

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from faceup.site.config import Config
from faceup.site.services.site import Site
from faceup.web.middleware import metrics, refusals
from faceup.web.middleware.guards import Guards
from faceup.web.middleware.languages import ChooseLanguage
from faceup.web.routes import (
    accounts,
    assets,
    boards,
    coach,
    contests,
    daily,
    download,
    games,
    mistakes,
    pages,
    players,
    puzzles,
    rules,
    table,
)

_API = (  # the busiest first, as routes are tried in order
    table,
    games,
    coach,
    boards,
    daily,
    contests,
    rules,
    accounts,
    players,
    download,
    puzzles,
    mistakes,
)


def create_app(site: Site) -> FastAPI:
    app = FastAPI(
        title="Face Up",
        version=version("faceup"),
        docs_url=None,  # FastAPI's own pages load scripts from another host
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # metrics.py is ours
        responses={"4XX": {"model": refusals.Refusal}, 503: {"model": refusals.Refusal}},
    )
    app.state.site = site
    refusals.install(app)
    for routes in _API:
        app.include_router(routes.router, prefix="/api")
    assets.install(app)
    if site.config.metrics:
        metrics.install(app)
    app.include_router(pages.router)
    app.add_middleware(GZipMiddleware, minimum_size=2048, compresslevel=6)  # views are smaller
    app.add_middleware(Guards, allowed_hosts=site.config.allowed_hosts)
    app.add_middleware(ChooseLanguage)  # outside the guards, whose refusals are sentences too
    app.add_middleware(ProxyHeadersMiddleware, trusted_hosts=_proxies(site.config))
    return app


def _proxies(config: Config) -> list[str]:
    """The networks to trust. A listener on `::` sees IPv4 peers in their IPv6 form."""
    networks = config.trusted_proxies or (ip_network("127.0.0.1"), ip_network("::1"))
    mapped = [f"::ffff:{n.network_address}/{96 + n.prefixlen}" for n in networks if n.version == 4]
    return [*map(str, networks), *mapped]
