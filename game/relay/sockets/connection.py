"""One client's websocket, with the guards that need no knowledge of the game."""

import asyncio
import logging
import socket
import sys
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Self

from aiohttp import WSMsgType, web

from game.host.notice import Error
from game.host.wire import Goodbye, Ping, Pong
from game.relay.clocks.clock import Clock
from game.relay.settings import Limits
from game.relay.sockets.frames import encoded, read_message
from game.relay.sockets.rates import RateLimiter

QUIET_SECONDS, PONG_SECONDS = 10, 5
# The wait for a pong is taken in steps, so that a stall of the relay uses up only one of them.
PONG_STEPS = 5
CLOSING_SECONDS = 5
# A message up to this many times the limit is answered. A larger one ends the socket unread.
OVERSIZE = 16
# Left alone, the kernel would hold megabytes for a client that has stopped reading.
KERNEL_BUFFER_BYTES = 32_768
RECEIPT = b"read?"

TOO_FAST = Goodbye("too_fast", retry=True)

log = logging.getLogger(__name__)


Write = Callable[[WSMsgType, bytes], Awaitable[None]]


class Outbox:
    """The frames that a relay's hosts have sent, in order, until a coroutine can write them."""

    def __init__(self) -> None:
        self._frames: deque[tuple[Write, WSMsgType, bytes]] = deque()
        self._flusher: asyncio.Task[None] | None = None

    def put(self, write: Write, kind: WSMsgType, data: bytes) -> None:
        self._frames.append((write, kind, data))
        if not self._flusher or self._flusher.done():
            self._flusher = asyncio.create_task(self.flush())

    async def flush(self) -> None:
        while self._frames:
            write, kind, data = self._frames.popleft()
            await write(kind, data)


class Connection:
    """`async for` gives its well-formed messages until it ends. Sending never waits or fails."""

    def __init__(
        self,
        request: web.Request,
        address: str,
        incoming: Any,
        clock: Clock,
        limits: Limits,
        outbox: Outbox,
    ) -> None:
        self.address = address
        self.open = True
        self.response = web.WebSocketResponse(
            max_msg_size=limits.message_bytes * OVERSIZE,
            compress=False,
            autoping=False,  # so that pings count toward the rate
            autoclose=False,
            writer_limit=sys.maxsize,  # a slow client is dropped, not waited for
        )
        self._transport, self._outbox = request.transport, outbox
        self._incoming, self._limits = incoming | Ping, limits
        self._rate = RateLimiter(clock, limits.messages_per_second, 1)
        self._closer: asyncio.Task[None] | None = None
        self._loop = asyncio.get_running_loop()
        self._cutoff: asyncio.TimerHandle | None = None
        self._watchdog: asyncio.TimerHandle | None = None
        self._quiet_since: float | None = None  # while a frame is waited for
        self._pinged = False
        self._when_read: Callable[[], object] | None = None
        if self._transport and (raw := self._transport.get_extra_info("socket")):
            with suppress(OSError):
                raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, KERNEL_BUFFER_BYTES)

    def send(self, message: object) -> None:
        if self.open:
            self._post(WSMsgType.TEXT, encoded(message))

    def when_read(self, callback: Callable[[], object]) -> None:
        """Calls it once the client's side has read this far, if it ever does."""
        self._when_read = callback
        self._post(WSMsgType.PING, RECEIPT)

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
                self._post(WSMsgType.PONG, data)
            elif kind is WSMsgType.PONG:
                if data == RECEIPT and (callback := self._when_read):
                    self._when_read = None
                    callback()
            else:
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
            self._post(WSMsgType.PING, b"")

    def _await_pong(self, steps: int) -> None:
        if steps:
            wait = PONG_SECONDS / PONG_STEPS
            self._watchdog = self._loop.call_later(wait, self._await_pong, steps - 1)
        else:
            self._abort()

    def _post(self, kind: WSMsgType, data: bytes) -> None:
        self._outbox.put(self._write, kind, data)

    async def _write(self, kind: WSMsgType, data: bytes) -> None:
        """With no compression and no writer's limit, this has nothing to wait for."""
        try:
            await self.response.send_frame(data, kind)
        except ConnectionError:
            self._abort()
        if self._transport and self._transport.get_write_buffer_size() > self._limits.unread_bytes:
            log.warning("dropped %s: it has stopped reading", self.address)
            self._abort()

    async def _shut(self) -> None:
        await self._outbox.flush()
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
