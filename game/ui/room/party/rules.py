"""A party before it starts."""

from collections.abc import Iterable
from dataclasses import replace
from typing import get_args

from htpy import Element, Node

from game.host.party.messages import ROUND_COUNTS, ROUND_SECONDS, DifficultyName, PartyRules
from game.host.room.messages import MOST_PLAYERS, RoomRules
from game.saves.previews import difficulty_name
from game.ui.kit.words import clock
from game.ui.match.setup_view import explained
from game.ui.room.parts import rules_choice
from game.ui.room.party.words import how_a_party_goes, rules_line
from game.words import number, t, tn


def meaning() -> str:
    return tn(
        "Up to {count} player cracks a code at the same time.",
        "Up to {count} players crack a code at the same time.",
        MOST_PLAYERS,
    )


def summary(rules: RoomRules) -> str:
    return rules_line(rules.party or PartyRules())


def primer(rules: RoomRules) -> str:
    return how_a_party_goes(shared_code=bool(rules.party and rules.party.shared_code))


def form(rules: RoomRules) -> Node:
    def choice(title: str, options: Iterable[tuple[str, PartyRules]]) -> Element:
        return rules_choice(title, rules, ((w, replace(rules, party=each)) for w, each in options))

    party = rules.party or PartyRules()
    boards = ((difficulty_name(n), replace(party, difficulty=n)) for n in get_args(DifficultyName))
    times = ((clock(n), replace(party, seconds=n)) for n in ROUND_SECONDS)
    codes = (t("Each their own"), False), (t("One for all"), True)
    ranked = (t("The first five"), False), (t("Everyone"), True)
    return [
        choice(t("Difficulty"), boards),
        choice(t("Rounds"), ((number(n), replace(party, rounds=n)) for n in ROUND_COUNTS)),
        choice(t("Minutes for a round"), times),
        explained(
            choice(t("Codes"), ((w, replace(party, shared_code=on)) for w, on in codes)),
            t("You can discuss the code afterwards, but players can copy it from each other.")
            if party.shared_code
            else t("Nobody can copy from a neighbour’s screen."),
        ),
        choice(
            t("Standings on the big screen"),
            ((w, replace(party, full_standings=on)) for w, on in ranked),
        ),
    ]
