"""Create a room, or join one."""

from htpy import Element, button, div, form, p

from game.host.room.messages import RoomRules
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, dead_end, dock, field, frame, link, press, problem
from game.ui.room.lobby.rules import rules_form
from game.words import Phrase, t

TITLE = Phrase("Private room")


class CreateRoom(Action): ...


class JoinRoom(Action):
    code: str = ""


def room_setup(rules: RoomRules, typed: str, trouble: str) -> Element:
    code = field(
        t("Have a room code?"),
        "code",
        value=typed or None,
        placeholder="ABC234",
        autocomplete="off",
        autocapitalize="characters",
        autocorrect="off",
        spellcheck="false",
        enterkeyhint="go",
        aria_invalid=bool(trouble) and "true",
    )
    return frame(
        bar(TITLE()),
        [
            form(".join", data_action=JoinRoom().wire)[
                div[code, button(".button")[t("Join")]], problem(trouble)
            ],
            p(".divider.label")[t("or host your own")],
            div(".room-rules")[rules_form(rules)],
            p(".caption")[t("A room leaves no record.")],
        ],
        dock(div(".buttons")[press(t("Create room"), CreateRoom(), "primary")]),
        kind="room-setup",
    )


def no_relay() -> Element:
    return dead_end(
        t("No rooms here"),
        t(
            "Rooms need a relay to carry moves between devices, and this site has none. "
            "Two of you can still play on one device, with Pass & Play."
        ),
        link(t("Match on one phone"), "practice/pass_and_play", "primary"),
        link(t("Challenge a friend"), "challenges"),
    )
