"""Time that can stand still."""


class Stopwatch:
    __slots__ = ("_stopped_at", "_zero")

    def __init__(self, now: float, reading: float = 0) -> None:
        self._zero = now - reading
        self._stopped_at: float | None = None

    @property
    def running(self) -> bool:
        return self._stopped_at is None

    def read(self, now: float) -> float:
        return (now if self._stopped_at is None else self._stopped_at) - self._zero

    def when(self, reading: float) -> float | None:
        """The time at which it will show `reading`, if it is running."""
        return self._zero + reading if self.running else None

    def run(self, running: bool, now: float) -> None:
        if running and self._stopped_at is not None:
            self._zero += now - self._stopped_at
            self._stopped_at = None
        elif not running and self._stopped_at is None:
            self._stopped_at = now
