"""The clock by which players are timed. It stands still whenever the relay does."""

import logging
from collections.abc import Callable

from game.relay.clocks.clock import Clock, Disarm

# While anyone is being timed it is read at every beat, so a longer gap means that nothing ran.
BEAT_SECONDS, STALL_SECONDS = 0.25, 0.5

log = logging.getLogger(__name__)


class PlayClock:
    """`source`, less the time for which the process was stopped, swapped out or blocked.

    It falls behind the date, so its readings are for deadlines and never for storing.
    """

    def __init__(self, source: Clock) -> None:
        self._source = source
        self._read_at = self._reading = source.now()
        self._stalled = 0.0
        self._timers: dict[object, Disarm] = {}
        self._cancel_beat: Disarm | None = None

    def now(self) -> float:
        real = self._source.now()
        gap, self._read_at = real - self._read_at, real
        if gap > STALL_SECONDS and self._cancel_beat:
            self._stalled += gap
            log.warning("stood still for %.1f s, which no player is charged for", gap)
        self._reading = max(self._reading, real - self._stalled)
        return self._reading

    def call_at(self, moment: float, callback: Callable[[], object]) -> Disarm:
        timer = object()
        if not self._cancel_beat:
            self._beat()
        self._arm(timer, moment, callback)
        return lambda: self._forget(timer)

    def _arm(self, timer: object, moment: float, callback: Callable[[], object]) -> None:
        stalled = self._stalled

        def due() -> None:
            self.now()
            if self._stalled != stalled:
                self._arm(timer, moment, callback)
                return
            self._reading = max(self._reading, moment)  # rounding must not leave it just short
            self._forget(timer)
            callback()

        self._timers[timer] = self._source.call_at(moment + stalled, due)

    def _forget(self, timer: object) -> None:
        if cancel := self._timers.pop(timer, None):
            cancel()
        if not self._timers and self._cancel_beat:
            self._cancel_beat()
            self._cancel_beat = None

    def _beat(self) -> None:
        self.now()
        self._cancel_beat = self._source.call_at(self._read_at + BEAT_SECONDS, self._beat)
