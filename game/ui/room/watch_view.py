"""A match for someone with no seat in it: everyone's digits, and nobody's tiles."""

from math import ceil

from htpy import Element, Node, bdi, div, h2, li, ol, p, section, small, span, strong

from game.host.room.messages import WatchView
from game.ui.kit.controls import bar, dock, frame
from game.ui.match.countdown import Countdown
from game.ui.match.digits import digit_text, tile_row
from game.ui.match.status_view import seat_cards, turn_line
from game.ui.match.summary_view import rounds_played
from game.ui.match.words import round_name
from game.ui.party.parts import Surroundings
from game.words import t


def watched_match(
    seen: WatchView, clock: Countdown, status: str | None, around: Surroundings
) -> Element:
    names = [seat.name for seat in seen.seats]
    seats = seat_cards(seen, names, clock.age)
    title = [t("Results") if seen.ending else round_name(len(seen.rounds)), small[t("Watching")]]
    top, caption = (
        bar(title, back=around.back, end=around.badge),
        status and p(".caption.room-status")[status],
    )
    if seen.ending:
        summary = div(".stack")[seats, h2[happening(seen)], rounds_played(seen.rounds, names)]
        onward = dock(caption, div(".buttons")[around.onward])
        return frame(top, [around.banner, summary], onward, stage="watched")
    turn = div(".match-turn")[turn_line(seen, strong[happening(seen)], ceil(clock.left))]
    rows = ol(".match-rows", aria_label=t("Guesses"))[
        (
            li(".match-row", id=f"row-{n}", data_testid="row", data_guess=digit_text(row.digits))[
                bdi(".who")[names[row.seat]], tile_row(row.digits)
            ]
            for n, row in enumerate(seen.rows)
        )
    ]
    return frame(
        [top, section(".match-status", aria_label=t("Match"))[around.banner, seats, turn]],
        [rows, _awaited(seen)],
        dock(caption),
        kind=f"match seats-{len(names)}",
        stage="watching",
    )


def _awaited(seen: WatchView) -> Node:
    if seen.phase != "turn" or seen.mover is None:
        return None
    return div("#awaited.match-row.awaited", data_follow=seen.turn)[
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
