"""What a member can open over the lobby or a game."""

from htpy import Element, div, p

from game.host.room.messages import Member, RoomRules
from game.ui.kit.actions import Action, CloseDialog
from game.ui.kit.controls import modal, press, question
from game.ui.kit.qr import qr_code
from game.ui.room.games import offer_of
from game.ui.room.lobby.people import RemoveMember, SaveRules, door, people, watch_button
from game.ui.room.lobby.rules import rules_form
from game.ui.room.lobby.view import invitation
from game.ui.room.parts import LeaveRoom
from game.ui.room.play import Surroundings
from game.ui.room.words import room_name
from game.words import t


class StepOut(Action):
    """Goes Home, and keeps the place."""


def large_qr(around: Surroundings) -> Element | None:
    if around.room.locked or not around.lasting:
        return None
    return modal(
        t("Scan to join"),
        CloseDialog(),
        qr_code(around.address),
        p(".caption.invitation-link", translate="no")[around.address],
        div(".buttons")[press(t("Done"), CloseDialog(), "primary")],
    )


def the_room(around: Surroundings) -> Element:
    return modal(
        room_name(around.code),
        CloseDialog(),
        invitation(around),
        door(around.room),
        div(".buttons")[watch_button(around.room), press(t("Done"), CloseDialog(), "primary")],
        people(around.room),
        name="room",
    )


def changing_rules(rules: RoomRules) -> Element:
    return modal(
        t("Change game"),
        CloseDialog(),
        rules_form(rules),
        div(".buttons")[
            press(t("Cancel"), CloseDialog()), press(t("Save"), SaveRules(rules), "primary")
        ],
        name="rules",
    )


def removing(member: Member) -> Element:
    return question(
        t("Remove {name}?", name=member.name),
        t("They lose their place and their points, and cannot join this room again."),
        t("Cancel"),
        t("Remove"),
        RemoveMember(member.id, for_good=True),
    )


def leaving(around: Surroundings) -> Element:
    room, goes_on = around.room, offer_of(around.room.rules).goes_on
    among_others = room.playing and not room.watching and len(room.members) > 1
    if len([member for member in room.everyone if not member.simulated]) == 1:
        cost = t("The room closes, and its code stops working.")
    elif goes_on and among_others and around.lasting:
        cost = goes_on()
    else:
        cost = t("You give up your place in the room.")
    return modal(
        t("Leave the room?"),
        CloseDialog(),
        p[cost],
        div(".buttons")[press(t("Stay"), CloseDialog()), press(t("Leave"), LeaveRoom(), "danger")],
        around.lasting
        and not room.watching
        and press(t("Keep my place for 10 minutes"), StepOut(), "quiet"),
        name="leaving",
    )
