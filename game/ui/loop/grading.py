"""Grades kept games. It runs only on screens where nothing is typed, so no key waits for it."""

from collections.abc import Callable
from contextlib import suppress

from game.jobs import Job
from game.late import late
from game.rules.training.drills import Drill
from game.rules.training.kept import KeptGame
from game.saves.training.drills import add_drills
from game.saves.training.games import KEPT_GAMES, load_shelf, shelve
from game.ui.app.errand import Errand
from game.ui.app.page import AFTER_PAINTING, Page

with late():
    from game.solver.grading import slips


class Grader:
    """It ends with its screen. `graded` is called after each game, the latest first."""

    def __init__(self, page: Page, graded: Callable[[], object] = lambda: None) -> None:
        self._page, self._graded = page, graded
        self._passed_over: set[str] = set()
        self._errand = Errand(page)

    def start(self) -> None:
        self._errand.after(AFTER_PAINTING, lambda: self._errand.work(self._grading(), self._done))

    def stop(self) -> None:
        self._errand.stop()

    def _done(self, found: bool) -> None:
        if found:
            self._graded()
            self.start()

    def _grading(self) -> Job[bool]:
        device = self._page.device
        spines = yield from device.summary(KEPT_GAMES)
        for name in sorted(spines, key=lambda name: -spines[name].at):
            for game in reversed(load_shelf(device, name) if spines[name].ungraded else ()):
                if game.awaits_grading and game.id not in self._passed_over:
                    self._passed_over.add(game.id)
                    yield
                    with suppress(ValueError):
                        yield from self._grade(name, game)
                    return True
        return False

    def _grade(self, shelf: str, ungraded: KeptGame) -> Job[None]:
        game = yield from slips.graded(ungraded)
        rows = yield from slips.drilled(game)
        on = self._page.platform.date_at(game.at)
        drills = (Drill.missed(game.up_to(row), "guess", game.at, on) for row in rows)
        add_drills(self._page.device, drills)
        shelve(self._page.device, shelf, game)
