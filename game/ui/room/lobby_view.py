"""A room's lobby: the invitation, the seats and the host's controls."""

from dataclasses import replace

from htpy import Element, Node, bdi, br, button, div, h2, p, section, small, span, strong
from markupsafe import Markup

from game.host.room.messages import PLAYERS_FULL, Member, RoomRules, RoomView
from game.host.wire import Goodbye
from game.saves.settings import Settings
from game.ui.app.shell import ChangeSettings
from game.ui.kit.actions import Action, CloseDialog
from game.ui.kit.controls import (
    bar,
    dock,
    frame,
    group,
    link,
    loading,
    modal,
    press,
    switch,
)
from game.ui.kit.icons import icon
from game.ui.kit.qr import qr_code
from game.ui.kit.words import rich
from game.ui.match.results_view import PlayAgain
from game.ui.match.setup_view import StartMatch
from game.ui.net.trouble import FINAL, trouble_screen
from game.ui.room.people_view import SaveRules, door, people, watch_button
from game.ui.room.rules_view import primer, rules_form, rules_summary
from game.ui.room.words import room_name, status
from game.words import cached_words, listed, t, tn

BACK = "room"


class ShareInvitation(Action): ...


class CopyRoomCode(Action): ...


class ShowQr(Action): ...


class ShowRoom(Action): ...


class ChangeRules(Action): ...


class LeaveRoom(Action): ...


class StepOut(Action):
    """Goes Home, and keeps the place."""


def entering(code: str) -> Element:
    return frame(bar(room_name(code), back=BACK), loading(t("Connecting…")))


def turned_away(trouble: Goodbye, code: str) -> Element:
    watch = trouble.code == PLAYERS_FULL.code and link(t("Only watch"), f"room/{code}/watch")
    style = "primary" if trouble.code in FINAL else ""
    return trouble_screen(trouble, watch, link(t("Create or join"), BACK, style))


def lobby(
    room: RoomView, code: str, address: str, settings: Settings, banner: Node, *, connected: bool
) -> Element:
    game = group(
        t("How it goes"),
        p(".note")[primer(room.rules)],
        div(".buttons")[
            room.hosting and press(t("Change game"), ChangeRules()), watch_button(room)
        ],
        door(room),
    )
    return frame(
        bar([t("Lobby"), small[rules_summary(room.rules)]], back=BACK),
        [
            banner,
            _invitation(code, address),
            div(".lobby-people")[people(room)],
            game,
            _cues(
                settings,
                t("When a round begins") if room.rules.party else t("When it is your turn"),
            ),
        ],
        dock(
            p(".caption.room-status")[status(room)],
            div(".buttons")[press(t("Leave"), LeaveRoom()), _start(room, connected)],
        ),
        kind="lobby",
        stage="lobby",
    )


def hosts_buttons(room: RoomView, *, connected: bool) -> Node:
    """For a host who shows the big screen."""
    return room.hosting and [_start(room, connected), press(t("Change game"), ChangeRules())]


def _start(room: RoomView, connected: bool) -> Node:
    ready = room.ready and connected
    return room.hosting and press(
        t("Start"), StartMatch(), "primary", id="start", disabled=not ready
    )


@cached_words(1)
def code_badge(code: str) -> Markup:
    return Markup(
        button(
            ".code-badge", type="button", aria_label=room_name(code), data_action=ShowRoom().wire
        )[span(translate="no")[code]]
    )


def poster(code: str, address: str) -> Node:
    """The way in, for the big screen."""
    site, hash, route = address.partition("://")[2].partition("#")
    return [
        p(".label")[t("Scan to join")],
        qr_code(address),
        strong(data_testid="room-code", translate="no")[code],
        p(".caption.invitation-link", translate="no")[site, br, hash, route],
    ]


def after_game(room: RoomView, *, room_open: bool, was_party: bool) -> Node:
    """The buttons after a party, or a match that was watched."""
    leave = press(t("Leave room"), LeaveRoom())
    if not room_open:
        return leave
    if room.watching and not room.hosting:
        return None  # the host takes the watchers along
    again = was_party and room.rules.party
    return press(t("Play again") if again else t("Back to the lobby"), PlayAgain(), "primary")


def after_match(room: RoomView, *, room_open: bool) -> Node:
    """The buttons under Results, and under the board of a match that the player has resigned."""
    again = room_open and not room.playing
    # With a seat empty there is nobody to play again, but the lobby can invite someone.
    rematch = room.ready and room.member(room.you) in room.members and not room.rules.party
    onward = t("Rematch") if rematch else t("Back to the lobby")
    return [
        again and (news := _since_the_match(room)) and p(".caption.room-status")[news],
        div(".buttons")[
            press(t("Leave room"), LeaveRoom()), again and press(onward, PlayAgain(), "primary")
        ],
    ]


def _since_the_match(room: RoomView) -> Node:
    def named(members: list[Member]) -> Markup:
        return Markup(listed([str(bdi[member.name]) for member in members], "comma"))  # escaped

    if room.member(room.you) in room.line:
        return status(room)
    if room.rules.party:
        return t("The game is now: {rules}.", rules=rules_summary(room.rules))
    if len(room.everyone) == 1:
        return t("You are the only one left in the room.")
    if free := room.free_seats:
        return tn("{count} seat is empty now.", "{count} seats are empty now.", free)
    if away := [member for member in room.members if member.away]:
        return rich("Away: {names}", names=named(away))
    keen = [member for member in room.members if not member.at_table and not member.simulated]
    return rich("Ready for a rematch: {names}", names=named(keen)) if keen else None


def qr_dialog(address: str) -> Element:
    return modal(
        t("Scan to join"),
        CloseDialog(),
        qr_code(address),
        p(".caption.invitation-link", translate="no")[address],
        div(".buttons")[press(t("Done"), CloseDialog(), "primary")],
    )


def room_dialog(room: RoomView, code: str, address: str, *, may_watch: bool) -> Element:
    return modal(
        room_name(code),
        CloseDialog(),
        _invitation(code, address),
        door(room),
        div(".buttons")[
            may_watch and watch_button(room), press(t("Done"), CloseDialog(), "primary")
        ],
        people(room),
        name="room",
    )


def rules_dialog(rules: RoomRules) -> Element:
    return modal(
        t("Change game"),
        CloseDialog(),
        rules_form(rules),
        div(".buttons")[
            press(t("Cancel"), CloseDialog()), press(t("Save"), SaveRules(rules), "primary")
        ],
        name="rules",
    )


def leaving_dialog(room: RoomView) -> Element:
    if len([member for member in room.everyone if not member.simulated]) == 1:
        cost = t("The room closes, and its code stops working.")
    elif room.playing and room.rules.party and not room.watching and len(room.members) > 1:
        cost = t("The party goes on. If you come back, you still have your points.")
    else:
        cost = t("You give up your place in the room.")
    return modal(
        t("Leave the room?"),
        CloseDialog(),
        p[cost],
        div(".buttons")[press(t("Stay"), CloseDialog()), press(t("Leave"), LeaveRoom(), "danger")],
        not room.watching and press(t("Keep my place for 10 minutes"), StepOut(), "quiet"),
        name="leaving",
    )


def _invitation(code: str, address: str) -> Element:
    return section(".panel.invitation", aria_label=t("Invitation"))[
        div[h2(".label")[t("Room code")], strong(data_testid="room-code", translate="no")[code]],
        button(type="button", aria_label=t("Enlarge the QR code"), data_action=ShowQr().wire)[
            qr_code(address)
        ],
        div(".buttons")[
            press([icon("share"), t("Share link")], ShareInvitation()),
            press([icon("copy"), t("Copy code")], CopyRoomCode()),
        ],
    ]


def _cues(settings: Settings, title: str) -> Element:
    """These are in Settings too, but going there would give up the seat."""
    sound, vibration = settings.sound, settings.vibration
    return group(
        title,
        switch(
            t("Sound"), t("A short tone"), sound, ChangeSettings(replace(settings, sound=not sound))
        ),
        switch(
            t("Vibration"),
            t("On phones that support it"),
            vibration,
            ChangeSettings(replace(settings, vibration=not vibration)),
        ),
    )
