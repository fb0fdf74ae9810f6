"""Limits on how often something may happen."""

from collections import OrderedDict
from collections.abc import Hashable

from game.relay.clocks.clock import Clock


class RateLimiter:
    """For each key, `count` at once, and `count` more in every `seconds` after that."""

    __slots__ = ("_clock", "_count", "_per_second", "_spent")

    def __init__(self, clock: Clock, count: int, seconds: float) -> None:
        self._clock, self._count, self._per_second = clock, count, count / seconds
        # How much each key had spent, and when. The longest unused comes first.
        self._spent: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def __len__(self) -> int:
        return len(self._spent)

    def wait(self, key: Hashable = None) -> float:
        """Seconds until `key` may go again: 0 if it may now."""
        return max(self._owed(key, self._clock.now()) + 1 - self._count, 0) / self._per_second

    def take(self, key: Hashable = None) -> bool:
        """Whether `key` may go now. If so, this counts."""
        now = self._clock.now()
        if (owed := self._owed(key, now) + 1) > self._count:
            return False
        self._spent[key] = owed, now
        self._spent.move_to_end(key)
        while (oldest := next(iter(self._spent))) != key and not self._owed(oldest, now):
            del self._spent[oldest]
        return True

    def _owed(self, key: Hashable, now: float) -> float:
        spent, at = self._spent.get(key, (0, 0))
        return max(spent - (now - at) * self._per_second, 0)
