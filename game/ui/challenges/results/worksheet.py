"""A challenge's puzzles on paper, with the answers on a page of their own."""

from collections.abc import Sequence

from htpy import Node, div

from game.jobs import Job
from game.rules.puzzle import Puzzle
from game.saves.challenges.items import note_seen
from game.solver.reasoner import Step, solution
from game.ui.app.screen import Screen
from game.ui.challenges.opened import OpenChallenge
from game.ui.challenges.results import worksheet_view as view
from game.ui.challenges.sending import address_of
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, dock, frame, loading, press, switch
from game.words import t


class Print(Action): ...


class WithAnswers(Action):
    wanted: bool


class Worksheet(Screen):
    """The answers are for its sender, and for whoever has finished it."""

    def __init__(self, opened: OpenChallenge) -> None:
        super().__init__(opened.page)
        self._opened, items = opened, opened.challenge.items
        self._puzzles = {n: item for n, item in enumerate(items) if isinstance(item, Puzzle)}
        self._sheet = view.sheet(
            opened.challenge, self._puzzles, address_of(self.page, opened.link())
        )
        self._offered = all(map(opened.may_see, self._puzzles))
        self._wanted = False
        self._answers: Node = None
        self.act(WithAnswers(self._offered))

    def title(self) -> str:
        return t("Worksheet")

    def view(self) -> Node:
        wanted = self._wanted
        answers = switch(
            t("With the answers"), t("On a page of their own"), wanted, WithAnswers(not wanted)
        )
        return frame(
            bar(self.title(), back=self._opened.route("table")),
            [self._sheet, wanted and (self._answers or loading())],
            dock(
                div(".buttons")[
                    self._offered and answers,
                    press(t("Print"), Print(), "primary", disabled=wanted and not self._answers),
                ]
            ),
            kind="wide worksheet",
        )

    def act(self, action: Action) -> None:
        if isinstance(action, Print):
            self.page.platform.print()
        elif isinstance(action, WithAnswers):
            self._wanted = action.wanted
            if action.wanted and not self._answers:
                self.page.work(self._solving())

    def _solving(self) -> Job[None]:
        solutions: dict[int, Sequence[Step] | None] = {}
        for n, puzzle in self._puzzles.items():
            note_seen(self.page.device, puzzle)
            solutions[n] = yield from solution(puzzle.board, puzzle.clues)
        self._answers = view.answers(self._opened.challenge, self._puzzles, solutions)
