"""One place in one room, over a socket to the relay."""

from collections.abc import Callable
from dataclasses import dataclass

from game.host.match.messages import Resign
from game.host.room.messages import (
    IDLE,
    NOT_FOUND,
    REPLACED,
    WATCHER_SUFFIX,
    Create,
    ForTheHost,
    FromRoom,
    GameView,
    Join,
    Leave,
    Rematch,
    RoomRules,
    RoomView,
    SetWatching,
)
from game.host.wire import MAINTENANCE, Goodbye
from game.rules.names import LONGEST
from game.saves.identity import player_name
from game.saves.room_token import room_token
from game.ui.app.page import Page
from game.ui.net.socket import RelaySocket
from game.ui.net.tab_memory import memorise, recall
from game.ui.room.visit import RENEW_SECONDS, forget_room, recent_visit, remember_room, visit_to
from game.words import t

# What "not found" means to someone who had a place there.
RELAY_STOPPED, ROOM_CLOSED = Goodbye("relay_stopped"), Goodbye("room_closed")
ENDINGS = RELAY_STOPPED, ROOM_CLOSED, IDLE
LASTING = ForTheHost | SetWatching | Rematch | Resign
LAST_SIGHT_KEY = "room"


@dataclass(frozen=True)
class LastSight:
    """What a tab showed before a reload. If the room has ended, nobody else has it."""

    code: str
    room: RoomView
    game: GameView | None


class RoomLink:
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
        self.code, self.watching, self.keeps_place = code, watching, False
        self.room: RoomView | None = None
        self._page, self._rules, self._listener = page, rules, listener
        self._name = player_name(page.device) or t("Big screen")[:LONGEST]
        self._token = room_token(page.device, page.random) + WATCHER_SUFFIX * watching
        sight = recall(page, LAST_SIGHT_KEY, LastSight)
        self._sight = sight if sight and sight.code == code else None
        self._visit = visit_to(page, code)
        self.socket = RelaySocket(
            page, f"rooms/{code}", FromRoom, self._greeting, self._receive, lasting=LASTING
        )

    @property
    def ended(self) -> bool:
        return self.socket.goodbye in ENDINGS

    def keep_sight(self, game: GameView | None) -> None:
        """The page may be about to go."""
        self._remember()
        if self.room:
            memorise(self._page, LAST_SIGHT_KEY, LastSight(self.code, self.room, game))

    def close(self) -> None:
        self._remember(leaving=not self.keeps_place)
        memorise(self._page, LAST_SIGHT_KEY, None)
        self.socket.close(Leave() if self.room and not self.keeps_place else None, self._forget)

    def _greeting(self) -> Create | Join:
        # If a room that was made is ever gone, it must not quietly be made again.
        if self._rules and not self.room:
            return Create(self._name, self._token, self._rules)
        return Join(self._name, self._token, self.watching)

    def _receive(self, message: FromRoom | Goodbye) -> None:
        if isinstance(message, RoomView):
            before, self.room = self.room, message
            if not before:
                self._keep_remembering()
        elif isinstance(message, Goodbye):
            message = self.socket.goodbye = self._meaning(message)
            if message != REPLACED:
                self._forget()
            if self.ended and not self.room and (sight := self._sight) and sight.game:
                self.room = sight.room
                self._listener(sight.game)
        self._listener(message)

    def _meaning(self, goodbye: Goodbye) -> Goodbye:
        known = self.room or (self._sight and self._sight.room) or self._visit
        if not known or goodbye.code not in (NOT_FOUND.code, MAINTENANCE.code):
            return goodbye
        return ROOM_CLOSED if goodbye.facts.get("relay_run") == known.relay_run else RELAY_STOPPED

    def _keep_remembering(self) -> None:
        self._remember()
        self._page.after(RENEW_SECONDS, self._keep_remembering)

    def _remember(self, *, leaving: bool = False) -> None:
        if self.room and not self.socket.goodbye and not self.watching:
            remember_room(self._page, self.code, self.room.relay_run, leaving=leaving)

    def _forget(self) -> None:
        if not self.watching:  # the device may still play in another window
            forget_room(self._page, self.code)


def finish_leaving(page: Page) -> None:
    """A page that went before the relay had heard its Leave has left that to the next."""
    if (visit := recent_visit(page)) and visit.leaving:
        link = RoomLink(page, visit.code, None, lambda _: None, watching=False)
        link.socket.close(Leave(), lambda: forget_room(page, visit.code))
