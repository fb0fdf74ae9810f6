"""Inside a room: its lobby, its game, and what replaces them when the socket fails."""

from collections.abc import Callable

from htpy import Node

from game.host.notice import Error
from game.host.room import messages
from game.host.room.code import draw_code
from game.host.room.messages import CODE_TAKEN, FromRoom, RoomRules, RoomView
from game.host.wire import Goodbye
from game.saves.identity import player_name
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.kit.actions import Action, CloseDialog
from game.ui.kit.words import sentences
from game.ui.match.results_view import PlayAgain
from game.ui.match.setup_view import ChooseLevel
from game.ui.net.notices import worded
from game.ui.net.remote import Retry
from game.ui.net.trouble import trouble_title
from game.ui.room import parts
from game.ui.room.games import NEW_ROOM, PLAYS, rules_summary
from game.ui.room.link import ROOM_CLOSED, RoomLink
from game.ui.room.lobby import dialogs, people
from game.ui.room.lobby import view as lobby
from game.ui.room.lobby.rules import chosen_rules
from game.ui.room.play import RoomPlay, Surroundings
from game.ui.room.words import changes, room_name, status
from game.words import t

SENT_OFF = messages.REPLACED.code, messages.REMOVED.code
# Any other error answers a move in the game.
ROOM_ERRORS = {
    "not_host",
    "not_ready",
    "not_away",
    "not_now",
    "no_free_seat",
    "players_full",
    "watchers_full",
    "maintenance",
}


class TypedCode:
    """The last code that was typed, until it leads into a room, so that a slip can be mended."""

    def __init__(self, _: Page) -> None:
        self.text = ""


class InRoom(Screen):
    def __init__(
        self, page: Page, code: str, rules: RoomRules | None = None, *, watching: bool = False
    ) -> None:
        """With `rules`, the player is creating the room."""
        super().__init__(page)
        self.play: RoomPlay | None = None
        self._rules, self._address = rules, f"{page.platform.address}#/room/{code}"
        self._told: RoomView | None = None
        self._dialog: Callable[[Surroundings], Node] | None = None
        self._new_rules = NEW_ROOM  # as chosen so far in their dialog
        self._leave: Callable[[], None] | None = None  # set while the question is open
        self.link = RoomLink(page, code, rules, self._hear, watching=watching)

    def title(self) -> str:
        if trouble := self._trouble:
            return trouble_title(trouble)
        if self.play:
            return self.play.title()
        return t("Everyone is here") if _all_here(self.link.room) else room_name(self.link.code)

    def keeps_awake(self) -> bool:
        if not (room := self.link.room) or self.link.socket.goodbye:
            return False
        # The host may start again while this player is still at the results.
        return not (self.play and self.play.over) or room.ready or room.watching

    def view(self) -> Node:
        link, socket = self.link, self.link.socket
        if trouble := self._trouble:
            return lobby.turned_away(trouble, link.code, ended=link.ended)
        if not (room := link.room) or (room.member(room.you).at_table and not self.play):
            return lobby.entering(link.code)
        around = Surroundings(
            room,
            link.code,
            self._address,
            rules_summary(room.rules),
            socket.banner(),
            connected=socket.state == "open",
            lasting=not (socket.goodbye or socket.maintenance),
            ended=link.ended,
        )
        stage = self.play.view_in(around) if self.play else lobby.lobby(around, self.page.settings)
        return [stage, self._dialog and self._dialog(around)]

    def key(self, key: str) -> Action | None:
        return self.play.key(key) if self.play and not self._dialog else None

    def act(self, action: Action) -> None:
        page, link, room = self.page, self.link, self.link.room
        match action:
            case Retry() if self._rules and not room:
                # Behind a proxy, another code may lead to a relay that is up.
                create_room(page, self._rules, replace=True)
            case Retry():
                link.socket.retry()
            case parts.NewRoom() if player_name(page.device):
                create_room(page, room.rules if room else NEW_ROOM, replace=True)
            case parts.LeaveRoom() if self._leave:
                self._leave()
            case parts.LeaveRoom() | parts.NewRoom():
                page.go(parts.BACK, replace=True)
            case dialogs.StepOut():
                link.keeps_place = True
                page.go("", replace=True)
            case lobby.ShareInvitation():
                text = t("Play Code Breaker with me, in room {code}.", code=link.code)
                page.share(f"{text}\n{self._address}")
            case lobby.CopyRoomCode():
                page.share(link.code, sheet=False)
            case people.ChooseToWatch(False) if link.watching:
                page.go(f"room/{link.code}", replace=True)
            case _ if room and (self._converse(room, action) or self._ask(room, action)):
                pass
            case _ if self.play:
                self.play.act(action)

    def may_leave(self, leave: Callable[[], None]) -> bool:
        if self._trouble or not self.link.room:
            return True
        if self.play and (answer := self.play.may_leave(leave)) is not None:
            return answer
        if self.link.socket.goodbye:
            return True
        self._leave, self._dialog = leave, dialogs.leaving
        return False

    def visibility_changed(self, visible: bool) -> None:
        self.link.keep_sight(self.play.seen if self.play else None)
        self.link.socket.visibility_changed(visible)

    def came_online(self) -> None:
        self.link.socket.came_online()

    def left(self) -> None:
        self.link.close()
        self._put_away()

    def _converse(self, room: RoomView, action: Action) -> bool:
        """Opens, changes or closes a dialog, if that is what the action is for."""
        match action:
            case lobby.ShowRoomQr():
                self._dialog = dialogs.large_qr
            case parts.ShowRoom():
                self._dialog = dialogs.the_room
            case parts.ChangeRules():
                self._new_rules = room.rules
                self._dialog = lambda _: dialogs.changing_rules(self._new_rules)
            case parts.ChooseRules() | ChooseLevel():
                self._new_rules = chosen_rules(self._new_rules, action)
            case people.AskToRemove(id):
                if member := next((each for each in room.everyone if each.id == id), None):
                    self._dialog = lambda _: dialogs.removing(member)
            case CloseDialog():
                self._close_dialog()
            case _:
                return False
        return True

    def _ask(self, room: RoomView, action: Action) -> bool:
        """Sends the message that the action stands for, if there is one."""
        send, insist = self.link.socket.send, self.link.socket.insist
        match action:
            case people.LockRoom(locked):
                insist(messages.Lock(locked))
                return True
            case parts.StartGame():
                insist(messages.Start(room.games + 1))
            case PlayAgain():
                insist(messages.Rematch())
            case people.RemoveMember(member, for_good=True):
                insist(messages.Remove(member, for_good=True))
            case people.RemoveMember(member):
                send(messages.Remove(member))  # later on, they may be back and playing
            case people.SeatSimulated():
                send(messages.AddSimulated())  # twice, it would fill two seats
            case people.SaveRules(rules):
                insist(messages.SetRules(rules))
            case people.ChooseToWatch(watching):
                insist(messages.SetWatching(watching))
            case _:
                return False
        self._close_dialog()
        return True

    def _close_dialog(self) -> None:
        self._dialog = self._leave = None

    def _put_away(self) -> None:
        if self.play:
            self.play.left()
        self.play = None

    @property
    def _trouble(self) -> Goodbye | None:
        return None if self.play else self.link.socket.trouble

    def _hear(self, message: FromRoom | Goodbye) -> None:
        play, opens = self.play, PLAYS.get(type(message))
        match message:
            case RoomView():
                self._show_room(message)
            case Goodbye(code=CODE_TAKEN.code) if self._rules:
                create_room(self.page, self._rules, replace=True)
            case Goodbye():
                self._part(message)
            case Error() if not play or self._dialog or message.code in ROOM_ERRORS:
                self.page.toast(worded(message))
            case _ if opens and not (play and type(play.seen) is type(message)):
                self._put_away()
                self.play = opens(self.page, self.link, message)
            case _ if play:
                play.receive(message)

    def _part(self, goodbye: Goodbye) -> None:
        """Results stay on screen, unless the player was sent off."""
        # A room that closed in the player's absence may have played on for long.
        if self.play and self.link.ended and goodbye != ROOM_CLOSED:
            self.play.cut_off()
        if self.play and (not self.play.over or goodbye.code in SENT_OFF):
            self._put_away()
        self._close_dialog()
        self.page.say(worded(goodbye))

    def _show_room(self, room: RoomView) -> None:
        before, self._told = self._told, room
        self.page.service(TypedCode).text = ""
        if not room.member(room.you).at_table:
            self._put_away()
        if not before:
            return
        if room.playing and not before.playing:
            self._close_dialog()
        if room.playing or before.playing:
            return  # the game tells who is there
        if said := changes(before, room, rules_summary(room.rules)):
            self.page.say(sentences(*said, status(room)))
        if not self.play and _all_here(room) and not _all_here(before):
            if self._dialog == dialogs.large_qr:
                self._close_dialog()
            self.page.cue()


def _all_here(room: RoomView | None) -> bool:
    """Whether a game with fixed seats waits only for this player to start it."""
    return bool(
        room and room.rules.fixed_seats and room.ready and room.hosting and not room.playing
    )


def create_room(page: Page, rules: RoomRules, *, replace: bool = False) -> None:
    """The page draws the code, because a proxy picks the relay by the code in the socket's path."""
    code = draw_code(page.random)
    page.go(f"room/{code}", replace=replace)
    page.swap(lambda: InRoom(page, code, rules))
