"""Choosing Strict and Evasive. The choice is a setting, so it carries over to the next game."""

from dataclasses import replace

from htpy import div
from markupsafe import Markup

from game.rules.solo import Game
from game.saves.settings import save_settings
from game.ui.app.page import Page
from game.ui.kit.actions import Action
from game.ui.kit.controls import group, switch
from game.words import cached_words, facts, t


class ChooseExtraRules(Action):
    strict: bool
    evasive: bool


def keep_rules(page: Page, chosen: ChooseExtraRules) -> None:
    save_settings(page.device, replace(page.settings, strict=chosen.strict, evasive=chosen.evasive))


@cached_words()
def rule_switches(strict: bool, evasive: bool) -> Markup:
    switches = div(".cards")[
        switch(
            t("Strict"),
            t("A guess must fit every row. Counts as an aid."),
            strict,
            ChooseExtraRules(not strict, evasive),
        ),
        switch(
            t("Evasive"),
            t("The code changes to avoid your guesses. No records."),
            evasive,
            ChooseExtraRules(strict, not evasive),
        ),
    ]
    return Markup(div(".extra-rules")[group(t("Extra rules"), switches)])


def rule_names(game: Game) -> str:
    return facts(t("Strict") if game.strict else None, t("Evasive") if game.evasive else None)
