"""A screen that shows what the saves add up to, and grades kept games meanwhile."""

from game.jobs import Job
from game.ui.app.errand import Errand
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.loop.grading import Grader


class Survey(Screen):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._counting = Errand(page)
        self.storage_changed()
        Grader(page, self.storage_changed).start()

    def count(self) -> Job[None]:
        """Reads what the view shows: at once, and again whenever that may have changed."""
        raise NotImplementedError

    def storage_changed(self) -> None:
        self._counting.work(self.count())

    def date_changed(self) -> None:
        self.storage_changed()

    def visibility_changed(self, visible: bool) -> None:
        if visible:  # a sleeping tab hears of nothing
            self.storage_changed()
