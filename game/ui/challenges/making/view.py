"""The page of challenges: a new one, and those sent and received."""

from collections.abc import Sequence
from typing import Literal

from htpy import Element, Node, button, div, form, h2, li, ol, p, section, small, span, strong

from game.rules.challenges.challenge import LONGEST_TITLE, MOST_ITEMS
from game.rules.challenges.items import Item, Secret
from game.rules.challenges.kept import KeptChallenge
from game.saves.challenges.kept import ChallengeDraft
from game.saves.device import Device
from game.ui.board.symbols import code_chips
from game.ui.challenges import words
from game.ui.challenges.cards import challenge_card
from game.ui.challenges.table_view import table_button
from game.ui.kit.actions import Action
from game.ui.kit.controls import card_text, field, group, icon_button, name_field, press, switch
from game.ui.kit.icons import icon
from game.words import number, t, tn


class OpenAdding(Action):
    kind: Literal["codes", "hand", "puzzles"]


class RemoveItem(Action):
    index: int


class AllowAids(Action):
    allowed: bool


class MakeLink(Action):
    name: str = ""
    title: str = ""


class ShowMore(Action): ...


def composer(draft: ChallengeDraft, name: str, trouble: str) -> Element:
    full = len(draft.items) == MOST_ITEMS
    adders = (
        (t("Random codes"), OpenAdding("codes")),
        (t("Set a code"), OpenAdding("hand")),
        (t("Puzzles"), OpenAdding("puzzles")),
    )
    return section("#composer.panel.composer")[
        h2[t("New challenge")],
        p(".caption")[t("Up to ten codes or puzzles in one link. Nobody needs an account.")],
        ol(".listing")[
            [_item(n, item) for n, item in enumerate(draft.items)]
            or li(".free")[
                card_text(t("One random Standard code"), t("Or add your own choice below."))
            ]
        ],
        div(".buttons.adders", role="group", aria_label=t("Add"))[
            (press([icon("plus"), name], action, disabled=full) for name, action in adders)
        ],
        details_form(draft.aids, name, trouble, focus=False),
    ]


def details_form(aids: bool, name: str, trouble: str, *, focus: bool) -> Element:
    """The name is near the top, where a phone's keyboard does not cover it."""
    return form("#details", data_action=MakeLink().wire)[
        name_field(name, trouble, focus=focus),
        field(
            t("Title, if you like"),
            "title",
            maxlength=LONGEST_TITLE,
            dir="auto",
            autocomplete="off",
        ),
        switch(
            t("Allow aids"), t("Using one marks the result Assisted."), aids, AllowAids(not aids)
        ),
        button(".button.primary", type="submit")[t("Make the link")],
    ]


def _item(index: int, item: Item) -> Element:
    if not isinstance(item, Secret):
        detail: Node = small[tn("{count} row", "{count} rows", len(item.clues))]
    else:
        detail = code_chips(item.code) if item.chosen else small[t("Random")]
    return li(data_testid="item")[
        span(".rank")[number(index + 1)],
        span(".card-text")[strong[words.item_name(item)], detail],
        icon_button("close", t("Remove number {number}", number=index + 1), RemoveItem(index)),
    ]


def kept_line(device: Device, kept: KeptChallenge) -> Element:
    """Where the card leads to a board, the table is beside it."""
    return div(".kept-line")[
        challenge_card(device, kept), kept.role != "sent" and table_button(kept.challenge)
    ]


def listed_cards(title: str, cards: Sequence[Element]) -> Node:
    return bool(cards) and group(title, div(".cards")[cards])
