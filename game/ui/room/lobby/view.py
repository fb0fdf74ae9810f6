"""A room's lobby: the invitation, the seats and the host's controls."""

from dataclasses import replace

from htpy import Element, Node, button, div, h2, p, section, small, strong

from game.host.room.messages import PLAYERS_FULL
from game.host.wire import Goodbye
from game.saves.settings import Settings
from game.ui.app.shell import ChangeSettings
from game.ui.kit.actions import Action
from game.ui.kit.controls import (
    bar,
    dock,
    frame,
    group,
    link,
    loading,
    press,
    switch,
)
from game.ui.kit.icons import icon
from game.ui.kit.qr import qr_code
from game.ui.net.trouble import FINAL, trouble_screen
from game.ui.room.games import offer_of
from game.ui.room.lobby.people import door, people, watch_button
from game.ui.room.parts import BACK, ChangeRules, LeaveRoom, NewRoom, locked_note, start_button
from game.ui.room.party.big_screen_view import gathering
from game.ui.room.play import Surroundings
from game.ui.room.words import room_name, status
from game.words import t


class ShareInvitation(Action): ...


class CopyRoomCode(Action): ...


class ShowRoomQr(Action): ...


def entering(code: str) -> Element:
    return frame(bar(room_name(code), back=BACK), loading(t("Connecting…")))


def turned_away(trouble: Goodbye, code: str, *, ended: bool = False) -> Element:
    if ended:
        again = press(t("New room"), NewRoom(), "primary")
        return trouble_screen(trouble, again, link(t("Create or join"), BACK))
    watch = trouble.code == PLAYERS_FULL.code and link(t("Only watch"), f"room/{code}/watch")
    style = "primary" if trouble.code in FINAL else ""
    return trouble_screen(trouble, watch, link(t("Create or join"), BACK, style))


def lobby(around: Surroundings, settings: Settings) -> Element:
    room, offer = around.room, offer_of(around.room.rules)
    if room.watching and not room.rules.fixed_seats:
        return gathering(around, offer.primer(room.rules))
    game = group(
        t("How it goes"),
        p(".note")[offer.primer(room.rules)],
        div(".buttons")[
            room.hosting and press(t("Change game"), ChangeRules()), watch_button(room)
        ],
        door(room),
    )
    prospect = status(room) if around.lasting else t("This room will end when the relay stops.")
    return frame(
        bar([t("Lobby"), small[around.rules_summary]], back=BACK),
        [
            around.banner,
            invitation(around),
            div(".lobby-people")[people(room)],
            game,
            _cues(settings, offer.cued()),
        ],
        dock(
            p(".caption.room-status")[prospect],
            div(".buttons")[press(t("Leave"), LeaveRoom()), start_button(around, t("Start"))],
        ),
        kind="lobby",
        stage="lobby",
    )


def invitation(around: Surroundings) -> Node:
    way_in = [
        button(type="button", aria_label=t("Enlarge the QR code"), data_action=ShowRoomQr().wire)[
            qr_code(around.address)
        ],
        div(".buttons")[
            press([icon("share"), t("Share link")], ShareInvitation()),
            press([icon("copy"), t("Copy code")], CopyRoomCode()),
        ],
    ]
    code = strong(data_testid="room-code", translate="no")[around.code]
    return (
        around.lasting
        and section(".panel.invitation", aria_label=t("Invitation"))[
            div[h2(".label")[t("Room code")], code], locked_note() if around.room.locked else way_in
        ]
    )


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
