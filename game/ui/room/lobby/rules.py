"""Choosing what a room plays, before it exists or in its lobby."""

from dataclasses import replace

from htpy import Node

from game.host.room.messages import RoomRules
from game.ui.match.setup_view import ChooseLevel, explained
from game.ui.room.games import OFFERS, offer_of
from game.ui.room.parts import ChooseRules, rules_choice
from game.words import t


def chosen_rules(rules: RoomRules, action: ChooseRules | ChooseLevel) -> RoomRules:
    return action.rules if isinstance(action, ChooseRules) else replace(rules, level=action.level)


def rules_form(rules: RoomRules) -> Node:
    games, offer = ((each.name(), each.chosen(rules)) for each in OFFERS), offer_of(rules)
    return [explained(rules_choice(t("Game"), rules, games), offer.meaning()), offer.form(rules)]
