"""`crack/BOARD` chooses how the computer will crack a code, and `crack/BOARD/MODE` does it."""

from collections.abc import Mapping

from htpy import Element, Node, div, p, span

from game.rules import DIFFICULTIES, Difficulty
from game.rules.cracking import Cracking
from game.saves.cracking import CRACK, CRACKINGS, HELPER, board_named, custom_name
from game.saves.previews import difficulty_name
from game.ui.analysis.screen import AnalysisScreen
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.crack.board import CrackBoard
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, card, choice, frame, group
from game.ui.kit.icons import icon
from game.ui.kit.words import sentences
from game.ui.solo.custom_view import ChooseShape, shape_choices
from game.words import Phrase, facts, t, tn

TITLE = Phrase("Crack mine")
MODES: dict[str, tuple[Phrase, Phrase]] = {
    "think": (Phrase("Think of a code"), Phrase("You score each of its guesses.")),
    "watch": (Phrase("Enter it and watch"), Phrase("The computer sees only the answers.")),
    HELPER: (
        Phrase("Help with a real board"),
        Phrase("Type in its rows. See what fits, and what to play."),
    ),
}


class ChooseCrackBoard(Action):
    name: str


def crack_setup(
    name: str, shape: Difficulty, routes: Mapping[str, str], rows: Mapping[str, int]
) -> Element:
    """`rows` is how far each unfinished board has got."""
    custom = name not in DIFFICULTIES
    boards = [
        (difficulty_name(known), ChooseCrackBoard(known), known == name) for known in DIFFICULTIES
    ]
    own = ChooseCrackBoard(custom_name(shape))
    sizes = {"slots": shape.slots, "symbols": shape.symbols, "codes": shape.size}
    size = (
        t("{slots} slots, {symbols} symbols, repeats allowed: {codes} codes.", **sizes)
        if shape.repeats
        else t("{slots} slots, {symbols} symbols, no repeats: {codes} codes.", **sizes)
    )
    knuth = t("Five guesses are always enough.") if shape == DIFFICULTIES["standard"] else None
    return frame(
        bar(TITLE()),
        [
            p[t("You choose the code, and the computer cracks it.")],
            div(".stack.crack-boards")[
                choice(t("Board"), [*boards, (difficulty_name("custom"), own, custom)]),
                custom and div(".stack.custom")[shape_choices(shape)],
                p(".caption")[sentences(size, knuth)],
            ],
            group(
                t("Ways to play"),
                div(".cards")[
                    (
                        card(routes[mode], title(), _detail(detail(), rows[mode]), icon("next"))
                        for mode, (title, detail) in MODES.items()
                    ),
                ],
                p(".caption")[t("Nothing here counts toward your records.")],
            ),
        ],
    )


def _detail(text: str, rows: int) -> Node:
    return (
        span(".resume")[facts(t("Resume"), tn("{count} row", "{count} rows", rows))]
        if rows
        else text
    )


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
