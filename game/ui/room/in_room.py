"""Inside a room: its lobby, its games, and what replaces them when the socket fails."""

from collections.abc import Callable

from htpy import Node

from game.host.match.messages import SeatView
from game.host.notice import Error
from game.host.party.messages import PartyNews, PartyView
from game.host.room import messages as room_messages
from game.host.room.code import draw_code
from game.host.room.messages import CODE_TAKEN, FromRoom, RoomRules, RoomView, WatchView
from game.host.wire import MAINTENANCE, Goodbye
from game.ui.app.page import Page
from game.ui.kit.actions import Action, CloseDialog
from game.ui.kit.words import sentences
from game.ui.match.countdown import Countdown
from game.ui.match.results_view import PlayAgain
from game.ui.match.screen import MatchScreen
from game.ui.match.setup_view import ChooseLevel, StartMatch
from game.ui.net.notices import worded
from game.ui.net.remote import Retry
from game.ui.net.trouble import trouble_title
from game.ui.party.big_screen_view import gathering
from game.ui.party.parts import Surroundings
from game.ui.party.play import PartyPlay
from game.ui.room import lobby_view as views
from game.ui.room import people_view as people
from game.ui.room.link import RoomLink
from game.ui.room.rules_view import ChooseRules, chosen_rules
from game.ui.room.watch_view import happening, watched_match
from game.ui.room.words import changes, room_name, status
from game.words import t

SENT_OFF = room_messages.REPLACED.code, room_messages.REMOVED.code


class TypedCode:
    """The last code that was typed, until it leads into a room, so that a slip can be mended."""

    def __init__(self, _: Page) -> None:
        self.text = ""


class InRoom(MatchScreen):
    """At most one of `seen`, `_party` and `_watched` is set: the game that is on screen."""

    back = views.BACK
    link: RoomLink

    def __init__(
        self, page: Page, code: str, rules: RoomRules | None = None, *, watching: bool = False
    ) -> None:
        """With `rules`, the player is creating the room."""
        super().__init__(page, RoomLink(page, code, rules, self._hear, watching=watching))
        self._code, self._rules = code, rules
        self._invitation = f"{page.platform.address}#/room/{code}"
        self._room: RoomView | None = None
        self._party: PartyPlay | None = None
        self._watched: WatchView | None = None
        self._watchers_clock = Countdown(page)
        self._dialog: Callable[[RoomView], Node] | None = None
        self._new_rules = RoomRules()  # as chosen so far in their dialog
        self._leave: Callable[[], None] | None = None  # set while the question is open

    def title(self) -> str:
        if trouble := self._trouble:
            return trouble_title(trouble)
        if self._party:
            return self._party.title()
        if self._room and not self.seen and _all_here(self._room):
            return t("Everyone is here")
        return super().title() or room_name(self._code)

    def keeps_awake(self) -> bool:
        if not self._room or self._trouble or self.link.socket.goodbye:
            return False
        # The host may start again while this player is still at the results.
        return not self.seen or self._room.ready or super().keeps_awake()

    def view(self) -> Node:
        if trouble := self._trouble:
            return views.turned_away(trouble, self._code)
        if not (room := self._room):
            return views.entering(self._code)
        return [self._stage(room), self._dialog and self._dialog(room)]

    def badge(self) -> Node:
        return views.code_badge(self._code)

    def onward(self, seen: SeatView) -> Node:
        assert self._room
        return views.after_match(self._room, room_open=self._open)

    def key(self, key: str) -> Action | None:
        if self._dialog:
            return None
        return self._party.key(key) if self._party else super().key(key)

    def act(self, action: Action) -> None:
        socket = self.link.socket
        match action:
            case Retry() if self._rules and not self._room:
                # Behind a proxy, another code may lead to a relay that is up.
                create_room(self.page, self._rules, replace=True)
            case Retry():
                socket.retry()
            case PlayAgain():
                socket.insist(room_messages.Rematch())
            case views.ShareInvitation():
                text = t("Play Code Breaker with me, in room {code}.", code=self._code)
                self.page.share(f"{text}\n{self._invitation}")
            case views.CopyRoomCode():
                self.page.share(self._code, sheet=False)
            case views.LeaveRoom() if self._leave:
                self._leave()
            case views.LeaveRoom():
                self.page.go(views.BACK, replace=True)
            case views.StepOut():
                self.link.keeps_place = True
                self.page.go("", replace=True)
            case people.Watch(False) if self.link.watching:
                self.page.go(f"room/{self._code}", replace=True)
            case _ if self._room and (self._converse(self._room, action) or self._ask_room(action)):
                pass
            case _ if self._party:
                self._party.act(action)
            case _:
                super().act(action)

    def may_leave(self, leave: Callable[[], None]) -> bool:
        if self._trouble or not self._room:
            return True
        if self.seen:
            return super().may_leave(leave)
        if not (self._party and self._party.review):
            self._leave, self._dialog = leave, views.leaving_dialog
            return False
        # Back closes a review. A link in it leads on, and the player keeps their place.
        self._party.review = None
        self.link.keeps_place = self.page.route in self.page.platform.trail()[-1:]
        return self.link.keeps_place

    def bookmark(self) -> None:
        """Leaving gives up the seat, and its Results with it."""

    def put_away(self) -> None:
        super().put_away()
        if self._party:
            self._party.close()
        self._party = self._watched = None
        self._watchers_clock.stop()

    def visibility_changed(self, visible: bool) -> None:
        self.link.jottings = self._party.jottings if self._party else self.link.jottings
        super().visibility_changed(visible)

    def left(self) -> None:
        self.link.jottings = self._party.jottings if self._party else None
        super().left()

    def _stage(self, room: RoomView) -> Node:
        socket, code = self.link.socket, self._code
        if self.seen:
            return super().view()
        connected = socket.state == "open"
        onward = views.after_game(room, room_open=self._open, was_party=bool(self._party))
        if not self._at_table:
            onward = views.hosts_buttons(room, connected=connected)
        poster = room.watching and views.poster(code, self._invitation)
        around = Surroundings(
            self.back, room.hosting, socket.banner(), self.badge(), poster, onward
        )
        if self._party:
            return self._party.view(around)
        if self._watched:
            prospect = status(room) if self._open else None
            return watched_match(self._watched, self._watchers_clock, prospect, around)
        if self._at_table:
            return views.entering(code)
        if room.watching and room.rules.party:
            return gathering(room.rules.party, room.members, status(room), around)
        settings = self.page.settings
        return views.lobby(
            room, code, self._invitation, settings, around.banner, connected=connected
        )

    def _converse(self, room: RoomView, action: Action) -> bool:
        """Opens, changes or closes a dialog, if that is what the action is for."""
        match action:
            case views.ShowQr():
                self._dialog = self._large_qr
            case views.ShowRoom():
                self._dialog = lambda room: views.room_dialog(
                    room, self._code, self._invitation, may_watch=not self.seen
                )
            case views.ChangeRules():
                self._new_rules = room.rules
                self._dialog = lambda _: views.rules_dialog(self._new_rules)
            case ChooseRules() | ChooseLevel():
                self._new_rules = chosen_rules(self._new_rules, action)
            case people.AskToRemove(id):
                if member := next((each for each in room.everyone if each.id == id), None):
                    self._dialog = lambda _: people.removing_dialog(member)
            case CloseDialog():
                self._close_dialog()
            case _:
                return False
        return True

    def _ask_room(self, action: Action) -> bool:
        """Sends the message that the action stands for, if there is one."""
        send, insist = self.link.socket.send, self.link.socket.insist
        match action:
            case people.LockRoom(locked):
                insist(room_messages.Lock(locked))
                return True
            case StartMatch():
                send(room_messages.Start())
            case people.RemoveMember(member, for_good=True):
                insist(room_messages.Remove(member, for_good=True))
            case people.RemoveMember(member):
                send(room_messages.Remove(member))  # later on, they may be back and playing
            case people.SeatSimulated():
                send(room_messages.AddSimulated())
            case people.SaveRules(rules):
                insist(room_messages.SetRules(rules))
            case people.Watch(watching):
                insist(room_messages.SetWatching(watching))
            case _:
                return False
        self._close_dialog()
        return True

    def _large_qr(self, _: RoomView) -> Node:
        return views.qr_dialog(self._invitation)

    def _close_dialog(self) -> None:
        self._dialog = self._leave = None

    @property
    def _trouble(self) -> Goodbye | None:
        """Results stay up if the room goes, and so does a game that may finish."""
        socket = self.link.socket
        if self.seen or self._party or self._watched:
            sent_off = socket.goodbye and socket.goodbye.code in SENT_OFF
            return socket.goodbye if sent_off else None
        return socket.trouble or (
            MAINTENANCE if socket.maintenance and not self._at_table else None
        )

    @property
    def _open(self) -> bool:
        """Whether the room can play another game."""
        return not (self.link.socket.goodbye or self.link.socket.maintenance)

    @property
    def _at_results(self) -> bool:
        if self._party:
            return self._party.seen.phase == "over"
        return bool(self._watched.ending if self._watched else self.seen and self.seen.verdict)

    @property
    def _at_table(self) -> bool:
        return not self._room or self._room.member(self._room.you).at_table

    def _hear(self, message: FromRoom | Goodbye) -> None:
        match message:
            case RoomView():
                self._show_room(message)
            case Goodbye(code=CODE_TAKEN.code) if rules := self._rules:
                create_room(self.page, rules, replace=True)
            case Goodbye():
                if not self._at_results:
                    self.put_away()
                self._close_dialog()
                self.page.say(worded(message))
            case Error(code="bad_guess" | "wrong_row" | "round_over") if self._party:
                self._party.receive(message)
            case Error() if self.seen and not self._dialog:
                self.receive(message)
            case Error():
                self.page.toast(worded(message))
            case PartyView() | PartyNews() if self._party:
                self._party.receive(message)
            case PartyView():
                self.put_away()
                self._party = PartyPlay(
                    self.page, self.link.socket.send, message, self.link.jottings
                )
            case WatchView():
                if not self._watched or happening(self._watched) != happening(message):
                    self.page.say(happening(message))
                self.put_away()
                self._watched = message
                self._watchers_clock.set(message.seconds_left, paused=message.paused)
            case SeatView():
                if not self.seen:
                    self.put_away()
                self.receive(message)

    def _show_room(self, room: RoomView) -> None:
        before, self._room = self._room, room
        self.page.service(TypedCode).text = ""
        if not self._at_table:
            self.put_away()
        if not before:
            return
        if room.playing and not before.playing:
            self._close_dialog()
        if room.playing or self._party:
            return  # the game tells who is there
        if said := changes(before, room):
            self.page.say(sentences(*said, status(room)))
        if not self.seen and _all_here(room) and not _all_here(before):
            if self._dialog == self._large_qr:
                self._close_dialog()
            self.page.cue()


def _all_here(room: RoomView) -> bool:
    """Whether a match waits only for this player to start it. A party never knows."""
    return room.ready and room.hosting and not room.playing and not room.rules.party


def create_room(page: Page, rules: RoomRules, *, replace: bool = False) -> None:
    """The page draws the code, because a proxy picks the relay by the code in the socket's path."""
    code = draw_code(page.random)
    page.go(f"room/{code}", replace=replace)
    page.swap(lambda: InRoom(page, code, rules))
