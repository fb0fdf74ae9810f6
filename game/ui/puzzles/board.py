"""Solving one saved puzzle. Rated ones, today's and links differ only at its edges."""

from dataclasses import replace

from htpy import Node

from game.rules import Code
from game.rules.solving import Solving
from game.rules.training.drills import Drill
from game.saves.documents import Document
from game.saves.puzzles import save_solving
from game.saves.training.drills import add_drills, load_drills
from game.solver.reasoner import Step, solution
from game.solver.sets.space import space_of
from game.ui.app.errand import Errand
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.board.board import Board, Position
from game.ui.board.rows import Submit
from game.ui.board.sound import sound_button
from game.ui.board.symbols import code_name
from game.ui.coach.actions import AskNudge, CloseNudge, CloseWalk, OpenWalk, Trace, WalkBy
from game.ui.coach.nudger import Nudger
from game.ui.coach.walk import Walk
from game.ui.kit.actions import Action
from game.ui.kit.words import sentences
from game.ui.loop.onward import comes_back, offer, to_drills
from game.ui.puzzles import board_view as view
from game.ui.puzzles.board_view import Edges
from game.ui.puzzles.finding import Finder, FindSteps, finding_offer
from game.ui.puzzles.wrong_answer import objection
from game.words import t


class PuzzleScreen(Screen):
    """It waits until a subclass calls `show`, with a puzzle that exactly one code fits."""

    trains = True  # a miss comes back as a drill

    def __init__(self, page: Page, document: Document[Solving]) -> None:
        super().__init__(page)
        self._document = document
        self.solving: Solving | None = None
        self._code: Code = ()
        self.board = Board(page, self._position, self._keep, Nudger, given=True)
        self._walk: Walk | None = None
        self._finder = Finder(page)
        self._explaining = Errand(page)

    # What the kinds of puzzle decide.

    def edges(self, solving: Solving) -> Edges:
        raise NotImplementedError

    def counted(self, solving: Solving) -> None:
        """The first answer is in, or help was taken."""

    def follows(self, saved: Solving) -> bool:
        """Whether what another tab saved under this key is to be shown here."""
        return self.solving is not None and saved.text == self.solving.text

    def onward(self) -> None:
        self.page.go("puzzles")

    # Drawing.

    def view(self) -> Node:
        if not (solving := self.solving):
            return view.waiting(self.title())
        edges = self.edges(solving)
        edges = edges._replace(badge=edges.badge + sound_button(self.page.settings.sound))
        if solving.ending:
            edges = self._with_training(edges, solving)
            return view.over(self.title(), edges, solving, self._code, self._walk, self._finder)
        return view.unsolved(self.board, self.title(), edges, solving)

    def _with_training(self, edges: Edges, solving: Solving) -> Edges:
        """A miss is best followed by finding its steps, and a success by the drills."""
        if solving.missed:
            again = comes_back(load_drills(self.page.device), solving.text, self.page.today())
            return edges._replace(verdict=sentences(edges.verdict, again), offer=finding_offer())
        drills = to_drills(self.page) if self.trains else None
        return edges._replace(
            offer=offer(drills) if drills and drills.name != edges.onward else None
        )

    # Input.

    def key(self, key: str) -> Action | None:
        if not self.solving:
            return None
        if not self.solving.ending:
            return self.board.key(key)
        if self._walk and self._finder.asking:
            return self._finder.key(key)
        walking = {"ArrowLeft": WalkBy(-1), "ArrowRight": WalkBy(1) if self._walk else OpenWalk()}
        return view.NextPuzzle() if key == "Enter" else walking.get(key)

    def act(self, action: Action) -> None:
        if (seen := self.solving) != self.saved():
            self.storage_changed()  # its event may still be on the way
        # What was meant for one puzzle must not fall on the next.
        if seen and (solving := self.solving) and solving.text == seen.text:
            with self.board.input.attempt():
                if isinstance(action, view.SharePuzzle):
                    self.page.share(self.shared_text(solving))
                elif solving.ending:
                    self._afterwards(solving, action)
                else:
                    self._solve(solving, action)

    def _solve(self, solving: Solving, action: Action) -> None:
        """Raises Refused."""
        match action:
            case Submit():
                self.board.guess()
                self._submit(solving.answered(self.page.today()))
            case view.Skip():
                self.store(solving.skipped(self.page.today()))
                self._tell_result(t("Skipped. The code: {code}.", code=code_name(self._code)))
            case AskNudge():
                self.store(solving.nudged())
            case CloseNudge():
                self.store(replace(solving, wrong=None))
        self.board.act(action)

    def _submit(self, answered: Solving) -> None:
        self.board.coach.close()
        self.store(answered)
        if against := objection(answered):
            self.board.input.refuse(against.spoken, written=False)
        else:
            self._tell_result(t("Solved."))
            self.page.cue("win")
            self.page.platform.keep_storage()

    def _tell_result(self, news: str) -> None:
        self.page.say(sentences(news, self.edges(self._open).verdict))

    def _afterwards(self, solving: Solving, action: Action) -> None:
        match action:
            case view.NextPuzzle():
                self.onward()
            case OpenWalk() | FindSteps() if not self._walk:
                self._finder.on = isinstance(action, FindSteps)
                self._explaining.work(
                    solution(solving.puzzle.board, solving.puzzle.clues),
                    lambda steps: self._start_walk(solving, steps),
                )
            case FindSteps(on):
                self._finder.on = on
            case WalkBy() | Trace() if self._walk:
                self._walk_to(self._walk.after(action))
            case CloseWalk():
                self._walk = None
            case _ if self._walk:
                self._finder.act(action, self._walk, solving)

    def _start_walk(self, asked: Solving, steps: tuple[Step, ...] | None) -> None:
        if self.solving != asked:
            return
        if steps:
            self._walk_to(Walk.through(steps, asked.puzzle.clues))
        else:
            self.page.toast(t("The coach cannot explain this puzzle in steps."))

    def _walk_to(self, walk: Walk) -> None:
        self._walk = walk
        self._finder.arrive(walk)

    def shared_text(self, solving: Solving) -> str:
        invitation = t("One code fits these rows. Can you find it?")
        address = f"{self.page.platform.address}#/puzzles/{solving.puzzle.token}"
        return f"{invitation}\n{address}"

    # What the board borrows.

    @property
    def _open(self) -> Solving:
        assert self.solving
        return self.solving

    def _position(self) -> Position:
        solving = self._open
        return Position(solving.puzzle.board, solving.puzzle.clues, solving.draft, solving.notes)

    def _keep(self, position: Position) -> None:
        self.store(replace(self._open, draft=position.draft, notes=position.notes))

    # Storage.

    def saved(self) -> Solving | None:
        return self.page.device.read(self._document)

    def store(self, solving: Solving) -> None:
        before = self.solving
        self.show(solving)
        save_solving(self.page.device, self._document, solving)
        if solving.counted and not (before and before.counted):
            self.counted(solving)
            if solving.missed and self.trains:
                drill = Drill.missed(solving.text, "puzzle", self.page.now(), self.page.today())
                add_drills(self.page.device, [drill])

    def show(self, solving: Solving) -> None:
        if not self.solving or self.solving.text != solving.text:
            space = space_of(solving.puzzle.board)
            self._code = space.nth(space.fitting(solving.puzzle.clues), 0)
            self.board.start_afresh()
            self._walk, self._finder = None, Finder(self.page)
        self.solving = solving

    def storage_changed(self) -> None:
        if (saved := self.saved()) and self.follows(saved):
            self.show(saved)

    def visibility_changed(self, visible: bool) -> None:
        if visible:
            self.storage_changed()
