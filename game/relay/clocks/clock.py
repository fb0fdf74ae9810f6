"""The relay's one clock. Tests bring their own; no route or message can move it."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

Disarm = Callable[[], object]


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970, by the date at the start. It never jumps: see `date_by`."""

    def call_at(self, moment: float, callback: Callable[[], object]) -> Disarm: ...


class SystemClock:
    def __init__(self) -> None:
        # Setting the system's date must not end anyone's turn.
        self._offset = time.time() - time.monotonic()

    def now(self) -> float:
        return self._offset + time.monotonic()

    def call_at(self, moment: float, callback: Callable[[], object]) -> Disarm:
        return asyncio.get_running_loop().call_later(moment - self.now(), callback).cancel


def date_by(clock: Clock) -> float:
    """Seconds since 1970, for what is stored. It follows when the system's date is corrected."""
    return time.time() if isinstance(clock, SystemClock) else clock.now()
