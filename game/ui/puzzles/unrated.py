"""Today's puzzle, and one from a link or a review. Neither moves the rating."""

import re
from dataclasses import replace

from htpy import Node

from game.rules import Refused
from game.rules.challenge import NewerLink
from game.rules.puzzle import Puzzle
from game.rules.puzzle_rating import Progress
from game.rules.solving import Solving
from game.saves.puzzles import LINKED, RATED, TODAYS, load_progress, record
from game.solver.puzzles.today import WEEK_TIERS, puzzle_on
from game.solver.sets.space import CodeSet, space_of
from game.ui.app.page import Page
from game.ui.app.refusals import why_refused
from game.ui.app.screen import Fixed, Screen
from game.ui.app.shell import Update
from game.ui.kit.controls import dead_end, link, press
from game.ui.puzzles.board import PuzzleScreen
from game.ui.puzzles.board_view import Edges, plain_badge
from game.ui.puzzles.rated import RatedPuzzle
from game.words import t, tn, written_date

# Chat apps take what follows a link for part of it.
AFTER_TOKEN = re.compile(r"-*([^\w-].*)?$", re.ASCII | re.DOTALL)


class UnratedPuzzle(PuzzleScreen):
    def restore(self, puzzle: Puzzle) -> None:
        saved = self.saved()
        self.show(saved if saved and saved.text == puzzle.text else Solving.new(puzzle))


class TodaysPuzzle(UnratedPuzzle):
    """Midnight never swaps a puzzle that is on screen."""

    def __init__(self, page: Page) -> None:
        super().__init__(page, TODAYS)
        self._day = page.today()
        self.restore(puzzle_on(self._day))
        page.work(load_progress(page.device), self._recall)

    def title(self) -> str:
        return t("Today’s puzzle")

    def edges(self, solving: Solving) -> Edges:
        tier = WEEK_TIERS[self._day.weekday()]
        return Edges(
            badge=plain_badge(written_date(self._day, "short")),
            stakes=t("Not rated. Today’s difficulty is {tier} of 5.", tier=tier),
            verdict=_verdict(solving),
            note=t("Everyone gets the same one. It is easy on Monday, and hardest at the weekend."),
            onward=t("Rated puzzles"),
        )

    def counted(self, solving: Solving) -> None:
        record(self.page.device, solving, self.page.now())

    def _recall(self, progress: Progress) -> None:
        """A result outlasts its board: it came in a backup, or another day's took the key."""
        solving = self._open
        if (result := progress.results.get(solving.text)) and not solving.counted:
            self.show(replace(solving, ending="solved") if result.solved else solving.nudged())
            self.store(self._open)


class LinkedPuzzle(UnratedPuzzle):
    def __init__(self, page: Page, puzzle: Puzzle) -> None:
        super().__init__(page, LINKED)
        self._puzzle, self._fault = puzzle, ""
        page.work(space_of(puzzle.board).narrowing(puzzle.clues), self._checked)

    def title(self) -> str:
        return t("Puzzle")

    def view(self) -> Node:
        return _no_puzzle(self._fault) if self._fault else super().view()

    def edges(self, solving: Solving) -> Edges:
        return Edges(
            badge=plain_badge(t("Not rated")),
            stakes=t("This one is not rated, so Nudge costs nothing."),
            verdict=_verdict(solving),
            note=t("A puzzle from a link or a review does not change your rating."),
            onward=t("Rated puzzles"),
        )

    def _checked(self, fitting: CodeSet) -> None:
        codes = fitting.bit_count()
        if not codes:
            self._fault = t("No code fits the rows in this link, so it is not a puzzle.")
        elif codes > 1:
            self._fault = tn(
                "{count} code fits the rows in this link. A puzzle has only one.",
                "{count} codes fit the rows in this link. A puzzle has only one.",
                codes,
            )
        else:
            self.restore(self._puzzle)


def _verdict(solving: Solving) -> str:
    return "" if solving.missed else t("Right at the first try, with no help.")


def _no_puzzle(reason: str, *, newer: bool = False) -> Node:
    onward = (
        press(t("Update"), Update(), "primary")
        if newer
        else link(t("Rated puzzles"), "puzzles", "primary")
    )
    return dead_end(t("Puzzle"), reason, onward)


def open_link(page: Page, token: str) -> Screen:
    try:
        puzzle = Puzzle.read(AFTER_TOKEN.sub("", token[:300], count=1))
    except Refused as refusal:
        newer = isinstance(refusal, NewerLink)
        return Fixed(page, t("Puzzle"), _no_puzzle(why_refused(refusal), newer=newer))
    # A player's own link is no way around their first answer.
    rated = page.device.read(RATED)
    if rated and rated.text == puzzle.text and not rated.counted:
        page.rename("puzzles")
        return RatedPuzzle(page)
    if puzzle == puzzle_on(page.today()):
        return TodaysPuzzle(page)
    return LinkedPuzzle(page, puzzle)
