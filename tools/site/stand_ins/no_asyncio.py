"""`asyncio`. The page never awaits, so Pyodide needs only something to make of a promise."""

from collections.abc import Callable
from typing import Any


class Future:
    """What Python gets from a call that returns a promise. It settles once that code has ended."""

    def __init__(self) -> None:
        self.then(lambda _: None, lambda _: None)

    def then(self, done: Callable[[Any], object], failed: Callable[[Any], object]) -> None:
        self._done, self._failed = done, failed

    def set_result(self, value: object) -> None:
        self._done(value)

    def set_exception(self, error: BaseException) -> None:
        self._failed(error)

    def done(self) -> bool:
        return False


class _Loop:
    create_future = Future


get_event_loop = _Loop
