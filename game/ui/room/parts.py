"""What a room adds to its games' screens, and the actions of those controls."""

from collections.abc import Iterable

from htpy import Element, Node, br, button, p, span, strong
from markupsafe import Markup

from game.host.room.messages import RoomRules
from game.ui.kit.actions import Action
from game.ui.kit.controls import choice, press
from game.ui.kit.icons import icon
from game.ui.kit.qr import qr_code
from game.ui.room.play import Surroundings
from game.ui.room.words import room_name
from game.words import cached_words, t

BACK = "room"


class ShowRoom(Action): ...


class ChangeRules(Action): ...


class ChooseRules(Action):
    rules: RoomRules


class StartGame(Action): ...


class LeaveRoom(Action): ...


class NewRoom(Action):
    """With the same rules."""


def rules_choice(title: str, now: RoomRules, options: Iterable[tuple[str, RoomRules]]) -> Element:
    return choice(title, ((words, ChooseRules(rules), rules == now) for words, rules in options))


def code_badge(around: Surroundings) -> Node:
    return not around.ended and _badge(around.code, around.room.locked)


@cached_words(1)
def _badge(code: str, locked: bool) -> Markup:
    return Markup(
        button(
            ".code-badge", type="button", aria_label=room_name(code), data_action=ShowRoom().wire
        )[icon("lock" if locked else "share"), span(translate="no")[code]]
    )


def poster(around: Surroundings) -> Node:
    """The way in, for a screen that a whole room looks at."""
    if not around.welcoming:
        return around.lasting and around.room.locked and locked_note()
    site, hash, route = around.address.partition("://")[2].partition("#")
    return [
        p(".label")[t("Scan to join")],
        qr_code(around.address),
        strong(data_testid="room-code", translate="no")[around.code],
        p(".caption.invitation-link", translate="no")[site, br, hash, route],
    ]


def locked_note() -> Element:
    return p(".note")[t("This room is locked: nobody new can join.")]


def start_button(around: Surroundings, name: str) -> Node:
    ready = around.room.ready and around.connected and around.lasting
    return around.room.hosting and press(
        name, StartGame(), "primary", id="start", disabled=not ready
    )


def way_out(around: Surroundings) -> Node:
    """The buttons of a room that plays no more games."""
    if around.ended:
        return press(t("New room"), NewRoom(), "primary")
    return press(t("Leave room"), LeaveRoom())
