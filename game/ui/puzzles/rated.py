"""One rated puzzle after another. The next is made, in slices, while this one is being solved."""

from game.rules.puzzle_rating import PuzzleProgress
from game.rules.solving import Solving
from game.saves.puzzles import RATED, load_progress, record
from game.solver.puzzles.stock import Stock
from game.solver.puzzles.tiers import Graded
from game.ui.app.errand import Errand
from game.ui.app.page import Page
from game.ui.kit.words import sentences
from game.ui.puzzles.board import PuzzleScreen
from game.ui.puzzles.board_view import Edges, rating_badge
from game.ui.puzzles.records_view import rating_history
from game.ui.solo.board_view import challenge_button
from game.words import t

# Making waits this long, so that the puzzle or its result is painted first.
BREATH_SECONDS = 0.15


def _stock(page: Page) -> Stock:
    return Stock(page.random)


class RatedPuzzle(PuzzleScreen):
    def __init__(self, page: Page) -> None:
        super().__init__(page, RATED)
        self._stock, self._progress = page.service(_stock), PuzzleProgress()
        self._making, self._counting = Errand(page), Errand(page)
        page.work(load_progress(page.device), self._open_with)

    def title(self) -> str:
        return t("Puzzle")

    def edges(self, solving: Solving) -> Edges:
        progress = self._progress
        change = progress.changes.get(solving.text) if solving.counted else None
        if not solving.missed:
            stakes = t("First answer counts. Nudge or Skip is a miss.")
        else:
            stakes = t("That was a miss. More tries cost nothing.")
        return Edges(
            badge=rating_badge(progress.rating, change),
            stakes=stakes,
            verdict=sentences(
                t("It counts as a miss.") if solving.missed else None,
                t("Your rating is now {rating}.", rating=str(progress.rating)),
            ),
            note=t("This puzzle’s rating is {rating}.", rating=str(solving.rating)),
            history=rating_history(progress, self.page.platform.date_at),
            onward=t("Next puzzle"),
            passing_on=challenge_button(RATED.key),
        )

    def follows(self, saved: Solving) -> bool:
        return self.solving is not None

    def counted(self, solving: Solving) -> None:
        record(self.page.device, solving, self.page.now())
        self._progress.add(solving.result(int(self.page.now())))
        self._count_again()
        self._make_ahead()

    def onward(self) -> None:
        done, self.solving = self.saved(), None
        self._making.work(self._stock.dealing(self._progress), lambda made: self._deal(made, done))

    def storage_changed(self) -> None:
        super().storage_changed()
        self._count_again()

    def _count_again(self) -> None:
        self._counting.work(load_progress(self.page.device), self._set_progress)

    def _set_progress(self, progress: PuzzleProgress) -> None:
        self._progress = progress

    def _open_with(self, progress: PuzzleProgress) -> None:
        self._progress = progress
        saved = self.saved()
        # A backup may have brought the result of a puzzle that is still open here.
        if not saved or (saved.text in progress.results and not saved.counted):
            self.onward()
            return
        self.show(saved)
        if saved.counted and saved.text not in progress.results:
            self.counted(saved)
        else:
            self._make_ahead()

    def _deal(self, made: Graded, done: Solving | None) -> None:
        saved = self.saved()
        if saved and saved != done:
            self.show(saved)  # another tab was quicker
        else:
            self.store(made.dealt())
        self._make_ahead()

    def _make_ahead(self) -> None:
        making = self._making
        making.after(BREATH_SECONDS, lambda: making.work(self._stock.filling(self._progress)))
