"""The day's drills, one after another. Only the first answer to each counts."""

from dataclasses import replace

from game.rules.puzzle import Puzzle
from game.rules.solving import Solving
from game.rules.training.drills import Drill
from game.saves.training.drills import DRILLS, OPEN_DRILL, TRIES, load_drills
from game.solver.sets.space import space_of
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.kit.words import sentences
from game.ui.loop.onward import best_next, comes_back
from game.ui.puzzles.board import PuzzleScreen
from game.ui.puzzles.board_view import Edges, plain_badge
from game.ui.train.guessing import Guessing
from game.words import t

TRY = TRIES / "drill"


class Drilling:
    """What both kinds of drill do at their edges."""

    def __init__(self, page: Page, drill: Drill) -> None:
        self._page, self._drill = page, drill

    def count(self, solving: Solving) -> None:
        page, drills = self._page, load_drills(self._page.device)
        if self._drill in drills.waiting:  # or another tab has answered it
            after = drills.after(self._drill, not solving.missed, page.now(), page.today())
            page.device.write(DRILLS, after)

    def onward(self) -> None:
        self._page.go(best_next(self._page).route, replace=True)

    def edges(self, solving: Solving) -> Edges:
        drills, today = load_drills(self._page.device), self._page.today()
        done, left = drills.answered_on(today), len(drills.due(today))
        place = t(
            "{number} of {steps}",
            number=max(done + (not solving.counted), 1),
            steps=max(done + left, 1),
        )
        retired = self._drill.rows in drills.retired
        return Edges(
            stakes=t("That was a miss. More tries cost nothing.")
            if solving.missed
            else t("One of your mistakes, in a new form. First answer counts."),
            verdict=sentences(
                t("Right three times in a row: this drill will not come back.")
                if retired
                else comes_back(drills, self._drill.rows, today),
                None if left else t("Today’s drills are done."),
            ),
            onward=t("Next drill") if left else best_next(self._page).name,
            badge=plain_badge(place),
        )


class PuzzleDrill(PuzzleScreen):
    trains = False

    def __init__(self, page: Page, drill: Drill, solving: Solving) -> None:
        super().__init__(page, TRY)
        self._drilling = Drilling(page, drill)
        self.show(solving)

    def title(self) -> str:
        return t("Drill")

    def edges(self, solving: Solving) -> Edges:
        return self._drilling.edges(solving)

    def counted(self, solving: Solving) -> None:
        self._drilling.count(solving)

    def onward(self) -> None:
        self._drilling.onward()


class GuessDrill(Guessing):
    def __init__(self, page: Page, drill: Drill) -> None:
        super().__init__(page, TRY, Puzzle.parse(drill.rows), drill.disguise())
        self._drilling = Drilling(page, drill)

    def title(self) -> str:
        return t("Drill")

    def edges(self) -> Edges:
        return self._drilling.edges(self.solving)

    def counted(self, solving: Solving) -> None:
        self._drilling.count(solving)


def open_drill(page: Page) -> Screen:
    """The one that was left open, or else the first that is due."""
    device, today = page.device, page.today()
    drills, drill, solving = load_drills(device), device.read(OPEN_DRILL), device.read(TRY)
    due = drills.due(today)
    missed_today = drill and drills.answered_on(today) and drill.rows in drills.answered
    if not (
        drill
        and solving
        and not solving.ending
        and (missed_today if solving.missed else drill in due)
    ):
        if not due:
            page.go("train", replace=True)
            return Screen(page)
        if not _can_be_played(drill := due[0]):
            waiting = tuple(other for other in drills.waiting if other != drill)
            device.write(DRILLS, replace(drills, waiting=waiting))
            return open_drill(page)
        solving = Solving.new(drill.disguise().over(Puzzle.parse(drill.rows)))
        device.write(OPEN_DRILL, drill)
        device.write(TRY, solving)
    return PuzzleDrill(page, drill, solving) if drill.task == "puzzle" else GuessDrill(page, drill)


def _can_be_played(drill: Drill) -> bool:
    """Drills are not tried out when they are read, which Home does."""
    try:
        rows = Puzzle.parse(drill.rows)
    except ValueError:
        return False
    codes = space_of(rows.board).fitting(rows.clues).bit_count()
    return codes == 1 if drill.task == "puzzle" else codes > 0
