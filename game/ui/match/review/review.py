"""A match's review, as a part of any screen that has a finished match."""

from collections.abc import Sequence

from htpy import Node

from game.league.result import RoundSummary
from game.rules.feedback import Level
from game.rules.match import Moves, Round, Seat
from game.solver.grading.match import ReviewedRounds, key_moment, review_match
from game.ui.app.page import Page
from game.ui.kit.actions import Action
from game.ui.kit.controls import loading
from game.ui.match.review.view import ShowRound, review_content


class MatchReview:
    def __init__(
        self,
        page: Page,
        rounds: Sequence[RoundSummary],
        moves: Moves,
        level: Level,
        you: Seat | None,
    ) -> None:
        """`you` is None in Pass & Play."""
        self._rounds = [
            Round(round.code, rows)
            for round, rows in zip(rounds, moves, strict=False)
            if round.code and rows
        ]
        self._level, self._shown = level, 0
        self._review: ReviewedRounds | None = None
        page.work(review_match(self._rounds, level, you), self._arrived)

    def content(self, players: Sequence[Node]) -> Node:
        if self._review is None:
            return loading()
        return review_content(self._rounds, self._review, self._shown, self._level, players)

    def act(self, action: Action) -> None:
        if isinstance(action, ShowRound) and action.index in range(len(self._rounds)):
            self._shown = action.index

    def _arrived(self, review: ReviewedRounds) -> None:
        self._review = review
        self._shown, _ = key_moment(review) or (0, 0)
