"""Records are derived from the stored results, never kept as counters."""

from htpy import Node

from game.jobs import Job
from game.rules.puzzle_rating import Progress
from game.saves.games import DAILIES
from game.saves.puzzles import load_progress
from game.saves.records import AllRecords, load_records
from game.saves.results import RESULTS
from game.ui.app.page import Page
from game.ui.app.platform import Cancel
from game.ui.app.screen import Screen
from game.ui.pages.records_view import records
from game.ui.puzzles.records_view import puzzle_records
from game.words import t

AFTER_PAINTING = 0.5  # seconds


class RecordsScreen(Screen):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._summary: AllRecords | None = None
        self._puzzles: Progress | None = None
        self._cancel: Cancel = lambda: None
        self._cancel_puzzles: Cancel = lambda: None
        self._count_again()
        page.after(AFTER_PAINTING, lambda: page.work(self._check(), lambda _: self._count_again()))

    def title(self) -> str:
        return t("Records")

    def view(self) -> Node:
        return records(self._summary, puzzle_records(self._puzzles, self.page.platform.date_at))

    def storage_changed(self) -> None:
        self._count_again()

    def date_changed(self) -> None:
        self._count_again()

    def visibility_changed(self, visible: bool) -> None:
        if visible:
            self._count_again()  # timers stand still while a device sleeps

    def _check(self) -> Job[None]:
        """A tab that still runs an earlier release writes saves and leaves the cache behind."""
        yield from self.page.device.recount(DAILIES)
        yield from self.page.device.recount(RESULTS)

    def _count_again(self) -> None:
        self._cancel()
        self._cancel = self.page.work(load_records(self.page.device, self.page.today()), self._show)
        self._count_puzzles()

    def _count_puzzles(self) -> None:
        self._cancel_puzzles()
        self._cancel_puzzles = self.page.work(load_progress(self.page.device), self._show_puzzles)

    def _show_puzzles(self, progress: Progress) -> None:
        self._puzzles = progress

    def _show(self, summary: AllRecords) -> None:
        self._summary = summary


def open_screen(page: Page, *rest: str) -> Screen | None:
    return None if rest else RecordsScreen(page)
