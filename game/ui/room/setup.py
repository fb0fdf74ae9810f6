"""The way into a room: create one, type its code, or follow its link."""

from htpy import Element, Node, button, div, form, p

from game.host.room.code import read_code
from game.host.room.messages import NOT_FOUND, RoomRules
from game.rules import Refused
from game.saves.identity import player_name
from game.ui.app.page import Page
from game.ui.app.refusals import why_refused
from game.ui.app.screen import Fixed, Screen
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, dead_end, dock, field, frame, link, press, problem
from game.ui.kit.words import sentences
from game.ui.match.setup_view import ChooseLevel
from game.ui.net.trouble import trouble_title
from game.ui.room.games import NEW_ROOM
from game.ui.room.in_room import InRoom, TypedCode, create_room
from game.ui.room.invitation import Invitation, RoomGate
from game.ui.room.link import finish_leaving
from game.ui.room.lobby.rules import chosen_rules, rules_form
from game.ui.room.parts import ChooseRules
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
            "Two of you can still play a match on one phone."
        ),
        link(t("Match on one phone"), "practice/pass_and_play", "primary"),
        link(t("Challenge a friend"), "challenges"),
    )


class RoomSetup(Screen):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._rules, self._problem = NEW_ROOM, ""

    def title(self) -> str:
        return TITLE()

    def view(self) -> Node:
        return room_setup(self._rules, self.page.service(TypedCode).text, self._problem)

    def act(self, action: Action) -> None:
        match action:
            case ChooseRules() | ChooseLevel():
                self._rules = chosen_rules(self._rules, action)
            case CreateRoom():
                create_room(self.page, self._rules)
            case JoinRoom(typed):
                self.page.service(TypedCode).text = typed
                try:
                    self.page.go(f"room/{read_code(typed)}")
                except Refused as refusal:
                    self._problem = why_refused(refusal)


def open_screen(page: Page, *rest: str) -> Screen | None:
    watching = rest[1:] == ("watch",)
    if len(rest) > 1 and not watching:
        return None
    # Both dead ends come before the gate, so that nobody signs up only to meet one.
    if not page.site.relay:
        return Fixed(page, TITLE(), no_relay())
    if page.starting:
        finish_leaving(page)
    if not rest:
        return RoomSetup(page) if player_name(page.device) else RoomGate(page, RoomSetup)
    try:
        code = read_code(rest[0])
    except Refused as refusal:
        why = sentences(why_refused(refusal), t("The link may be cut short."))
        title = trouble_title(NOT_FOUND)
        onward = link(t("Create or join"), "room", "primary")
        return Fixed(page, title, dead_end(title, why, onward))
    route = "/".join(("room", code, *rest[1:]))
    if page.starting:
        # The page has opened at this link, so Back would leave the site with no question asked.
        page.rename("room")
        page.platform.set_route(route, replace=False)
    page.rename(route)
    if watching or player_name(page.device):
        return InRoom(page, code, watching=watching)
    return Invitation(page, code)
