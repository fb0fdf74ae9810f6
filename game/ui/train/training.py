"""The training page: the drills that are due, skill as it stands, and practice by choice."""

from htpy import Node

from game.jobs import Job
from game.saves.training.drills import load_drills, load_tallies
from game.saves.training.games import latest_form
from game.ui.app.page import Page
from game.ui.app.platform import Cancel
from game.ui.app.screen import Screen
from game.ui.kit.actions import Action
from game.ui.loop.grading import Grader
from game.ui.train import training_view as view
from game.ui.train.training_view import Figures
from game.words import t


class Training(Screen):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._figures: Figures | None = None
        self._tier = 1
        self._cancel: Cancel = lambda: None
        self._look()
        Grader(page, self._look).start()

    def title(self) -> str:
        return t("Training")

    def view(self) -> Node:
        drills = load_drills(self.page.device)
        return view.training(drills, self.page.today(), self._figures, self._tier)

    def act(self, action: Action) -> None:
        if isinstance(action, view.PickLevel):
            self._tier = action.tier

    def bookmark(self) -> object:
        return self._tier

    def returned(self, bookmark: object) -> None:
        if isinstance(bookmark, int):
            self._tier = bookmark

    def storage_changed(self) -> None:
        self._look()

    def _look(self) -> None:
        self._cancel()
        self._cancel = self.page.work(self._counting(), self._show)

    def _counting(self) -> Job[Figures]:
        device = self.page.device
        return Figures((yield from load_tallies(device)), (yield from latest_form(device)))

    def _show(self, figures: Figures) -> None:
        self._figures = figures
