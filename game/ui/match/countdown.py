"""The time that a host's last view left, running down on the page."""

from collections.abc import Callable

from game.ui.app.errand import Errand
from game.ui.app.page import Page


class Countdown:
    """It redraws the page as each second ends. `ticked` hears the seconds left each time."""

    def __init__(self, page: Page, ticked: Callable[[float], None] = lambda left: None) -> None:
        self._page, self._ticked = page, ticked
        self._seconds, self._paused, self._set_at = 0.0, True, 0.0
        self._timer = Errand(page)

    @property
    def age(self) -> float:
        """Of the view."""
        return max(self._page.now() - self._set_at, 0)

    @property
    def left(self) -> float:
        return max(self._seconds - (0 if self._paused else self.age), 0)

    def set(self, seconds_left: float | None, *, paused: bool) -> None:
        self.stop()
        self._seconds, self._paused, self._set_at = seconds_left or 0, paused, self._page.now()
        if not paused:
            self._tick()

    def stop(self) -> None:
        self._timer.stop()

    def _tick(self) -> None:
        if left := self.left:
            self._ticked(left)
            # A little late, so that a timer which rounds down does not tick twice.
            self._timer.after((left % 1 or 1) + 0.01, self._tick)
