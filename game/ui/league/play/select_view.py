"""Select Match, which is the league's front page."""

from htpy import Element, Node, div, p

from game.host.match.terms import Wanted
from game.league.result import LeagueKind
from game.league.settlement import DRAW_POINTS, WIN_POINTS
from game.rules.match import DIGITS_FOR_SEATS
from game.ui.kit.actions import Action
from game.ui.kit.controls import choice, dock, frame, press, problem
from game.ui.league.venue import Venue, league_top
from game.ui.match.kinds import KINDS
from game.ui.match.setup_view import StartMatch, explained, level_choice, round_size
from game.words import Phrase, t, tc, tn

STAKES: dict[LeagueKind, Phrase] = {
    "casual": Phrase("For Points. Winning or losing does not change your Rating."),
    "ranked": Phrase("For Points and Rating. Simulated players get stronger as your Rating rises."),
}


class ChooseLeagueKind(Action):
    kind: LeagueKind


class ChooseLeagueSeats(Action):
    seats: int


def select_match(
    wanted: Wanted, venue: Venue, trouble: str, *, above: Node, beside: Node
) -> Element:
    kinds = ((KINDS[kind].name(), ChooseLeagueKind(kind), kind == wanted.kind) for kind in STAKES)
    seats = (
        (tn("{count} player", "{count} players", n), ChooseLeagueSeats(n), n == wanted.seats)
        for n in DIGITS_FOR_SEATS
    )
    prize = tn(
        "A win earns {count} Point, a draw {draw}.",
        "A win earns {count} Points, a draw {draw}.",
        WIN_POINTS[wanted.level],
        draw=DRAW_POINTS,
    )
    return frame(
        league_top("play", venue),
        [
            div(".stack.league-above")[above],
            div(".league-choices")[
                explained(choice(tc("of match", "Kind"), kinds), STAKES[wanted.kind]()),
                explained(choice(t("Seats"), seats), round_size(DIGITS_FOR_SEATS[wanted.seats])),
                level_choice(wanted.level),
            ],
            div(".league-news")[beside],
        ],
        dock(
            problem(trouble),
            p(".note")[prize],
            press(t("Find match"), StartMatch(), "primary"),
        ),
        kind="setup league-front",
        stage="setup",
    )
