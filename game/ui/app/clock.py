"""The time for a host that runs in the page. It stands still while the player cannot be looking."""

from collections.abc import Callable

from game.ui.app.errand import Errand
from game.ui.app.page import Page

# A timer later than this was held up by a sleeping device, which need not have hidden the page.
LATEST_SECONDS = 1


class PageClock:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.running = page.platform.visible()
        self._reading, self._read_at = 0.0, page.now()
        self._alarm: tuple[float, Callable[[], None]] | None = None
        self._timer = Errand(page)

    def now(self) -> float:
        """Never goes back, whatever is done to the device's clock."""
        moment = self._page.now()
        if self.running:
            passed = max(moment - self._read_at, 0)
            if self._alarm:
                passed = min(passed, max(self._alarm[0] + LATEST_SECONDS - self._reading, 0))
            self._reading += passed
        self._read_at = moment
        return self._reading

    def run(self, running: bool) -> None:
        self.now()
        self.running = running
        self._arm()

    def wake_at(self, deadline: float | None, callback: Callable[[], None]) -> None:
        """Replaces the one alarm. None sets no new one."""
        self.now()
        self._alarm = None if deadline is None else (deadline, callback)
        self._arm()

    def _arm(self) -> None:
        self._timer.stop()
        if self._alarm and self.running:
            self._timer.after(max(self._alarm[0] - self._reading, 0), self._ring)

    def _ring(self) -> None:
        if self._alarm:
            deadline, callback = self._alarm
            self._reading = max(self.now(), deadline)  # timers round to whole milliseconds
            self._alarm = None
            callback()
