"""Practice setup."""

from collections.abc import Collection
from typing import Literal

from htpy import Element, Node, button, div, p, small, span

from game.rules.rivals import RIVALS, strength_of
from game.saves.matches import PracticeChoice
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, card_text, choice, dock, frame, press
from game.ui.kit.faces import face
from game.ui.kit.icons import icon
from game.ui.match.characters import LINES, STRENGTH_NAMES, simulated_label
from game.ui.match.kinds import KINDS
from game.ui.match.setup_view import StartMatch, explained, level_choice, round_size
from game.words import Phrase, facts, t

Opponent = Literal["computer", "pass_and_play"]
Digits = Literal[4, 5, 6]

OPPONENTS: dict[Opponent, Phrase] = {
    "computer": Phrase("Take turns with a simulated player. Each of you sees only your own tiles."),
    "pass_and_play": Phrase("Two people take turns on this device, and both see every tile."),
}
LENGTHS: dict[Digits, Phrase] = {
    4: Phrase("length", "Easy"),
    5: Phrase("length", "Medium"),
    6: Phrase("length", "Hard"),
}


class ChooseOpponent(Action):
    kind: Opponent


class ChooseDigits(Action):
    digits: Digits


class ChooseRival(Action):
    name: str


class PlayRival(Action):
    name: str


def stronger_rival(name: str) -> Element:
    return button(".card.stronger", type="button", data_action=PlayRival(name).wire)[
        face(name),
        card_text(t("Try a stronger rival: {name}", name=name), simulated_label(name)),
        icon("next"),
    ]


def _rivals(chosen: str, beaten: Collection[str]) -> Element:
    def portrait(name: str) -> Node:
        won = name in beaten and span(".beaten")[icon("check"), span(".unseen")[t("Beaten")]]
        return [face(name), span(translate="no")[name], won]

    strength = strength_of(chosen)
    strengths = (
        (words(), ChooseRival(chosen if key == strength else RIVALS[key][0]), key == strength)
        for key, words in STRENGTH_NAMES.items()
    )
    rivals = ((portrait(name), ChooseRival(name), name == chosen) for name in RIVALS[strength])
    note = facts(simulated_label(chosen), t("Beaten in this visit") if chosen in beaten else None)
    return div(".stack.rival-choice")[
        choice(t("Strength"), strengths),
        div(".rivals")[choice(t("Rival"), rivals)],
        p(".rival-line", data_testid="rival")[span[LINES[chosen]()], small[note]],
    ]


def practice_setup(chosen: PracticeChoice, beaten: Collection[str]) -> Element:
    opponents = (
        (KINDS[kind].name(), ChooseOpponent(kind), kind == chosen.kind) for kind in OPPONENTS
    )
    lengths = ((name(), ChooseDigits(n), n == chosen.digits) for n, name in LENGTHS.items())
    return frame(
        bar(t("Match for two")),
        [
            explained(choice(t("Opponent"), opponents), OPPONENTS[chosen.kind]()),
            chosen.kind == "computer" and _rivals(chosen.rival, beaten),
            explained(choice(t("Length"), lengths), round_size(chosen.digits)),
            level_choice(chosen.level),
        ],
        dock(
            p(".note")[t("No clocks, and nothing is recorded.")],
            press(t("Start"), StartMatch(), "primary"),
        ),
        kind="setup practice",
        stage="setup",
    )
