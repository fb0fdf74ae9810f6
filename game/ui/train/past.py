"""Every puzzle that the player has answered."""

from collections.abc import Sequence
from contextlib import suppress

from htpy import Node, span

from game.jobs import Job
from game.rules.puzzle import Puzzle
from game.rules.puzzle_rating import PuzzleResult
from game.saves.previews import board_name
from game.saves.puzzles import load_progress
from game.ui.kit.controls import card, empty, link
from game.ui.train.listing import Listing
from game.words import facts, t, written_date


class PastPuzzles(Listing[PuzzleResult]):
    def title(self) -> str:
        return t("Past puzzles")

    def items(self) -> Job[Sequence[PuzzleResult]]:
        return [*reversed((yield from load_progress(self.page.device)).results.values())]

    def line(self, item: PuzzleResult) -> Node:
        with suppress(ValueError):
            puzzle = Puzzle.parse(item.puzzle)
            rating = (
                t("Rating {rating}", rating=str(item.rating)) if item.rating else t("Not rated")
            )
            return card(
                f"puzzles/{puzzle.token}",
                written_date(self.page.platform.date_at(item.at)),
                facts(board_name(puzzle.board), rating),
                span(".badge")[t("Solved")] if item.solved else span(".badge.caution")[t("Missed")],
            )
        return None

    def nothing(self) -> Node:
        return empty(
            t("Puzzles that you answer are listed here."),
            link(t("Rated puzzles"), "puzzles", "primary"),
        )
