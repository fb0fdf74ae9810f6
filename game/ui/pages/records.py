"""Records are derived from the stored results, never kept as counters."""

from htpy import Node

from game.jobs import Job
from game.rules.puzzle_rating import PuzzleProgress, Tallies
from game.saves.puzzles import load_progress
from game.saves.records import AllRecords, load_records, recount
from game.saves.training.drills import with_tried_steps
from game.ui.app.page import Page
from game.ui.app.platform import Cancel
from game.ui.app.screen import Screen
from game.ui.loop.grading import Grader
from game.ui.pages.records_view import records
from game.ui.puzzles.records_view import puzzle_records
from game.words import t

RECOUNT_AFTER = 0.5  # seconds


class RecordsScreen(Screen):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._summary: AllRecords | None = None
        self._puzzles: tuple[PuzzleProgress, Tallies] | None = None
        self._cancel: Cancel = lambda: None
        self._look()
        Grader(page, self._look).start()
        page.after(RECOUNT_AFTER, lambda: page.work(recount(page.device), lambda _: self._look()))

    def title(self) -> str:
        return t("Records")

    def view(self) -> Node:
        summary = self._summary
        if summary is None:
            return records(None, None)
        puzzles = puzzle_records(self._puzzles, summary.todays_puzzle, self.page.platform.date_at)
        return records(summary, puzzles)

    def storage_changed(self) -> None:
        self._look()

    def date_changed(self) -> None:
        self._look()

    def visibility_changed(self, visible: bool) -> None:
        if visible:
            self._look()  # timers stand still while a device sleeps

    def _look(self) -> None:
        self._cancel()
        self._cancel = self.page.work(self._counting(), self._show_puzzles)

    def _counting(self) -> Job[tuple[PuzzleProgress, Tallies]]:
        """The rating's chart needs every puzzle, so the rest is shown first."""
        device = self.page.device
        self.page.handler(self._show)((yield from load_records(device, self.page.today())))
        progress = yield from load_progress(device)
        return progress, with_tried_steps(device, progress.tallies())

    def _show(self, summary: AllRecords) -> None:
        self._summary = summary

    def _show_puzzles(self, puzzles: tuple[PuzzleProgress, Tallies]) -> None:
        self._puzzles = puzzles


def open_screen(page: Page, *rest: str) -> Screen | None:
    return None if rest else RecordsScreen(page)
