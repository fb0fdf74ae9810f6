"""Puts the relay's routes together, and listens."""

import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.http import HttpProcessingError

from game.relay.relay import Relay
from game.relay.rooms import Rooms
from game.relay.sockets.connection import CLOSING_SECONDS
from game.relay.static import add_site

# Adds routes to the application, and a Service to the relay.
Extension = Callable[[web.Application, Relay], object]

BACKLOG = 1024

http_log = logging.getLogger("game.relay.http")
# aiohttp quotes a request that it cannot parse, and a path may hold a room's code.
http_log.addFilter(
    lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
)


def make_app(relay: Relay, extensions: Sequence[Extension] = ()) -> web.Application:
    async def health(_: web.Request) -> web.Response:
        faults = [fault for check in relay.checks if (fault := await check())]
        report = relay.health() | ({"status": "failing", "faults": faults} if faults else {})
        status = 200 if report["status"] == "ok" else 503
        return web.json_response(report, status=status, headers={"Cache-Control": "no-store"})

    async def no_league(_: web.Request) -> web.Response:
        """Pages ask, and would log a 404 as an error."""
        return web.json_response({"versions": []}, headers={"Access-Control-Allow-Origin": "*"})

    app = web.Application(client_max_size=relay.settings.limits.message_bytes)
    app.router.add_get("/health", health)
    for extend in (Rooms, *extensions):
        extend(app, relay)
    app.router.add_get("/league/", no_league)  # unless an extension has taken the path
    if relay.settings.site:
        add_site(app, relay.settings.site, relay.database)
    return app


@asynccontextmanager
async def listening(
    relay: Relay, host: str, port: int, extensions: Sequence[Extension] = ()
) -> AsyncIterator[int]:
    """Gives the real port. On the way out, the relay stops and says goodbye to its clients."""
    runner = web.AppRunner(
        make_app(relay, extensions),
        access_log=None,  # paths hold room codes
        logger=http_log,
        shutdown_timeout=CLOSING_SECONDS,
    )
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port, backlog=BACKLOG).start()
        try:
            yield runner.addresses[0][1]
        finally:
            await relay.stop()
    finally:
        await runner.cleanup()
