"""A real relay on loopback, in a thread, on a clock that the test moves. Everything here blocks.

with RunningRelay(rooms=1) as relay:
    client = relay.connect("rooms/ABCDEF")
    client.send(Ping())
    relay.advance(30)
"""

import asyncio
import json
from collections import deque
from contextlib import AsyncExitStack, suppress
from inspect import isawaitable
from ipaddress import ip_network
from itertools import count
from random import Random
from threading import Thread

import aiohttp

from game.host.wire import VERSION, Ping, Pong, frame
from game.relay.app import listening
from game.relay.relay import Relay
from game.relay.settings import Limits, RelaySettings

START = 1_804_680_000.0  # 2027-03-10 12:00 UTC, as in a Tab
# Generous, for a busy machine. Nothing waits this long unless it is failing.
PATIENCE = 45
BARRIER = -987_654_321


class ManualClock:
    def __init__(self, start=START):
        self.time, self.timers, self._ids = start, {}, count()

    def now(self):
        return self.time

    def call_at(self, moment, callback):
        key = moment, next(self._ids)
        self.timers[key] = callback
        return lambda: self.timers.pop(key, None)

    def advance(self, seconds):
        end = self.time + seconds
        while self.timers and (key := min(self.timers))[0] <= end:
            self.time = max(self.time, key[0])
            self.timers.pop(key)()
        self.time = end

    def stall(self, seconds):
        """Time passes while nothing runs. What fell due meanwhile then runs, late."""
        self.time += seconds
        self.advance(0)


class Loop:
    """An event loop in a thread, with an HTTP client."""

    def __enter__(self):
        self._loop, self.stack = asyncio.new_event_loop(), AsyncExitStack()
        self.clients = []
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.session = self.call(
            lambda: self.stack.enter_async_context(
                aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
            )
        )
        return self

    def __exit__(self, *_):
        self.call(self.stack.aclose)
        self.call(self._loop.shutdown_default_executor)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def call(self, function, *args, **kwargs):
        """Runs a function or a coroutine function in the loop's thread, and gives its result."""

        async def run():
            result = function(*args, **kwargs)
            return await result if isawaitable(result) else result

        return asyncio.run_coroutine_threadsafe(run(), self._loop).result(PATIENCE)

    def start(self, coroutine):
        """Runs it alongside the test. Call what this returns to wait for its result."""
        running = asyncio.run_coroutine_threadsafe(coroutine, self._loop)
        return lambda: running.result(PATIENCE)


class Remote(Loop):
    """A relay, as its clients reach it."""

    def __init__(self, url):
        self.url = url

    def connect(self, path, *, version=VERSION, **options):
        """`options` go to aiohttp's `ws_connect`: `origin`, `headers`."""
        return Client(self, f"{self.url}{path}?v={version}", **options)

    def request(self, method, path, **options):
        """The response, with its text as `body`."""

        async def fetch():
            async with self.session.request(method, self.url + path, **options) as response:
                response.body = await response.text(errors="replace")
                return response

        return self.call(fetch)

    def health(self):
        return json.loads(self.request("GET", "health").body)


class RunningRelay(Remote):
    """Keywords that are not named here are limits. `core` is the Relay: reach it through `call`."""

    def __init__(
        self, *, site=None, origins=(), proxies=(), extensions=(), clock=None, port=0, **limits
    ):
        # The clock stands still, so a whole test counts as one second.
        limits = Limits(**{"messages_per_second": 10**6} | limits)
        settings = RelaySettings(site, frozenset(origins), tuple(map(ip_network, proxies)), limits)
        self.clock = clock or ManualClock()
        self.core = Relay(settings, self.clock, Random(0))
        self.port, self._extensions = port, extensions
        self._serving = AsyncExitStack()

    def __enter__(self):
        super().__enter__()
        self._listen()
        return self

    def restart(self):
        """A new run on the same port, which has only what the last one stored."""
        self.stop()
        self.core = Relay(self.core.settings, self.clock, Random(self.core.rng.random()))
        self._listen()

    def _listen(self):
        serving = listening(self.core, "127.0.0.1", self.port, self._extensions)
        self.port = self.call(self._serving.enter_async_context, serving)
        self.url = f"http://127.0.0.1:{self.port}/"

    def __exit__(self, *_):
        self.stop()
        super().__exit__()

    def stop(self):
        """Clients can still read what they were sent."""
        self.call(self.core.stop)
        for client in self.clients:
            client.finish()
        self.call(self._serving.aclose)

    def advance(self, seconds):
        self.call(self.clock.advance, seconds)

    def stall(self, seconds):
        self.call(self.clock.stall, seconds)

    def drain(self):
        self.call(self.core.drain)

    def until(self, condition):
        """Waits for something that another process is about to cause."""

        async def poll():
            while not condition():
                await asyncio.sleep(0.01)

        self.call(poll)


class Client:
    """A websocket. `frames` records every text that it has taken, and `closed` the close code."""

    def __init__(self, loop, url, **options):
        self._loop, self.frames, self.closed = loop, [], None
        self.socket = loop.call(loop.session.ws_connect, url, **options)
        self._unread = deque()
        loop.clients.append(self)

    def send(self, message):
        """A typed message, a dict, or the very text or bytes."""
        if isinstance(message, bytes):
            self._loop.call(self.socket.send_bytes, message)
            return
        if not isinstance(message, str):
            message = json.dumps(message) if isinstance(message, dict) else frame(message)
        self._loop.call(self.socket.send_str, message)

    def receive(self):
        """The next message as a dict, or None once the socket has closed."""
        text = self._loop.call(self._next)
        if text is not None:
            self.frames.append(text)
        return text and json.loads(text)

    def news(self):
        """As dicts, all that the relay has sent by the time it has dealt with what we sent."""
        return [json.loads(text) for text in self.texts()]

    def texts(self):
        texts = self._loop.call(self._up_to_barrier)
        self.frames += texts
        return texts

    def ask(self, message):
        self.send(message)
        return self.news()

    def close(self):
        """Returns once the relay has noticed."""
        self._loop.call(self.socket.close)

    def finish(self):
        """Reads to the end, so that a relay which is stopping need not wait for this client."""

        async def rest():
            return [text async for text in self._until(None)]

        self._unread += self._loop.call(rest)

    async def _until(self, last):
        while (text := await self._next()) not in (None, last):
            yield text

    async def _next(self):
        if self._unread:
            return self._unread.popleft()
        try:
            message = await self.socket.receive()
        except ConnectionError:  # it could not answer a ping, because the relay has hung up
            return await self._next()
        if message.type is aiohttp.WSMsgType.TEXT:
            return message.data
        # The socket's own code turns abnormal if the relay hangs up before it has answered.
        told = message.type is aiohttp.WSMsgType.CLOSE
        self.closed = self.closed or (message.data if told else self.socket.close_code)
        return None

    async def _up_to_barrier(self):
        with suppress(ConnectionError):
            await self.socket.send_str(frame(Ping(BARRIER)))
        return [text async for text in self._until(frame(Pong(BARRIER)))]
