"""A placing and a match, each as one line of a list."""

from collections.abc import Sequence

from htpy import Element, Node, a, bdi, li, small, span, strong
from markupsafe import Markup

from game.league.history import Entry
from game.league.leaderboard import Placing
from game.league.result import SeatResult
from game.league.settlement import Award
from game.ui.kit.controls import card_text
from game.ui.kit.faces import face
from game.ui.kit.words import rich, signed
from game.ui.league.words import OUTCOMES, kind_and_level, player_note
from game.ui.match.names import shown_name
from game.words import listed, number, t, tc, tn


def player_line(name: str, *, simulated: bool, own: bool) -> Node:
    note = player_note(name, simulated=simulated, own=own)
    return face(name), card_text(bdi[shown_name(name)], note)


def placing_line(placing: Placing, *, own: bool) -> Element:
    return li(class_=[own and "own"])[
        span(".rank")[number(placing.rank)],
        player_line(placing.player.name, simulated=placing.player.simulated, own=own),
        strong(".value")[number(placing.value)],
    ]


def entry_line(entry: Entry) -> Element:
    result, outcome = entry.record.result, entry.own.outcome
    others = [seat for n, seat in enumerate(result.seats) if n != entry.seat]
    score = "–".join(number(seat.rounds_won) for seat in (entry.own, *others))
    word = tc("one match", "Forfeited") if entry.own.forfeited else OUTCOMES[outcome]()
    return li[
        a(f".entry.{outcome}", href=f"#/match/{result.id}")[
            span(".card-text")[
                strong[span(".entry-outcome")[word], f" {score}"],
                small[kind_and_level(result.kind, result.level)],
                small[_versus(others)],
            ],
            earned(entry.award),
        ]
    ]


def earned(award: Award) -> Element:
    rating, points = award.rating_change, award.points
    # Translators: {change} is a number with its sign, such as +16.
    in_points = tn("{change} Point", "{change} Points", points, change=signed(points))
    return span(".earned")[
        rating is not None and strong[t("{change} Rating", change=signed(rating))], small[in_points]
    ]


def _versus(others: Sequence[SeatResult]) -> Markup:
    everyone = all(seat.player.simulated for seat in others)

    def named(seat: SeatResult) -> str:
        name = bdi[shown_name(seat.player.name)]
        marked = seat.player.simulated and not everyone
        return str(rich("{name} (simulated)", name=name) if marked else name)

    names = Markup(listed(map(named, others), "comma"))
    if everyone:
        return rich("vs {names} (simulated)", names=names)
    return rich("vs {names}", names=names)
