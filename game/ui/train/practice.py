"""Unrated puzzles, one after another, of a technique or of a tier and a board."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.jobs import Job
from game.rules import DIFFICULTIES
from game.rules.puzzle_rating import Tactic
from game.rules.seeds import new_seed
from game.rules.solving import Solving
from game.saves.previews import difficulty_name
from game.saves.puzzles import PRACTISED, record
from game.solver.puzzles.by_tactic import make_needing
from game.solver.puzzles.maker import make
from game.solver.puzzles.tiers import TIERS, Graded
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.puzzles.board import PuzzleScreen
from game.ui.puzzles.board_view import Edges
from game.ui.puzzles.records_view import TACTIC_NAMES
from game.ui.solo.board_view import challenge_button
from game.words import facts, t


class PracticePuzzle(PuzzleScreen):
    def __init__(
        self, page: Page, choice: str, name: str, maker: Callable[[str], Job[Graded]]
    ) -> None:
        super().__init__(page, PRACTISED / choice)
        self._name, self._maker = name, maker
        if saved := self.saved():
            self.show(saved)
        else:
            self.onward()

    def title(self) -> str:
        return self._name

    def edges(self, solving: Solving) -> Edges:
        return Edges(
            stakes=t("Not rated. If you miss it, it comes back as a drill."),
            verdict="" if solving.missed else t("Right at the first try, with no help."),
            onward=t("Next puzzle"),
            passing_on=challenge_button(self._document.key),
        )

    def follows(self, saved: Solving) -> bool:
        return self.solving is not None

    def counted(self, solving: Solving) -> None:
        record(self.page.device, solving, self.page.now())

    def onward(self) -> None:
        self.solving = None
        self.page.work(self._maker(new_seed(self.page.random)), self._deal)

    def _deal(self, made: Graded) -> None:
        self.store(replace(made.dealt(), rating=0))


def open_tactic(page: Page, letter: str) -> Screen | None:
    tactic = next((tactic for tactic in Tactic if tactic.value == letter), None)
    return tactic and PracticePuzzle(
        page, letter, TACTIC_NAMES[tactic](), partial(make_needing, tactic)
    )


def open_tier(page: Page, tier: str, board: str) -> Screen | None:
    if tier not in map(str, TIERS) or board not in TIERS[int(tier)].boards:
        return None
    name = facts(t("Tier {tier}", tier=tier), difficulty_name(board))
    return PracticePuzzle(
        page, f"{tier}-{board}", name, partial(make, DIFFICULTIES[board], int(tier))
    )
