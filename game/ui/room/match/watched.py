"""A match for someone with no seat in it: everyone's digits, and nobody's tiles."""

from collections.abc import Callable
from math import ceil

from htpy import Element, Node, bdi, div, h2, li, ol, p, section, small, span, strong

from game.host.notice import Error
from game.host.room.messages import WatchView
from game.ui.app.page import Page
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, dock, frame, press
from game.ui.match.board.status_view import seat_cards, turn_line
from game.ui.match.countdown import Countdown
from game.ui.match.digits import digit_text, tile_row
from game.ui.match.results_view import PlayAgain
from game.ui.match.summary_view import rounds_played
from game.ui.match.words import round_name
from game.ui.room.link import RoomLink
from game.ui.room.parts import BACK, code_badge, way_out
from game.ui.room.play import Surroundings
from game.ui.room.words import status
from game.words import t


class WatchedMatch:
    def __init__(self, page: Page, link: RoomLink, seen: WatchView) -> None:
        self._page, self._clock, self._said = page, Countdown(page), ""
        self.receive(seen)

    @property
    def over(self) -> bool:
        return self.seen.ending is not None

    def receive(self, message: WatchView | Error) -> None:
        if isinstance(message, Error):  # for a move from a seat in the match before
            return
        self.seen = message
        self._clock.set(message.seconds_left, paused=message.paused)
        if self._said != happening(message):
            self._said = happening(message)
            self._page.say(self._said)

    def cut_off(self) -> None:
        """A match that is cut short leaves nothing to show."""

    def title(self) -> str:
        return t("Watching")

    def view_in(self, around: Surroundings) -> Node:
        return _view(self.seen, self._clock, around)

    def key(self, key: str) -> Action | None:
        return None

    def act(self, action: Action) -> None: ...

    def may_leave(self, leave: Callable[[], None]) -> bool | None:
        return None

    def left(self) -> None:
        self._clock.stop()


def _view(seen: WatchView, clock: Countdown, around: Surroundings) -> Element:
    names = [seat.name for seat in seen.seats]
    seats = seat_cards(seen, names, clock.age)
    title = [t("Results") if seen.ending else round_name(len(seen.rounds)), small[t("Watching")]]
    top = bar(title, back=BACK, end=code_badge(around))
    caption = around.lasting and p(".caption.room-status")[status(around.room)]
    if seen.ending:
        summary = div(".stack.watched-end")[
            h2[happening(seen)], seats, rounds_played(seen.rounds, names)
        ]
        back = press(t("Back to the lobby"), PlayAgain(), "primary")
        onward = dock(caption, div(".buttons")[back if around.lasting else way_out(around)])
        return frame(top, [around.banner, summary], onward, kind="watched", stage="watched")
    turn = div(".match-turn")[turn_line(seen, strong[happening(seen)], ceil(clock.left))]
    rows = ol(".match-rows", aria_label=t("Guesses"))[
        (
            li(".match-row", id=f"row-{n}", data_testid="row", data_guess=digit_text(row.digits))[
                bdi(".who")[names[row.seat]], tile_row(row.digits)
            ]
            for n, row in enumerate(seen.rows)
        ),
        _awaited(seen),
    ]
    return frame(
        [top, section(".match-status", aria_label=t("Match"))[around.banner, seats, turn]],
        rows,
        dock(caption),
        kind=f"match watched seats-{len(names)}",
        stage="watching",
    )


def _awaited(seen: WatchView) -> Node:
    if seen.phase != "turn" or seen.mover is None:
        return None
    return li("#awaited.match-row.awaited", data_follow=seen.turn)[
        bdi(".who")[seen.seats[seen.mover].name], span(".thinking")[t("thinking")]
    ]


def happening(seen: WatchView) -> str:
    if seen.ending:
        winners = [seat.name for seat in seen.seats if seat.place == 1]
        if seen.ending in ("void", "cancelled"):
            return t("Match void") if seen.ending == "void" else t("Cancelled")
        return t("{name} wins", name=winners[0]) if len(winners) == 1 else t("The match is a draw")
    if seen.phase == "turn" and seen.mover is not None:
        return t("{name}’s turn", name=seen.seats[seen.mover].name)
    number, winner = len(seen.rounds), seen.rounds[-1].winner
    if winner is None:
        return t("Nobody cracked round {number}", number=number)
    return t("{name} won round {number}", name=seen.seats[winner].name, number=number)
