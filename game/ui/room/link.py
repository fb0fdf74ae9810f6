"""One seat in one room, over a socket to the relay."""

from collections.abc import Callable

from htpy import Node

from game.host.match.messages import Resign, SeatMessage
from game.host.room.messages import (
    NOT_FOUND,
    REPLACED,
    WATCHER_SUFFIX,
    Create,
    FromRoom,
    Join,
    Leave,
    RoomRules,
    RoomView,
)
from game.host.wire import Goodbye
from game.rules.names import LONGEST
from game.saves.identity import player_name
from game.saves.room_token import room_token
from game.ui.app.page import Page
from game.ui.match.link import MatchLink
from game.ui.net.socket import RelaySocket
from game.ui.net.tab_memory import memorise, recall
from game.ui.party.jottings import Jottings
from game.ui.room.visit import RENEW_SECONDS, forget_room, last_relay_run, remember_room
from game.words import t

# What "not found" means to a player who had a seat there.
RELAY_STOPPED = Goodbye("relay_stopped")
ROOM_CLOSED = Goodbye("room_closed")
JOTTINGS_KEY = "jottings"


class RoomLink(MatchLink):
    def __init__(
        self,
        page: Page,
        code: str,
        rules: RoomRules | None,
        listener: Callable[[FromRoom | Goodbye], None],
        *,
        watching: bool,
    ) -> None:
        """With `rules` it creates the room, and otherwise joins it."""
        self.watching, self.keeps_place = watching, False
        self._page, self._code = page, code
        self._name = player_name(page.device) or t("Big screen")[:LONGEST]
        self._token = room_token(page.device, page.random) + WATCHER_SUFFIX * watching
        self.jottings = recall(page, JOTTINGS_KEY, Jottings)
        self._rules, self._listener = rules, listener
        self._last: RoomView | None = None
        self._relay_run = last_relay_run(page, code)
        self.socket = RelaySocket(page, f"rooms/{code}", FromRoom, self._greeting, self._receive)

    def send(self, message: SeatMessage) -> None:
        if isinstance(message, Resign):
            self.socket.insist(message)
        else:
            self.socket.send(message)

    def banner(self) -> Node:
        return self.socket.banner()

    def close(self) -> None:
        if self.keeps_place:
            self._remember()
        elif self._present:
            forget_room(self._page, self._code)
        self.socket.close(Leave() if self._last and not self.keeps_place else None)

    def visibility_changed(self, visible: bool) -> None:
        self._remember()
        self.socket.visibility_changed(visible)

    def came_online(self) -> None:
        self.socket.came_online()

    def _greeting(self) -> Create | Join:
        if self._rules:
            return Create(self._name, self._token, self._rules)
        return Join(self._name, self._token, watching=self.watching)

    def _receive(self, message: FromRoom | Goodbye) -> None:
        match message:
            case RoomView():
                before, self._last, self._relay_run = self._last, message, message.relay_run
                if not before:
                    self._keep_remembering()
                self._rules = None  # if the room is ever gone, it must not quietly be made again
            case Goodbye(code=NOT_FOUND.code) if self._relay_run is not None:
                same_run = message.facts.get("relay_run", 0) == self._relay_run
                message = self.socket.goodbye = ROOM_CLOSED if same_run else RELAY_STOPPED
        if isinstance(message, Goodbye) and message != REPLACED:
            forget_room(self._page, self._code)
        self._listener(message)

    @property
    def _present(self) -> bool:
        return bool(self._last) and not self.socket.goodbye

    def _keep_remembering(self) -> None:
        self._remember()
        self._page.after(RENEW_SECONDS, self._keep_remembering)

    def _remember(self) -> None:
        if self._present and not self.watching:
            remember_room(self._page, self._code, self._relay_run or 0)
            memorise(self._page, JOTTINGS_KEY, self.jottings)
