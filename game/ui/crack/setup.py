"""`crack/BOARD` chooses how the computer will crack a code, and `crack/BOARD/MODE` does it."""

from htpy import Node

from game.rules import Difficulty
from game.rules.cracking import Cracking
from game.saves.cracking import CRACK, CRACKINGS, HELPER, board_named, custom_name
from game.ui.analysis.screen import AnalysisScreen
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.crack.board import CrackBoard
from game.ui.crack.setup_view import MODES, TITLE, ChooseCrackBoard, crack_setup
from game.ui.kit.actions import Action
from game.ui.solo.custom_view import ChooseShape


def open_screen(page: Page, name: str = "standard", *rest: str) -> Screen | None:
    if (difficulty := board_named(name)) is None:
        return None
    match rest:
        case [("think" | "watch") as mode]:
            return CrackBoard(page, name, difficulty, mode)
        case ["helper"]:
            return AnalysisScreen(page, Cracking(difficulty), CRACKINGS / f"{name}/{HELPER}")
    return None if rest else CrackSetup(page, name, difficulty)


class CrackSetup(Screen):
    def __init__(self, page: Page, name: str, difficulty: Difficulty) -> None:
        super().__init__(page)
        self.name, self.difficulty = name, difficulty

    def title(self) -> str:
        return TITLE()

    def view(self) -> Node:
        routes = {mode: f"{CRACK}{self.name}/{mode}" for mode in MODES}
        rows = {mode: self._unfinished_rows(mode) for mode in MODES}
        return crack_setup(self.name, self.difficulty, routes, rows)

    def act(self, action: Action) -> None:
        match action:
            case ChooseCrackBoard(name):
                self._choose(name)
            case ChooseShape(shape):
                self._choose(custom_name(shape))

    def _choose(self, name: str) -> None:
        if difficulty := board_named(name):
            self.name, self.difficulty = name, difficulty
            self.page.rename(CRACK + name)

    def _unfinished_rows(self, mode: str) -> int:
        saved = self.page.device.read(CRACKINGS / f"{self.name}/{mode}")
        return len(saved.clues) if saved and not saved.cracked_in else 0
