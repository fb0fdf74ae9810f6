"""The sign-up gate. It stands at the address that the guest asked for, and then steps aside."""

from collections.abc import Callable
from dataclasses import replace

from htpy import Element, Node, button, div, form, h2, li, p, section, ul

from game.rules import Refused
from game.rules.names import clean_name
from game.saves.challenges.kept import CHALLENGER
from game.saves.identity import (
    device_name,
    load_identity,
    player_name,
    save_device_name,
    save_identity,
)
from game.ui.account.offer import look_for_online_league, other_way_in
from game.ui.app.page import Page
from game.ui.app.refusals import why_refused
from game.ui.app.screen import Screen
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, frame, name_field, press
from game.ui.kit.icons import icon
from game.words import Phrase, t

UNLOCKED = (
    Phrase("Casual and Ranked matches"),
    Phrase("Rating, history and leaderboards"),
)
ROOMS = Phrase("Private rooms with friends")


class TakeName(Action):
    name: str = ""


class JustLook(Action): ...


def gate(
    name: str, trouble: str, other_way_in: Node, *, may_look: bool, has_rooms: bool
) -> Element:
    unlocked = (*UNLOCKED, ROOMS) if has_rooms else UNLOCKED
    return frame(
        bar(t("Sign up")),
        [
            section(".headline")[
                # Translators: a list of what a name unlocks follows.
                h2[t("A name unlocks")],
            ],
            ul(".unlocks")[(li[icon("check"), line()] for line in unlocked)],
            form(".stack", data_action=TakeName().wire)[
                name_field(name, trouble),
                button(".button.primary", type="submit")[t("Continue")],
                p(".note")[
                    t(
                        "Up to 20 characters, in any script. The name and its records stay on "
                        "this device, with no password and no email."
                    )
                ],
            ],
            other_way_in,
            may_look and div(".stack")[press(t("Just look"), JustLook(), "quiet")],
        ],
    )


Destination = Callable[[Page], Screen]


def gated(page: Page, destination: Destination, *, may_look: bool = False) -> Screen:
    """The destination for a player with a name or an account, and the gate for a guest."""
    if player_name(page.device):
        return destination(page)
    return Gate(page, destination, may_look)


class Gate(Screen):
    follows_session = True

    def __init__(self, page: Page, destination: Destination, may_look: bool = False) -> None:
        super().__init__(page)
        self._destination, self._may_look = destination, may_look
        self._problem = ""
        look_for_online_league(page)

    def title(self) -> str:
        return t("Sign up")

    def view(self) -> Node:
        other = other_way_in(self.page)
        return gate(
            self._known_name(),
            self._problem,
            other,
            may_look=self._may_look,
            has_rooms=bool(self.page.site.relay),
        )

    def act(self, action: Action) -> None:
        match action:
            case TakeName(typed):
                try:
                    save_device_name(self.page.device, clean_name(typed))
                except Refused as refusal:
                    self._problem = why_refused(refusal)
                    return
                save_identity(
                    self.page.device, replace(load_identity(self.page.device), league="device")
                )
                self.page.platform.keep_storage()
                self._go_on()
            case JustLook():
                self._go_on()

    def storage_changed(self) -> None:
        if player_name(self.page.device):
            self._go_on()

    def _known_name(self) -> str:
        """One that the guest has given before, maybe only to sign a challenge."""
        signed = self.page.device.read(CHALLENGER)
        return device_name(self.page.device) or (signed.name if signed else "")

    def _go_on(self) -> None:
        self.page.swap(lambda: self._destination(self.page))
