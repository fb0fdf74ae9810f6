"""Nudge, for any board with rows and notes. Each tap gives a little more."""

from htpy import Element

from game.jobs import Job
from game.late import late
from game.ui.app.errand import Errand
from game.ui.board.board import Board, Coach, Position, Remark
from game.ui.coach.actions import AskNudge, CloseNudge, NextStep, Trace, WalkBy
from game.ui.kit.actions import Action
from game.ui.kit.controls import press
from game.words import t

with late():
    from game.ui.coach import cards


def nudge_button(**attributes: str) -> Element:
    return press(t("Nudge"), AskNudge(), "solver", **attributes)


class Nudger(Coach):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._asked: Position | None = None
        self._talk: cards.Talk | None = None
        self._typing = self._thinking = False
        self._errand = Errand(board.page)

    def remark(self) -> Remark | None:
        if not self._talk:
            return None
        remark = cards.card(self._talk, self.board.position()).remark
        return Remark(remark.panel, {}) if self._typing else remark

    def act(self, action: Action) -> None:
        self.follow()
        match action:
            case CloseNudge():
                self.close()
            case _ if self._thinking:
                pass
            case AskNudge():
                self._tap()
            case NextStep() if self._talk and self._talk.walk:
                self._carry_out(self._talk)
                self._ask(told=True)
            case Trace() if self._talk:
                self._work(self._talk.traced(action))

    def follow(self) -> None:
        """What was said of other rows goes. What was said of other notes is thought over."""
        now = self.board.position()
        if not self._asked:
            return
        if self._asked.clues != now.clues:
            self.close()
        elif self._asked.notes != now.notes:
            self._asked = now
            if self._thinking or not (self._talk and self._talk.holds(now.notes)):
                self._talk = None
                self._ask()

    def make_way(self) -> None:
        """On a small screen, lit rows stay in sight at the cost of the draft."""
        self._typing = True

    def close(self) -> None:
        self._errand.stop()
        self._asked, self._talk, self._thinking = None, None, False

    def _tap(self) -> None:
        talk, now = self._talk, self.board.position()
        self.board.pencil.put_down()
        if not talk or talk.done or not talk.offers:
            self._ask()
        elif talk.walk and not talk.walk.at_end:
            self._show(talk._replace(walk=talk.walk.after(WalkBy(1))))
        elif not talk.walk and talk.told(now).walk:
            self._show(talk.told(now))
        else:
            self._carry_out(talk)
            self._show(talk._replace(done=not talk.code))

    def _carry_out(self, talk: "cards.Talk") -> None:
        now = self.board.position()
        self._asked = now._replace(notes=talk.noted(now.notes))
        self.board.write(self._asked.notes)
        if talk.code:
            self.board.fill(talk.code)

    def _ask(self, *, told: bool = False) -> None:
        self._asked = self.board.position()
        self._work(cards.talk_at(self._asked, told=told))

    def _work(self, job: "Job[cards.Talk | None]") -> None:
        self._thinking = True
        self._errand.work(job, self._show)

    def _show(self, talk: "cards.Talk | None") -> None:
        self._typing = self._thinking = False
        if not talk:
            self.board.page.toast(
                t("That note is your own. It is true, but no short step shows it.")
            )
            return
        self._talk = talk
        self.board.page.say(cards.card(talk, self.board.position()).spoken)
