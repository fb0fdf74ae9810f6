"""`crack/BOARD` chooses how the computer will crack a code, and `crack/BOARD/MODE` does it."""

from itertools import product

from htpy import Node

from game.rules import DIFFICULTIES, Difficulty
from game.rules.difficulty import GUESSES, SLOTS, SYMBOLS
from game.saves.cracking import CRACK, load_cracking
from game.screens.crack_board import CrackBoard
from game.screens.page import Page
from game.screens.screen import Screen
from game.views.actions import Action
from game.views.crack_setup import MODES, TITLE, ChooseBoard, crack_setup, custom_name


def _difficulty(name: str) -> Difficulty | None:
    """A custom board with the shape of a difficulty is that difficulty, and so gets its book."""
    for shape in product(SLOTS, SYMBOLS, (True, False)):
        if name == custom_name(*shape) and (shape[2] or shape[1] >= shape[0]):
            alike = (d for d in DIFFICULTIES.values() if (d.slots, d.symbols, d.repeats) == shape)
            return next(alike, Difficulty(*shape, guesses=GUESSES[-1]))
    return DIFFICULTIES.get(name)


def open_screen(page: Page, name: str = "standard", *rest: str) -> Screen | None:
    if (difficulty := _difficulty(name)) is None:
        return None
    if not rest:
        return Setup(page, name, difficulty)
    boards = (CrackBoard(page, name, difficulty, mode) for mode in MODES if rest == (mode,))
    return next(boards, None)


class Setup(Screen):
    def __init__(self, page: Page, name: str, difficulty: Difficulty) -> None:
        super().__init__(page)
        self.name, self.difficulty = name, difficulty

    def title(self) -> str:
        return TITLE

    def view(self) -> Node:
        routes = {mode: f"{CRACK}{self.name}/{mode}" for mode in MODES}
        rows = {mode: self._unfinished_rows(route) for mode, route in routes.items()}
        return crack_setup(self.name, self.difficulty, routes, rows)

    def act(self, action: Action) -> None:
        if isinstance(action, ChooseBoard) and (difficulty := _difficulty(action.name)):
            self.name, self.difficulty = action.name, difficulty
            self.page.rename(CRACK + action.name)

    def _unfinished_rows(self, key: str) -> int:
        saved = load_cracking(self.page.device, key, self.difficulty)
        return 0 if saved.cracked_in else len(saved.clues)
