"""Choosing what a room plays, before it exists or in its lobby."""

from dataclasses import replace
from typing import get_args

from htpy import Node

from game.host.match.terms import TURN_SECONDS
from game.host.party.messages import ROUND_COUNTS, ROUND_SECONDS, DifficultyName, PartyRules
from game.host.room.messages import MOST_PLAYERS, RoomRules
from game.rules.match import DIGITS_FOR_SEATS
from game.saves.previews import difficulty_name
from game.ui.kit.actions import Action
from game.ui.kit.controls import choice
from game.ui.kit.words import clock, facts
from game.ui.match.levels import LEVELS
from game.ui.match.setup_view import ChooseLevel, explained, level_choice, round_size
from game.ui.match.words import code_length, how_it_goes
from game.ui.party.words import how_a_party_goes, rules_line
from game.words import number, t, tn


class ChooseRules(Action):
    rules: RoomRules


def chosen_rules(rules: RoomRules, action: ChooseRules | ChooseLevel) -> RoomRules:
    return action.rules if isinstance(action, ChooseRules) else replace(rules, level=action.level)


def rules_summary(rules: RoomRules) -> str:
    if rules.party:
        return rules_line(rules.party)
    turns = t("{seconds} s turns", seconds=rules.turn_seconds)
    return facts(LEVELS[rules.level].name(), code_length(rules.terms().digits), turns)


def primer(rules: RoomRules) -> str:
    return how_a_party_goes() if rules.party else how_it_goes(rules.terms())


def rules_form(rules: RoomRules) -> Node:
    def option(words: str, chosen: RoomRules) -> tuple[Node, Action, bool]:
        return words, ChooseRules(chosen), chosen == rules

    def of_party(words: str, party: PartyRules) -> tuple[Node, Action, bool]:
        return option(words, replace(rules, party=party))

    party = rules.party
    games = (
        option(t("Match"), replace(rules, party=None)),
        of_party(t("Party"), party or PartyRules()),
    )
    if party:
        meaning = tn(
            "Up to {count} player cracks the same code at the same time.",
            "Up to {count} players crack the same code at the same time.",
            MOST_PLAYERS,
        )
        names = get_args(DifficultyName)
        boards = (of_party(difficulty_name(n), replace(party, difficulty=n)) for n in names)
        rounds = (of_party(number(n), replace(party, rounds=n)) for n in ROUND_COUNTS)
        times = (of_party(clock(n), replace(party, seconds=n)) for n in ROUND_SECONDS)
        return [
            explained(choice(t("Game"), games), meaning),
            choice(t("Difficulty"), boards),
            choice(t("Rounds"), rounds),
            choice(t("Minutes for a round"), times),
        ]
    seats = (option(number(n), replace(rules, seats=n)) for n in DIGITS_FOR_SEATS)
    turns = (
        option(t("{seconds} s", seconds=n), replace(rules, turn_seconds=n)) for n in TURN_SECONDS
    )
    return [
        explained(choice(t("Game"), games), t("Two to four players take turns on one code.")),
        explained(choice(t("Seats"), seats), round_size(DIGITS_FOR_SEATS[rules.seats])),
        level_choice(rules.level),
        choice(t("Turn time"), turns),
    ]
