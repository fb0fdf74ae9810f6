"""The sign-up gate."""

from htpy import Element, Node, button, div, form, h2, li, p, section, ul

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
    name: str, trouble: str, other_way_in: Node, *, room: str, may_look: bool, has_rooms: bool
) -> Element:
    unlocked = (*UNLOCKED, ROOMS) if has_rooms else UNLOCKED
    return frame(
        bar(t("Sign up")),
        [
            section(".headline")[
                # Translators: a list of what a name unlocks follows.
                h2[t("You are invited") if room else t("A name unlocks")],
                room and p[t("Choose a name to join room {room}. A name unlocks:", room=room)],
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
