"""Matchmaking: the seats fill one by one."""

from htpy import Element, Node, div, h2, li, ol, p, section, span

from game.host.league.queue import FILL_SECONDS
from game.host.match.messages import Waiting
from game.ui.kit.actions import Action
from game.ui.kit.controls import dock, frame, press
from game.ui.kit.icons import icon
from game.ui.kit.words import sentences
from game.ui.league.lines import player_line
from game.ui.league.venue import Venue, league_bar
from game.ui.league.words import kind_and_level
from game.words import t, tn


class FillSeats(Action): ...


class QuitQueue(Action): ...


def matchmaking(waiting: Waiting, venue: Venue, banner: Node, *, can_fill: bool) -> Element:
    wanted, filled = waiting.wanted, len(waiting.seated)
    return frame(
        league_bar(t("Matchmaking"), venue),
        [
            banner,
            section(".headline")[
                h2[
                    tn(
                        "{count} of {seats} seated",
                        "{count} of {seats} seated",
                        filled,
                        seats=wanted.seats,
                    )
                ],
                p[kind_and_level(wanted.kind, wanted.level)],
            ],
            ol(".listing.queue")[(_seat(waiting, n) for n in range(wanted.seats))],
            filled < wanted.seats
            and p(".note")[
                sentences(
                    tn(
                        "A simulated player joins for every {count} second of waiting.",
                        "A simulated player joins for every {count} seconds of waiting.",
                        FILL_SECONDS,
                    ),
                    t("Leaving costs nothing."),
                )
            ],
        ],
        dock(
            div(".buttons")[
                press(t("Leave queue"), QuitQueue()),
                can_fill and press(t("Start now"), FillSeats(), "primary"),
            ]
        ),
        kind="setup",
        stage="queue",
    )


def _seat(waiting: Waiting, n: int) -> Element:
    if n >= len(waiting.seated):
        return li(".free", id=f"free-{n}")[span(".thinking")[t("Waiting for a player")]]
    player, own = waiting.seated[n], n == waiting.you
    return li(class_=[own and "own"], id=f"seated-{n}")[
        player_line(player.name, simulated=player.simulated, own=own), icon("check")
    ]
