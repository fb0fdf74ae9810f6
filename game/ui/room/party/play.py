"""A party as one member follows it."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil

from htpy import Node

from game.host.notice import Error
from game.host.party.messages import (
    ROUND_OVER,
    Contestant,
    EndRound,
    HoldRound,
    NextRound,
    PartyGuess,
    PartyNews,
    PartyView,
)
from game.rules import Code, score
from game.rules.draft import Draft
from game.rules.notes import Notes
from game.rules.solo import Game
from game.saves.room_visit import JOTTINGS, Jottings
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.board.board import Board, Position
from game.ui.board.rows import Submit
from game.ui.kit.actions import Action
from game.ui.match.countdown import Countdown
from game.ui.net.notices import worded
from game.ui.review.review import Review
from game.ui.room.link import RoomLink
from game.ui.room.party import words
from game.ui.room.party.big_screen_view import big_screen
from game.ui.room.party.board_view import round_view
from game.ui.room.party.parts import (
    HURRY_SECONDS,
    Clocks,
    HoldNextRound,
    ReviewRound,
    StartNextRound,
    StopWaiting,
)
from game.ui.room.party.results_view import between_rounds, results
from game.ui.room.play import Surroundings
from game.words import tn

ORDERS: dict[type, Callable[[str, int], object]] = {
    StartNextRound: NextRound,
    HoldNextRound: HoldRound,
    StopWaiting: EndRound,
}


class PartyPlay:
    def __init__(self, page: Page, link: RoomLink, seen: PartyView) -> None:
        self._page, self._link, self.seen = page, link, seen
        self.review: Screen | None = None  # shown in the place of the podium
        self._board = Board(page, self._position, self._keep)
        self._countdown = Countdown(page, self._warn_of_time)
        self._sent: list[Code] = []
        self._begin(seen)
        kept = None if link.watching else page.device.read(JOTTINGS)
        if kept and (kept.party, kept.round) == (seen.party, seen.round):
            self._draft, self._notes, self._sent = kept.draft, kept.notes, list(kept.sent)
        self._show(None, seen)
        self._send_from(0)

    @property
    def over(self) -> bool:
        return self.seen.phase == "over"

    def receive(self, message: PartyView | PartyNews | Error) -> None:
        before = self.seen
        match message:
            case PartyView():
                if (before.party, before.round) != (message.party, message.round):
                    self._tell_of_late_guess(message)
                    self._begin(message)
                self._show(before, message)
                # A new socket starts with a view, and the old one may have lost some guesses.
                self._send_from(0)
            case PartyNews():
                self._update(before, before.after(message))
            case Error() if self._playing and self._sent:
                self._draft, self._sent = self._draft.filled_with(self._sent[0]), []
                self._jot()
                self._board.input.refuse(worded(message))

    def cut_off(self) -> None:
        """The standings stay as they were last seen."""
        if not self.over:
            self.receive(
                replace(self.seen, phase="over", cut_short=True, seconds_left=None, waiting_for=())
            )

    def may_leave(self, leave: Callable[[], None]) -> bool | None:
        """Back closes a review. A link in it leads on, and the player keeps their place."""
        if not self.review:
            return None
        self.review = None
        self._link.keeps_place = self._page.route in self._page.platform.trail()[-1:]
        return self._link.keeps_place

    def left(self) -> None:
        self._countdown.stop()

    def title(self) -> str:
        return self.review.title() if self.review else words.round_title(self.seen)

    def view_in(self, around: Surroundings) -> Node:
        seen, own, countdown = self.seen, self.seen.own, self._countdown
        clocks = Clocks(ceil(countdown.left), max(ceil(seen.seconds_to_return - countdown.age), 0))
        if self.review:
            return self.review.view()
        if not own:
            return big_screen(seen, clocks, around)
        if seen.phase == "over":
            return results(seen, own, around)
        if seen.phase == "standings":
            return between_rounds(seen, own, clocks.round, around)
        return round_view(self._board, seen, own, clocks, around)

    def key(self, key: str) -> Action | None:
        if not self._playing:
            return self.review.key(key) if self.review else None
        return self._board.key(key)

    def act(self, action: Action) -> None:
        if order := ORDERS.get(type(action)):
            self._link.socket.insist(order(self.seen.party, self.seen.round))
        elif isinstance(action, ReviewRound):
            self._open_review(action.round)
        elif self.review:
            self.review.act(action)
        elif self._playing:
            with self._board.input.attempt():
                if isinstance(action, Submit):
                    self._submit()
                else:
                    self._board.act(action)

    @property
    def _playing(self) -> Contestant | None:
        """The player, while they may guess."""
        seen, own = self.seen, self.seen.own
        return own if own and seen.phase == "round" and not seen.finished(own) else None

    def _position(self) -> Position:
        clues = tuple(self.seen.own.clues) if self.seen.own else ()
        return Position(self.seen.rules.board, clues, self._draft, self._notes, tuple(self._sent))

    def _keep(self, position: Position) -> None:
        self._draft, self._notes = position.draft, position.notes
        self._jot()

    def _jot(self) -> None:
        jottings = Jottings(
            self.seen.party, self.seen.round, self._draft, self._notes, tuple(self._sent)
        )
        self._page.device.write(JOTTINGS, jottings)

    def _submit(self) -> None:
        if len(self._position().guesses) < self.seen.rules.board.guesses:
            self._sent.append(self._board.guess())
            self._draft = self._draft.carried()
            self._jot()
            self._send_from(len(self._sent) - 1)

    def _send_from(self, first: int) -> None:
        if own := self._playing:
            for row, guess in enumerate(self._sent[first:], len(own.scores) + first):
                self._link.socket.send(PartyGuess(self.seen.party, self.seen.round, row, guess))

    def _begin(self, seen: PartyView) -> None:
        self._draft, self._notes = Draft.empty(seen.rules.board.slots), Notes()
        self._sent = []
        self.review = None
        self._board.start_afresh()
        if seen.phase == "round":
            self._page.cue()

    def _show(self, before: PartyView | None, seen: PartyView) -> None:
        self._update(before, seen)
        if seen.phase != "round":
            self._tell_of_late_guess(seen)
        if self.over and seen.own:
            self._page.device.remove(JOTTINGS)
        self._countdown.set(seen.seconds_left, paused=seen.paused)

    def _update(self, before: PartyView | None, seen: PartyView) -> None:
        self.seen = seen
        answered = (seen.own and seen.own.guesses) or ()
        if seen.own and any(guess in answered for guess in self._sent):
            over = seen.finished(seen.own)
            self._page.cue("win" if seen.own.cracked else "loss" if over else "markers")
        self._sent = [guess for guess in self._sent if guess not in answered]
        if spoken := words.announcements(before, seen):
            self._page.say(spoken)

    def _tell_of_late_guess(self, seen: PartyView) -> None:
        """The round that was on screen is over. Its board may lack a row that the player sent."""
        sent, self._sent = self._sent, []
        if sent and seen.party == self.seen.party and not seen.cut_short:
            played = seen.past[self.seen.round - 1]
            if sent[-1] not in played.guesses and played.code not in played.guesses:
                self._page.toast(worded(ROUND_OVER))

    def _warn_of_time(self, left: float) -> None:
        if self._playing and ceil(left) == HURRY_SECONDS:
            self._page.say(tn("{count} second left.", "{count} seconds left.", HURRY_SECONDS))

    def _open_review(self, number: int) -> None:
        round, shape = self.seen.past[number - 1], self.seen.rules.board
        clues = tuple((guess, score(round.code, guess)) for guess in round.guesses)
        game = replace(
            Game.new(shape, self.seen.party, round.code), clues=clues, seconds=round.seconds
        )
        self.review = Review(self._page, self._page.route, game)
