"""The position before a mistake. The player has to find a guess that is Good or better."""

from dataclasses import replace

from htpy import Node

from game.jobs import Job
from game.rules import Code, Refused
from game.rules.disguise import Disguise
from game.rules.puzzle import Puzzle
from game.rules.solving import Solving
from game.rules.training.kept import GOOD
from game.saves.documents import Document
from game.saves.training.drills import TRIES
from game.solver.grading.grades import GradedRow
from game.solver.grading.solo import grade_guess
from game.solver.sets.space import space_of
from game.solver.sets.split import Split
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.board.board import Board, Position
from game.ui.board.rows import Submit
from game.ui.board.sound import sound_button
from game.ui.kit.actions import Action
from game.ui.loop.onward import best_next
from game.ui.puzzles.board_view import Edges
from game.ui.train import guessing_view as view
from game.words import t


class Guessing(Screen):
    """The last of `rows` is the mistake. The player sees them under the `disguise`."""

    def __init__(
        self, page: Page, document: Document[Solving], rows: Puzzle, disguise: Disguise
    ) -> None:
        super().__init__(page)
        self._document, self._rows, self._disguise = document, rows, disguise
        saved, fresh = page.device.read(document), Solving.new(disguise.over(rows))
        self.solving = saved if saved and saved.text == fresh.text and not saved.ending else fresh
        self.board = Board(page, self._position, self._keep, given=True)
        self._tried: GradedRow | None = None  # the player's latest guess
        self._mistake: GradedRow | None = None  # once it is over
        self._weighing = False

    # What a drill decides otherwise.

    def title(self) -> str:
        return t("Try again")

    def edges(self) -> Edges:
        return Edges(stakes=t("Try as often as you like."), onward=best_next(self.page).name)

    def counted(self, solving: Solving) -> None:
        """The first guess is in, or the player gave up."""

    def onward(self) -> None:
        self.page.go(best_next(self.page).route, replace=True)

    def view(self) -> Node:
        edges = self.edges()
        edges = edges._replace(badge=edges.badge + sound_button(self.page.settings.sound))
        if self._mistake:
            tried = self._tried if self.solving.ending == "solved" else None
            return view.over(self.title(), edges, self._position(), tried, self._mistake)
        return view.unsolved(self.board, self.title(), edges, self._tried, self._weighing)

    def key(self, key: str) -> Action | None:
        if self.solving.ending:
            return view.NextDrill() if key == "Enter" else None
        return self.board.key(key)

    def act(self, action: Action) -> None:
        with self.board.input.attempt():
            match action:
                case view.NextDrill() if self.solving.ending:
                    self.onward()
                case _ if self._weighing or self.solving.ending:
                    pass
                case Submit():
                    self._weigh(self.board.guess())
                case view.GiveUpDrill():
                    self._weigh(None)
                case view.CloseVerdict():
                    self._tried = None
                case _:
                    self.board.act(action)

    def _weigh(self, guess: Code | None) -> None:
        self._weighing, self._tried = True, None
        self.page.work(self._grades(guess), self._weighed)

    def _grades(self, guess: Code | None) -> Job[tuple[GradedRow | None, GradedRow | None]]:
        """Of the guess, and if that ends it, of the mistake."""
        tried = None if guess is None else (yield from self._grade(guess))
        if tried and tried.cost > GOOD:
            return tried, None
        return tried, (yield from self._grade(self.solving.puzzle.clues[-1][0]))

    def _grade(self, guess: Code) -> Job[GradedRow]:
        """Without the disguise, so that it agrees with the review."""
        rows, disguise = self._rows, self._disguise
        row = yield from grade_guess(rows.board, rows.clues[:-1], disguise.off(guess))
        best = Split(disguise.on(row.best.guess), row.best.sizes)
        return replace(row, played=Split(guess, row.played.sizes), best=best)

    def _weighed(self, grades: tuple[GradedRow | None, GradedRow | None]) -> None:
        (self._tried, self._mistake), self._weighing = grades, False
        if not self._tried:
            self._store(self.solving.skipped(self.page.today()))
        elif self._mistake:
            self._store(replace(self.solving, ending="solved"))
            self.page.cue("win")
        else:
            self._store(replace(self.solving, missed=True))
            self.board.input.refuse(view.verdict(self._tried), written=False)
            return
        self.page.say(view.heading(self._tried))

    def _position(self) -> Position:
        solving = self.solving
        return Position(self._rows.board, solving.puzzle.clues[:-1], solving.draft, solving.notes)

    def _keep(self, position: Position) -> None:
        self._store(replace(self.solving, draft=position.draft, notes=position.notes))

    def _store(self, solving: Solving) -> None:
        before, self.solving = self.solving, solving
        self.page.device.write(self._document, solving)
        if solving.counted and not before.counted:
            self.counted(solving)


def open_again(page: Page, token: str) -> Screen | None:
    try:
        rows = Puzzle.read(token)
    except Refused:
        return None
    if not space_of(rows.board).fitting(rows.clues):
        return None
    return Guessing(page, TRIES / "again", rows, Disguise.none(rows.board))
