"""One client's websocket, with the guards that need no knowledge of the game."""

import asyncio
import logging
import socket
import sys
from contextlib import suppress
from typing import Any, Self

from aiohttp import WSMsgType, web

from game.host.notice import Error
from game.host.wire import SERVED_VERSIONS, Goodbye, Ping, Pong
from game.relay.clocks.clock import Clock
from game.relay.frames import encoded
from game.relay.settings import Limits
from game.relay.sockets.parsing import read_message
from game.relay.sockets.rates import RateLimiter

QUIET_SECONDS, PONG_SECONDS = 10, 5
# The wait for a pong is taken in steps, so that a stall of the relay uses up only one of them.
PONG_STEPS = 5
CLOSING_SECONDS = 5
# A message up to this many times the limit is answered. A larger one ends the socket unread.
OVERSIZE = 16
# Left alone, the kernel would hold megabytes for a client that has stopped reading.
KERNEL_BUFFER_BYTES = 32_768
# asyncio's own 256 KB is so large that the allocator asks the kernel for it, at every read.
READ_BYTES = 16_384

TOO_FAST = Goodbye("too_fast", retry=True)

log = logging.getLogger(__name__)


class Connection:
    """`async for` gives its well-formed messages until it ends. Sending never waits or fails."""

    def __init__(
        self, request: web.Request, address: str, incoming: Any, clock: Clock, limits: Limits
    ) -> None:
        self.address = address
        asked = request.query.get("v")
        # What it is sent must be readable by a page of this version. None if it is not served.
        self.version = next((served for served in SERVED_VERSIONS if str(served) == asked), None)
        self.open = True
        self.response = web.WebSocketResponse(
            max_msg_size=limits.message_bytes * OVERSIZE,
            compress=False,
            autoping=False,  # so that pings count toward the rate
            autoclose=False,
            writer_limit=sys.maxsize,  # a slow client is dropped, not waited for
        )
        self._transport = request.transport
        self._incoming, self._limits = incoming | Ping, limits
        self._rate = RateLimiter(clock, limits.messages_per_second, 1)
        self._closer: asyncio.Task[None] | None = None
        self._loop = asyncio.get_running_loop()
        self._cutoff: asyncio.TimerHandle | None = None
        self._watchdog: asyncio.TimerHandle | None = None
        self._quiet_since: float | None = None  # while a frame is waited for
        self._pinged = False
        if self._transport and hasattr(self._transport, "max_size"):
            self._transport.max_size = READ_BYTES
        if self._transport and (raw := self._transport.get_extra_info("socket")):
            with suppress(OSError):
                raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, KERNEL_BUFFER_BYTES)

    def send(self, message: object) -> None:
        if self.open:
            self._write(WSMsgType.TEXT, encoded(message))

    def close(self, goodbye: Goodbye | None = None) -> None:
        """What was sent before still goes out, if the client takes it promptly."""
        if goodbye:
            self.send(goodbye)
        if self.open:
            self.open = False
            self._cutoff = self._loop.call_later(CLOSING_SECONDS, self._abort)
            self._closer = asyncio.create_task(self._shut())

    async def closed(self) -> None:
        """After `close`, returns when the socket is gone."""
        if self._closer:
            await asyncio.wait([self._closer])
        self._abort()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Any:
        while self.open:
            kind, data = await self._next_frame()
            if not self.open or kind not in (
                WSMsgType.TEXT,
                WSMsgType.BINARY,
                WSMsgType.PING,
                WSMsgType.PONG,
            ):
                break
            if not self._rate.take():
                log.warning("dropped %s: too many messages", self.address)
                self.close(TOO_FAST)
            elif kind is WSMsgType.PING:
                self._write(WSMsgType.PONG, data)
            elif kind is not WSMsgType.PONG:
                match read_message(self._incoming, data, self._limits):
                    case Error() as error:
                        self.send(error)
                    case Ping(id=id):
                        self.send(Pong(id))
                    case message:
                        return message
        raise StopAsyncIteration

    async def _next_frame(self) -> tuple[WSMsgType, Any]:
        self._quiet_since = self._loop.time()
        self._watchdog = self._watchdog or self._loop.call_later(QUIET_SECONDS, self._check_quiet)
        received = await self.response.receive()
        self._quiet_since = None
        if self._pinged and self._watchdog:
            self._watchdog.cancel()
            self._pinged, self._watchdog = False, None
        return received.type, received.data

    def _check_quiet(self) -> None:
        """Pings a quiet client. aiohttp's own heartbeat would keep a closed socket in memory."""
        self._watchdog = None
        if (since := self._quiet_since) is None or not self.open:
            return
        if since + QUIET_SECONDS > self._loop.time():
            self._watchdog = self._loop.call_at(since + QUIET_SECONDS, self._check_quiet)
        else:
            self._pinged = True
            self._await_pong(PONG_STEPS)
            self._write(WSMsgType.PING, b"")

    def _await_pong(self, steps: int) -> None:
        if steps:
            wait = PONG_SECONDS / PONG_STEPS
            self._watchdog = self._loop.call_later(wait, self._await_pong, steps - 1)
        else:
            self._abort()

    def _write(self, kind: WSMsgType, data: bytes) -> None:
        # With no compression and no writer's limit, `send_frame` has nothing to wait for. So it is
        # run here and now, which spares each frame a task and a turn of the event loop.
        try:
            with suppress(StopIteration):
                self.response.send_frame(data, kind).send(None)
                raise RuntimeError("aiohttp waited while sending a frame")
        except ConnectionError:
            self._abort()
        if self._transport and self._transport.get_write_buffer_size() > self._limits.unread_bytes:
            log.warning("dropped %s: it has stopped reading", self.address)
            self._abort()

    async def _shut(self) -> None:
        try:
            await self.response.close()
        except ConnectionError:
            self._abort()

    def _abort(self) -> None:
        self.open = False
        for timer in self._cutoff, self._watchdog:
            if timer:
                timer.cancel()
        if self._transport:
            self._transport.abort()
