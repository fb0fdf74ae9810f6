"""Binds a pure host, such as a room, a table or the queue, to the clock."""

import asyncio
import logging
from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from game.host.match.table import Table
from game.relay.clocks.clock import Clock, Disarm

News = TypeVar("News")
Made = TypeVar("Made", covariant=True)

log = logging.getLogger(__name__)


class Host(Protocol[Made]):
    @property
    def deadline(self) -> float | None: ...

    def advance(self, now: float) -> Made: ...


class Driver(Generic[News]):
    """Gives `deliver` whatever the host returns, and wakes the host at each of its deadlines.

        driver.feed(lambda now: table.receive(seat, guess, now))

    If either raises, the fault is logged, the driver stops for good and `failed` is called.

    `table` gives the host's match, if it has one. Its simulated players think a step at each turn
    of the event loop, so that they hold up nobody else.
    """

    __slots__ = (
        *("_cancel", "_clock", "_deliver", "_failed", "_host", "_stopped", "_table", "_thinks"),
        "_wakes_at",
    )

    def __init__(
        self,
        clock: Clock,
        host: Host[News],
        deliver: Callable[[News], object],
        failed: Callable[[], object],
        table: Callable[[], Table | None] = lambda: None,
    ) -> None:
        self._clock, self._host, self._deliver, self._failed = clock, host, deliver, failed
        self._cancel: Disarm | None = None
        self._stopped, self._wakes_at = False, 0.0
        self._table, self._thinks = table, False

    def feed(self, call: Callable[[float], News]) -> None:
        if self._stopped:
            return
        try:
            self._deliver(call(self._clock.now()))
            self._arm(None if self._stopped else self._host.deadline)
            if (table := self._table()) and not self._thinks:
                table.wait_for_thoughts(True)
                if table.thinking:
                    self._thinks = True
                    asyncio.get_running_loop().call_soon(self.feed, self._think)
        except Exception:
            log.exception("a %s failed", type(self._host).__name__.lower())
            failed = self._failed
            self.stop()
            failed()

    def wake(self) -> None:
        self.feed(self._host.advance)

    def stop(self) -> None:
        self._stopped = True
        # Its owner and it hold each other, and would otherwise wait for the garbage collector.
        self._deliver, self._failed = lambda _: None, lambda: None
        self._table = lambda: None
        self._disarm()

    def _think(self, now: float) -> News:
        self._thinks = False
        if table := self._table():
            table.think()
        return self._host.advance(now)

    def _arm(self, deadline: float | None) -> None:
        # Most messages only put the deadline off. Waking early is harmless, and costs less than
        # a new timer for each of them.
        if deadline is None:
            self._disarm()
        elif not self._cancel or deadline < self._wakes_at:
            self._disarm()
            self._wakes_at, self._cancel = deadline, self._clock.call_at(deadline, self._ring)

    def _ring(self) -> None:
        self._cancel = None
        self.wake()

    def _disarm(self) -> None:
        if self._cancel:
            self._cancel()
            self._cancel = None
