"""Keeps the screen from sleeping, where the browser can and will."""

from typing import Any

from game.browser.runtime import listen, window
from game.browser.tasks import settle


class WakeLock:
    def __init__(self) -> None:
        self._wanted = self._asking = False
        self._held: Any = None
        # A phone low on battery may refuse the lock or take it back, and Safari may want a tap.
        listen(window, "click", lambda _: self._ask())

    def hold(self, wanted: bool) -> None:
        if wanted == self._wanted:
            return
        self._wanted = wanted
        if self._held:
            self._held.release()
            self._held = None
        self._ask()

    def _ask(self) -> None:
        if not self._wanted or self._asking or (self._held and not self._held.released):
            return
        if locks := getattr(window.navigator, "wakeLock", None):
            self._asking = True
            settle(locks.request("screen"), self._answered, lambda _: self._answered(None))

    def _answered(self, lock: Any) -> None:
        self._asking = False
        if self._wanted:
            self._held = lock
        elif lock:
            lock.release()
