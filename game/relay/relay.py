"""What the relay's services share: the clock, the settings, the open sockets and the way down."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random
from typing import Any, Protocol

from aiohttp import web

from game.host.wire import (
    MAINTENANCE,
    SERVED_VERSIONS,
    SERVER_ERROR,
    UNKNOWN_VERSION,
    Goodbye,
    Maintenance,
)
from game.relay.clocks.clock import Clock
from game.relay.clocks.play_clock import PlayClock
from game.relay.settings import RelaySettings
from game.relay.sockets.callers import address_of, origin_allowed
from game.relay.sockets.connection import Connection, Outbox

GREETING_SECONDS = 10
DRAIN_CHECK_SECONDS = 1

CROWDED = Goodbye("too_many_connections")
SILENT = Goodbye("silent", retry=True)

log = logging.getLogger(__name__)

# Gets a connection and its first message, and reads the rest with `async for`.
Conversation = Callable[[Connection, Any], Awaitable[None]]


class Service(Protocol):
    """Something that runs matches. It must start none while the relay is `draining`."""

    def running_matches(self) -> int: ...

    def health(self) -> dict[str, int]:
        """Counts for the health endpoint."""

    def drain(self) -> None:
        """The relay has begun draining, and has told every client."""

    async def stop(self) -> None:
        """Voids what still runs. Sockets are open until this returns."""


class Relay:
    def __init__(self, settings: RelaySettings, clock: Clock, rng: Random) -> None:
        self.settings, self.clock, self.rng = settings, clock, rng
        self.play_clock = PlayClock(clock)  # for every deadline that a player can miss
        self.services: list[Service] = []
        # Each says what is wrong with a part of the relay, if anything is.
        self.checks: list[Callable[[], Awaitable[str | None]]] = []
        self.database: Path | None = None  # never to be served with the site
        self.connections: set[Connection] = set()
        self.drained = asyncio.Event()
        self._outbox = Outbox()
        self._per_address: Counter[str] = Counter()
        self._stops_at: float | None = None
        self._stopped = False

    @property
    def draining(self) -> bool:
        return self._stops_at is not None

    async def serve(
        self, request: web.Request, incoming: Any, talk: Conversation
    ) -> web.StreamResponse:
        """Answers a request for a websocket whose messages are of the union `incoming`."""
        address, limits = address_of(request, self.settings), self.settings.limits
        if not origin_allowed(request, self.settings):
            origin = request.headers["Origin"]
            log.warning("refused %s: the origin %.80r needs --allow-origin", address, origin)
            raise web.HTTPForbidden(text="This relay does not serve pages from that origin.")
        connection = Connection(request, address, incoming, self.clock, limits, self._outbox)
        try:
            await connection.response.prepare(request)
        except ConnectionError:  # the client gave up waiting, as many do during a stall
            return web.Response()
        self.connections.add(connection)
        self._per_address[address] += 1
        try:
            if self._per_address[address] > limits.connections_per_address:
                log.warning("refused %s: too many connections", address)
                connection.close(CROWDED)
            elif request.query.get("v", "") not in map(str, SERVED_VERSIONS):
                connection.close(UNKNOWN_VERSION)
            elif (first := await self._greeting(connection)) is not None:
                self._warn([connection])
                await talk(connection, first)
        except Exception:
            log.exception("a connection failed")
            connection.close(SERVER_ERROR)
        finally:
            self._per_address[address] -= 1
            if not self._per_address[address]:
                del self._per_address[address]
            self.connections.discard(connection)
            connection.close()
            await connection.closed()
        return connection.response

    def health(self) -> dict[str, object]:
        counts = {name: n for service in self.services for name, n in service.health().items()}
        return {
            "status": "draining" if self.draining else "ok",
            "versions": SERVED_VERSIONS,
            "connections": len(self.connections),
            "matches": self._running_matches(),
            **counts,
        }

    def drain(self) -> None:
        """Starts no more matches. `drained` is set when the last has ended, or at the limit."""
        if self.draining:
            return
        seconds = self.settings.limits.drain_seconds
        self._stops_at = stops_at = self.clock.now() + seconds
        log.info("draining: %d matches have %d s to finish", self._running_matches(), seconds)
        self._warn(list(self.connections))
        for service in self.services:
            service.drain()
        self._check_drained(stops_at)

    async def stop(self) -> None:
        if self._stopped:
            return
        self._stopped, self._stops_at = True, self.clock.now()
        log.info("stopping: %d matches are cut short", self._running_matches())
        for service in self.services:
            await service.stop()
        for connection in list(self.connections):
            connection.close(MAINTENANCE)

    async def _greeting(self, connection: Connection) -> Any:
        cancel = self.play_clock.call_at(
            self.play_clock.now() + GREETING_SECONDS, lambda: connection.close(SILENT)
        )
        try:
            return await anext(connection, None)
        finally:
            cancel()

    def _warn(self, connections: list[Connection]) -> None:
        if self._stops_at is not None:
            notice = Maintenance(round(max(self._stops_at - self.clock.now(), 0), 3))
            for connection in connections:
                connection.send(notice)

    def _running_matches(self) -> int:
        return sum(service.running_matches() for service in self.services)

    def _check_drained(self, stops_at: float) -> None:
        now = self.clock.now()
        if self._running_matches() and now < stops_at:
            self.clock.call_at(now + DRAIN_CHECK_SECONDS, lambda: self._check_drained(stops_at))
        else:
            self.drained.set()
