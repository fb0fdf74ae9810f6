"""A link on its way out: the name that goes with it, and the ways to send it."""

from htpy import Element, Node, button, div, form, input, p

from game.rules import Refused
from game.rules.challenges.link import ChallengeLink
from game.rules.names import clean_name
from game.saves.games import CHALLENGE
from game.ui.app.page import Page
from game.ui.app.refusals import why_refused
from game.ui.challenges import words
from game.ui.challenges.opened import OpenChallenge
from game.ui.kit.actions import Action, CloseDialog
from game.ui.kit.controls import link, modal, name_field, press
from game.ui.kit.icons import icon
from game.ui.kit.words import rich
from game.words import t


class SendLink(Action):
    copy: bool = False


class AskName(Action):
    back: bool = False  # the reply goes with the fresh code of Send one back


class NameReply(Action):
    name: str = ""


def address_of(page: Page, sent: ChallengeLink) -> str:
    return f"{page.platform.address}#/{CHALLENGE}{sent.token}"


def send(page: Page, sent: ChallengeLink, action: SendLink) -> None:
    address = address_of(page, sent)
    page.share(
        address if action.copy else f"{words.message(sent)}\n{address}", sheet=not action.copy
    )


def link_box(address: str, *more: Node, style: str = "primary", focus: bool = False) -> Element:
    return div(".stack.link-box")[
        div(".field")[
            input(
                type="text",
                readonly=True,
                value=address,
                aria_label=t("Link"),
                data_testid="share-link",
            )
        ],
        div(".buttons")[
            press([icon("share"), t("Send the link")], SendLink(), style, data_focus=focus),
            press([icon("copy"), t("Copy")], SendLink(copy=True)),
            more,
        ],
    ]


def daily_button() -> Element:
    return link(t("Play today’s Daily"), "daily")


def back_button(opened: OpenChallenge) -> Element:
    return link(t("Send one back"), opened.route("back"))


class ReplyDialog:
    """It asks for a name, and then holds the link."""

    def __init__(self, opened: OpenChallenge) -> None:
        self._opened = opened
        self._asked: AskName | None = None
        self._link: ChallengeLink | None = None
        self._trouble = ""

    def takes(self, action: Action) -> bool:
        """Does the action, if it is for this dialog."""
        match action:
            case AskName():
                self._asked, self._link, self._trouble = action, None, ""
            case NameReply(name) if self._asked:
                make = self._opened.send_back if self._asked.back else self._opened.reply
                try:
                    self._link = make(clean_name(name))
                except Refused as refusal:
                    self._trouble = why_refused(refusal)
            case SendLink() if self._asked and self._link:
                send(self._opened.page, self._link, action)
            case CloseDialog() if self._asked:
                self._asked = None
            case _:
                return False
        return True

    def view(self) -> Node:
        if not self._asked:
            return None
        title = t("Send one back") if self._asked.back else t("Reply")
        body = self._sending(self._link) if self._link else self._naming()
        return modal(title, CloseDialog(), body, press(t("Close"), CloseDialog(), "quiet"))

    def _naming(self) -> Element:
        return form("#naming", data_action=NameReply().wire)[
            name_field(self._opened.player.name, self._trouble),
            button(".button.primary", type="submit")[t("Make the link")],
            p(".caption")[t("The link holds this name, your moves and your time.")],
        ]

    def _sending(self, sent: ChallengeLink) -> Element:
        name = sent.challenge.sender.name
        return div("#sending.stack")[
            p[
                rich(
                    "Send this link to {name}, who then sees how you did.", name=words.quoted(name)
                )
                if name
                else t("Send this link back, so that the sender sees how you did.")
            ],
            link_box(address_of(self._opened.page, sent), focus=True),
            sent.back is not None and p(".caption")[words.glance_note()],
            p(".label")[t("What next")],
            div(".buttons")[not sent.back and back_button(self._opened), daily_button()],
        ]
