"""A place for one job or timer, where a new one calls off the last."""

from collections.abc import Callable
from typing import TypeVar

from game.jobs import Job
from game.ui.app.page import Page
from game.ui.app.platform import Cancel

T = TypeVar("T")


class Errand:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._cancels: list[Cancel] = []  # a short job can start the next before it is listed

    def work(self, job: Job[T], done: Callable[[T], object] = lambda _: None) -> None:
        self.stop()
        self._cancels.append(self._page.work(job, done))

    def after(self, seconds: float, callback: Callable[[], object]) -> None:
        self.stop()
        self._cancels.append(self._page.after(seconds, callback))

    def stop(self) -> None:
        while self._cancels:
            self._cancels.pop()()
