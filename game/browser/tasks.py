"""Timers, long work in slices, and promises. None of them ever blocks."""

from collections import deque
from collections.abc import Callable
from itertools import count
from math import ceil
from time import perf_counter
from typing import Any

from game.browser.runtime import create_proxy, listen, window
from game.ui.app.platform import Cancel

SLICE_MS = 10
LONGEST_DELAY_MS = 2**31 - 1


class Timers:
    """All timers share one JavaScript callback, so that a cancelled one leaves nothing behind."""

    def __init__(self) -> None:
        self._waiting: dict[int, Callable[[], None]] = {}
        self._ids = count()
        self._fire = create_proxy(lambda timer: self._waiting.pop(timer, lambda: None)())

    def start(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        timer = next(self._ids)
        self._waiting[timer] = callback
        # Browsers drop the fraction, and a timer must never come early.
        delay = min(max(ceil(seconds * 1000), 0), LONGEST_DELAY_MS)
        handle = window.setTimeout(self._fire, delay, timer)

        def cancel() -> None:
            window.clearTimeout(handle)
            self._waiting.pop(timer, None)

        return cancel


class Slicer:
    """Slices follow each other by message: nested timeouts are held back 4 ms each."""

    def __init__(self) -> None:
        self._queue: deque[Callable[[], bool]] = deque()
        self._channel = window.MessageChannel.new()
        self._when_idle: list[Callable[[], None]] = []
        listen(self._channel.port1, "message", self._resume)
        self._channel.port1.start()

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def when_idle(self, callback: Callable[[], None]) -> None:
        """Call only while it is `busy`."""
        self._when_idle.append(callback)

    def _resume(self, _: object) -> None:
        self.run(self._queue.popleft())
        while self._when_idle and not self._queue:
            self._when_idle.pop()()

    def run(self, step: Callable[[], bool]) -> None:
        end = perf_counter() + SLICE_MS / 1000
        while step():
            if perf_counter() >= end:
                self._queue.append(step)
                self._channel.port2.postMessage(0)
                return


def in_next_task(callback: Callable[[], None]) -> None:
    """Lets taps and a frame in first. A hidden page would hold a timer back."""
    channel = window.MessageChannel.new()
    listen(channel.port1, "message", lambda _: callback())
    channel.port1.start()
    channel.port2.postMessage(0)


def settle(promise: Any, done: Callable[[Any], object], failed: Callable[[Any], object]) -> None:
    """Follows a promise by callbacks. The page cannot await: the build leaves asyncio out."""
    promise.then(done, failed)
