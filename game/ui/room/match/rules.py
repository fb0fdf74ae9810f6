"""A room's match before it starts."""

from dataclasses import replace

from htpy import Node

from game.host.match.terms import TURN_SECONDS
from game.host.room.messages import RoomRules
from game.rules.match import DIGITS_FOR_SEATS
from game.ui.match.levels import LEVELS
from game.ui.match.setup_view import explained, level_choice, round_size
from game.ui.match.words import code_length, how_it_goes
from game.ui.room.parts import rules_choice
from game.words import facts, number, t


def meaning() -> str:
    return t("Two to four players take turns on one code.")


def summary(rules: RoomRules) -> str:
    turns = t("{seconds} s turns", seconds=rules.turn_seconds)
    return facts(LEVELS[rules.level].name(), code_length(rules.terms().digits), turns)


def primer(rules: RoomRules) -> str:
    return how_it_goes(rules.terms())


def form(rules: RoomRules) -> Node:
    seats = ((number(n), replace(rules, seats=n)) for n in DIGITS_FOR_SEATS)
    turns = ((t("{seconds} s", seconds=n), replace(rules, turn_seconds=n)) for n in TURN_SECONDS)
    return [
        explained(
            rules_choice(t("Seats"), rules, seats), round_size(DIGITS_FOR_SEATS[rules.seats])
        ),
        level_choice(rules.level),
        rules_choice(t("Turn time"), rules, turns),
    ]
