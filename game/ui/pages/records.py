"""Records are derived from the stored results, never kept as counters."""

from htpy import Node

from game.jobs import Job
from game.rules.puzzle_rating import PuzzleProgress, Tallies
from game.saves.puzzles import load_progress
from game.saves.records import AllRecords, load_records, recount
from game.saves.training.drills import with_tried_steps
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.loop.survey import Survey
from game.ui.pages.records_view import records
from game.ui.puzzles.records_view import puzzle_records
from game.words import t

RECOUNT_AFTER = 0.5  # seconds


class RecordsScreen(Survey):
    def __init__(self, page: Page) -> None:
        self._summary: AllRecords | None = None
        self._puzzles: tuple[PuzzleProgress, Tallies] | None = None
        super().__init__(page)
        page.after(RECOUNT_AFTER, lambda: page.work(recount(page.device), self._recounted))

    def title(self) -> str:
        return t("Records")

    def view(self) -> Node:
        summary = self._summary
        if summary is None:
            return records(None, None)
        puzzles = puzzle_records(self._puzzles, summary.todays_puzzle, self.page.platform.date_at)
        return records(summary, puzzles)

    def _recounted(self, _: object) -> None:
        self.storage_changed()

    def count(self) -> Job[None]:
        """The rating's chart needs every puzzle, so the rest is shown first."""
        device = self.page.device
        self._summary = yield from load_records(device, self.page.today())
        self.page.redraw()
        progress = yield from load_progress(device)
        self._puzzles = progress, with_tried_steps(device, progress.tallies())


def open_screen(page: Page, *rest: str) -> Screen | None:
    return None if rest else RecordsScreen(page)
