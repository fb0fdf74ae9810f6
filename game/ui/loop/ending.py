"""The end of a game: it is kept, graded, and its worst mistake is offered again."""

from htpy import Node, p

from game.rules.puzzle import Puzzle
from game.rules.solo import Game
from game.saves.training.games import keep_game
from game.ui.app.page import Page
from game.ui.loop.grading import Grader
from game.ui.loop.onward import best_next, offer, to_again
from game.words import t


class GameEnd:
    def __init__(self, page: Page, route: str, game: Game) -> None:
        self._page, self._route, self._game = page, route, game
        self._kept = keep_game(page.device, route, game)
        self._grader = Grader(page, self._look)
        self._grader.start()

    def close(self) -> None:
        self._grader.stop()

    def offer(self) -> Node:
        """Its room is kept while the game is graded, so that no row is pushed out of sight."""
        kept = self._kept
        if kept is None:
            return None
        if kept.awaits_grading:
            return p(".onward-offer.waiting")[t("Checking your guesses…")]
        if kept.mistakes:
            row = max(kept.mistakes, key=kept.costs.__getitem__)
            return offer(to_again(Puzzle.parse(kept.up_to(row))))
        return None if kept.kind == "challenge" else offer(best_next(self._page))

    def _look(self) -> None:
        self._kept = keep_game(self._page.device, self._route, self._game)
