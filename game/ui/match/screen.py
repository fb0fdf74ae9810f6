"""A match as one seat sees it: the board, Round Result and Results.

A screen that leads to matches extends this one. It shows its own view while `seen` is None, has
its link call `receive`, answers `PlayAgain`, and passes on the actions that it does not know.
"""

from collections.abc import Callable

from htpy import Node, div

from game.host.match.messages import Guess, Proceed, SeatView, Waiting
from game.host.notice import Error
from game.rules import Refused
from game.rules.draft import Draft
from game.rules.match import SHAPES, Seat
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.board.row_input import KEYS, Edit, RowInput
from game.ui.board.rows import Put, Submit
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, dock, frame, loading, press
from game.ui.match.board.announcements import announcements, skipped_seat
from game.ui.match.board.view import (
    AskResign,
    ConfirmResign,
    KeepPlaying,
    MatchInPlay,
    MoveOn,
    board,
)
from game.ui.match.countdown import Countdown
from game.ui.match.kinds import match_kind
from game.ui.match.link import ELSEWHERE, MatchLink
from game.ui.match.memory import recall_draft, recall_results, remember_draft, remember_results
from game.ui.match.results_view import CloseReview, OpenReview, onward_buttons, results
from game.ui.match.review.review import MatchReview
from game.ui.match.review.view import player_label
from game.ui.match.words import called, match_title
from game.ui.net.notices import worded
from game.words import t


class MatchScreen(Screen):
    back = ""  # the route that Back leads to

    def __init__(self, page: Page, link: MatchLink) -> None:
        super().__init__(page)
        self.link = link
        self.seen: SeatView | None = None
        self._sent: Guess | None = None
        self._ran_out: Seat | None = None
        self._input = RowInput(page.say, page.cue, name_of=str)
        self._after_resigning: Callable[[], None] | None = None  # set while the question is open
        self._countdown = Countdown(page, self._warn_of_time)
        self._review: MatchReview | None = None  # while it is open, in place of Results
        if page.starting and (shown := recall_results(page)):
            self.seen = shown.seen
            self._show_review(shown.reviewing)

    def receive(self, message: SeatView | Waiting | Error) -> None:
        match message:
            case SeatView():
                self._show(message)
            case Error(code=code) if code == ELSEWHERE:
                self.put_away()
                self.page.toast(worded(message))
            case Error():
                self._take_back()
                self._input.refuse(worded(message))

    def put_away(self) -> None:
        """Takes the match off the screen."""
        self.seen = self._sent = self._after_resigning = self.link.draft = None
        self._show_review(False)
        self._countdown.stop()

    def badge(self) -> Node:
        """What stands beside the board's title."""
        return None

    def onward(self, seen: SeatView) -> Node:
        """The buttons under Results, and under the board once the player has resigned."""
        return onward_buttons(seen)

    def ask_to_resign(self, then: Callable[[], None]) -> bool:
        """Whether there is a match to lose. If so, `then` follows the player's resignation."""
        if self.seen and self.seen.playing:
            self._after_resigning = then
            return True
        return False

    def title(self) -> str:
        if self.seen and self.seen.your_turn and match_kind(self.seen.terms).cues:
            return t("Your turn")
        return match_title(self.seen) if self.seen else ""

    def keeps_awake(self) -> bool:
        return bool(self.seen and self.seen.playing and self.seen.terms.turn_seconds)

    def view(self) -> Node:
        if not (seen := self.seen):
            return loading()
        if self._review:
            players = [
                player_label(called(seen, n), seat.name, simulated=seat.simulated)
                for n, seat in enumerate(seen.seats)
            ]
            return frame(
                bar(t("Review"), back=self.back),
                self._review.content(players),
                dock(div(".buttons")[press(t("Back to results"), CloseReview())]),
                kind="match-review",
                stage="review",
            )
        if seen.verdict:
            return results(seen, seen.verdict, self.back, self.link.banner(), self.onward(seen))
        play = MatchInPlay(
            seen=seen,
            age=self._countdown.age,
            draft=self._draft,
            sent=self._sent.digits if self._sent else None,
            message=self._input.message,
            ran_out=self._ran_out,
            resigning=self._after_resigning is not None,
            newest_first=self.page.settings.newest_first,
            sound=self.page.settings.sound,
            doubt=self.link.doubt(),
        )
        onward = None if seen.playing else self.onward(seen)
        return board(play, self.back, self.link.banner(), onward, self.badge())

    def key(self, key: str) -> Action | None:
        if not self.seen or not self.seen.playing:
            return None
        kind = match_kind(self.seen.terms)
        if self.seen.phase == "round_result":
            return MoveOn() if key == "Enter" and kind.self_paced else None
        if key == "s" and kind.skips_waits:
            return MoveOn()
        return Put(int(key)) if key.isdecimal() else KEYS.get(key)

    def act(self, action: Action) -> None:
        if not (seen := self.seen):
            return
        self._input.clear()
        match action:
            case OpenReview() | CloseReview():
                self._show_review(isinstance(action, OpenReview))
            case _ if self._review:
                self._review.act(action)
            case MoveOn():
                self.link.send(Proceed(seen.match))
            case AskResign():
                self.ask_to_resign(then=lambda: None)
            case KeepPlaying():
                self._after_resigning = None
            case ConfirmResign(seat) if then := self._after_resigning:
                self._after_resigning = None
                self.link.resign(seen.match, seat)
                then()
            case _:
                with self._input.attempt():
                    self._type(seen, action)

    def may_leave(self, leave: Callable[[], None]) -> bool:
        onward = self.page.route in self.page.platform.trail()[-1:]
        if self._review and not onward:
            self._show_review(False)  # Back leads to Results
            return False
        asks = self.seen and match_kind(self.seen.terms).leaving_asks
        return not (asks and self.ask_to_resign(then=leave))

    def bookmark(self) -> SeatView | None:
        return self.seen if self.seen and self.seen.verdict else None

    def returned(self, bookmark: object) -> None:
        if isinstance(bookmark, SeatView):
            self.seen = bookmark
            self._show_review(False)

    def left(self) -> None:
        self.link.close()
        self.put_away()

    def visibility_changed(self, visible: bool) -> None:
        self.link.visibility_changed(visible)

    def storage_changed(self) -> None:
        self.link.storage_changed()

    def came_online(self) -> None:
        self.link.came_online()

    @property
    def _draft(self) -> Draft:
        assert self.seen
        draft, digits = self.link.draft, self.seen.terms.digits
        return draft if draft and len(draft.slots) == digits else Draft.empty(digits)

    def _type(self, seen: SeatView, action: Action) -> None:
        draft = self._draft
        if isinstance(action, Edit):
            self.link.draft = self._input.edit(draft, action, SHAPES[seen.terms.digits])
            remember_draft(self.page, seen, self.link.draft)
        elif isinstance(action, Submit):
            # Whoever sees a row's tiles would learn nothing from sending it again.
            digits = draft.new_code((n, r.digits) for n, r in enumerate(seen.rows) if r.feedback)
            if not seen.your_turn or self._sent:
                raise Refused(t("Not your turn yet. Your row will wait."))
            self._sent, self.link.draft = Guess(seen.match, seen.turn, digits), None
            self.link.send(self._sent)

    def _show(self, seen: SeatView) -> None:
        before = self.seen if self.seen and self.seen.match == seen.match else None
        if self.seen and (not before or len(before.rounds) != len(seen.rounds)):
            self._sent = self.link.draft = None  # they were meant for another code
        self.seen = seen
        if not before:
            self.link.draft = recall_draft(self.page, seen) or self.link.draft
        if not before or not self._review:
            self._show_review(False)
        if not before or before.turn != seen.turn:
            self._input.clear()
        if not seen.playing:
            self._after_resigning = None
        self._note_time_out(before, seen)
        if spoken := announcements(before, seen):
            self.page.say(spoken)
        new_turn = not before or (before.turn, before.phase) != (seen.turn, seen.phase)
        if seen.your_turn and new_turn and match_kind(seen.terms).cues:
            self.page.cue()
        elif before:
            self._sound(before, seen)
        self._countdown.set(seen.seconds_left, paused=seen.paused)
        self._follow_up(seen)

    def _show_review(self, shown: bool) -> None:
        """Or else whatever `seen` is. Either way a reload comes back to it."""
        seen, self._review = self.seen, None
        if shown and seen and seen.verdict:
            you = None if match_kind(seen.terms).shared_screen else seen.you
            self._review = MatchReview(self.page, seen.rounds, seen.moves, seen.terms.level, you)
        remember_results(self.page, seen, reviewing=bool(self._review))

    def _sound(self, before: SeatView, seen: SeatView) -> None:
        shared = match_kind(seen.terms).shared_screen
        if seen.verdict and not before.verdict:
            self.page.cue("win" if shared or seen.verdict.outcome == "won" else "loss")
        elif len(seen.rows) > len(before.rows) and seen.rows[-1].feedback:
            self.page.cue("markers" if seen.rounds[-1].winner is None else "win")

    def _note_time_out(self, before: SeatView | None, seen: SeatView) -> None:
        """Another's is shown for one turn. One's own stays until one has played again."""
        if not before or seen.phase != "turn" or len(before.rounds) != len(seen.rounds):
            self._ran_out = None
        elif (seat := skipped_seat(before, seen)) is not None:
            away = seen.seats[seat].seconds_to_return is not None  # which the seat shows already
            self._ran_out = None if away else seat
        elif before.turn != seen.turn and (self._ran_out != seen.you or before.your_turn):
            self._ran_out = None

    def _follow_up(self, seen: SeatView) -> None:
        """A view tells what became of the guess that was sent."""
        if not (sent := self._sent):
            return
        if seen.your_turn and seen.turn == sent.turn:
            self.link.still_unplayed(sent)
        elif any(row.feedback and row.digits == sent.digits for row in seen.rows):
            self._sent = None
        else:
            self._take_back()

    def _take_back(self) -> None:
        if self._sent and self.seen and not self._draft.symbols:
            self.link.draft = self._draft.filled_with(self._sent.digits)
        self._sent = None

    def _warn_of_time(self, left: float) -> None:
        if self.seen and self.seen.your_turn and 4 < left <= 5:
            self.page.say(t("5 seconds left."))
