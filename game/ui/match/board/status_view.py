"""Above a match's rows, for its players and its watchers: the seats, the turn and its clock."""

from collections.abc import Sequence
from math import ceil

from htpy import Element, Node, bdi, li, p, small, span, strong, ul
from markupsafe import Markup

from game.host.match.messages import SeatStatus, SeatView
from game.host.room.messages import WatchView
from game.rules.match import SHAPES
from game.rules.rivals import strength_of
from game.ui.kit.faces import face
from game.ui.kit.words import richn
from game.ui.match.characters import STRENGTH_NAMES
from game.ui.match.summary_view import round_pips
from game.words import t


def seat_cards(seen: SeatView | WatchView, names: Sequence[str], age: float) -> Element:
    """`age` is the seconds since `seen` arrived."""
    return ul(".match-seats")[
        (
            _seat(seat, names[n], age, moving=seen.phase == "turn" and n == seen.mover)
            for n, seat in enumerate(seen.seats)
        )
    ]


def _seat(seat: SeatStatus, name: str, age: float, *, moving: bool) -> Element:
    away = seat.seconds_to_return
    note = t("simulated") if seat.simulated else t("forfeited") if seat.forfeited else ""
    if away is not None:
        # Translators: The seconds that a disconnected player has left to return in.
        note = t("away {seconds}s", seconds=max(ceil(away - age), 0))
    return li(
        class_=[seat.forfeited and "out", away is not None and "away"],
        aria_current=moving and "true",
    )[
        face(seat.name),
        strong[bdi[name]],
        round_pips(seat.rounds_won),
        note and small[note],
        seat.simulated and small(".strength")[STRENGTH_NAMES[strength_of(seat.name)]()],
    ]


def turn_line(seen: SeatView | WatchView, whose: Node, seconds: int | None) -> Node:
    turn = seen.phase == "turn"
    left = richn(
        "<b>{count}</b> of {total} guesses left",
        "<b>{count}</b> of {total} guesses left",
        seen.guesses_left,
        b=strong,
        total=SHAPES[seen.terms.digits].guesses,
    )
    return [
        seen.terms.turn_seconds and _clock_bar(seen, seconds if turn else 0),
        p[
            whose,
            turn and seconds is not None and span(role="timer")[t("{seconds}s", seconds=seconds)],
            small[left],
        ],
    ]


def _clock_bar(seen: SeatView | WatchView, seconds: int | None) -> Markup:
    # A new id for each turn, so that the bar starts full instead of sliding back up.
    return Markup(
        '<svg class="turn-clock" viewBox="0 0 {} 1" preserveAspectRatio="none" aria-hidden="true">'
        '<rect id="clock-{}-{}" width="{}" height="1"/></svg>'
    ).format(seen.terms.turn_seconds, seen.turn, seen.phase, seconds)
