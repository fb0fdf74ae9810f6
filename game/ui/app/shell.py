"""What stands around every screen: notices, the toast, and text to copy by hand."""

from htpy import Node, div, p, section, span, textarea

from game.saves.settings import Settings
from game.saves.storage import Trouble
from game.ui.kit.actions import Action
from game.ui.kit.controls import icon_button, modal, press
from game.words import t


class DismissNotice(Action):
    index: int | None  # None is the offer of an update


class Update(Action): ...


class CloseText(Action): ...


class ChangeSettings(Action):
    settings: Settings


class ToggleSound(Action):
    """And the buzz with it. Settings can part them."""


class Overlays:
    def __init__(self) -> None:
        self.notices: dict[str, str] = {}  # each text, and what it is about
        self.update_offered = False
        self.toast = self.to_copy = ""

    def dismiss(self, index: int | None) -> None:
        if index is None:
            self.update_offered = False
        else:
            for text in [*self.notices][index : index + 1]:
                del self.notices[text]

    def withdraw(self, about: str) -> None:
        self.notices = {text: topic for text, topic in self.notices.items() if topic != about}


def update_offer() -> str:
    return t("A new version is ready. Your games are kept.")


def shell(screen: Node, overlays: Overlays) -> Node:
    notices = [_notice(index, text) for index, text in enumerate(overlays.notices)]
    if overlays.update_offered:
        notices.append(_notice(None, update_offer()))
    return [
        bool(notices) and section("#notices", aria_label=t("Notices"))[notices],
        div("#screen")[screen],
        overlays.toast and div("#toast", aria_hidden="true", popover="manual")[overlays.toast],
        overlays.to_copy and _copy_by_hand(overlays.to_copy),
    ]


def _notice(index: int | None, text: str) -> Node:
    offer = index is None
    return div(class_=["notice", offer and "offer"], data_testid="notice")[
        span[text],
        offer and press(t("Update"), Update(), "solver"),
        icon_button("close", t("Later") if offer else t("Dismiss"), DismissNotice(index)),
    ]


def _copy_by_hand(text: str) -> Node:
    rows = min(text.count("\n") + 3, 12)
    return modal(
        t("Copy this"),
        CloseText(),
        p[t("This browser has no way to share or copy for you. The text is selected: copy it.")],
        textarea(readonly=True, rows=rows, aria_label=t("Text to copy"), data_focus=True)[text],
        div(".buttons")[press(t("Done"), CloseText(), "primary")],
        name="copy",
    )


def trouble_notice(trouble: Trouble) -> str:
    match trouble:
        case Trouble.BLOCKED:
            return t("This browser blocks site data, so the game cannot save. You can still play.")
        case Trouble.FULL:
            return t(
                "Storage is full, so your latest progress was not saved. Older records are safe."
            )
        case Trouble.DAMAGED:
            return t("One save was damaged and has been set aside. Everything else is as it was.")
        case Trouble.NEWER:
            return t(
                "A newer version of the game wrote one save. It is left alone: update to use it."
            )
