"""Nudge, for any board with rows and notes. Each tap gives a little more.

The reasoner and its words are imported by the job, so that a board starts before they have arrived.
"""

from typing import TYPE_CHECKING

from htpy import Element

from game.jobs import Job
from game.ui.app.platform import Cancel
from game.ui.board.board import Board, Coach, Position, Remark
from game.ui.coach.actions import CloseNudge, Nudge
from game.ui.kit.actions import Action
from game.ui.kit.controls import press
from game.words import t

if TYPE_CHECKING:
    from game.ui.coach.cards import Card


def nudge_button(**attributes: str) -> Element:
    return press(t("Nudge"), Nudge(), "solver", **attributes)


class Nudger(Coach):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._asked: Position | None = None
        self._cards: list[Card] = []  # the one on screen, then those to come
        self._stop_work: Cancel = lambda: None

    def remark(self) -> Remark | None:
        return Remark(self._cards[0].panel, self._cards[0].lights) if self._cards else None

    def act(self, action: Action) -> None:
        if isinstance(action, Nudge):
            self._tap()
        elif isinstance(action, CloseNudge):
            self.close()

    def follow(self) -> None:
        """What was said of other rows no longer holds."""
        if self._asked and self._asked.clues != self.board.position().clues:
            self.close()

    def make_way(self) -> None:
        """On a small screen, lit rows stay in sight at the cost of the draft."""
        if self._cards:
            self._cards[0] = self._cards[0]._replace(lights={})

    def close(self) -> None:
        self._stop_work()
        self._asked, self._cards = None, []

    def _tap(self) -> None:
        self.follow()
        if len(self._cards) < 2:
            self._ask()
            return
        card = self._cards[1]
        if card.mark:
            self.board.write(card.mark(self.board.position().notes))
        if card.code:
            self.board.fill(card.code)
        self._show(self._cards[1:])

    def _ask(self) -> None:
        self._stop_work()
        self._asked = self.board.position()
        self._stop_work = self.board.page.work(_cards_at(self._asked), self._show)

    def _show(self, cards: "list[Card]") -> None:
        self._cards = cards
        self.board.page.say(cards[0].spoken)


def _cards_at(position: Position) -> "Job[list[Card]]":
    from game.solver.reasoner import nudge
    from game.ui.coach.cards import cards_for

    found = yield from nudge(position.difficulty, position.clues, position.notes)
    return cards_for(found, position.clues)
