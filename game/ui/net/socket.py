"""A socket to the relay that mends itself.

Its owner passes on `visibility_changed` and `came_online`, calls `retry` for the Retry action, and
may close it. It ends with its screen, even after a fault, unless it has an intent still to deliver.
"""

from collections.abc import Callable
from typing import Any, Literal

from htpy import Node

from game.host.match.messages import Resign
from game.host.notice import Error
from game.host.wire import MAINTENANCE, VERSION, Goodbye, Maintenance, Ping, Pong, frame, read_frame
from game.ui.app.page import Page
from game.ui.app.platform import Cancel, Socket
from game.ui.net.intents import Intents
from game.ui.net.notices import worded
from game.ui.net.trouble import (
    NO_CONNECTION,
    connection_banner,
    maintenance_notice,
    reconnecting_banner,
)
from game.words import t

CONNECT_SECONDS = 8
# A socket on a network that is gone stays open and silent, so silence is answered with a ping.
QUIET_SECONDS, PONG_SECONDS, URGENT_PONG_SECONDS = 4, 4, 2
BACKGROUND_QUIET_SECONDS = 60
# Waits stay short while a seat can still be saved, and then spare the battery.
FIRST_WAIT, LONG_WAIT, LONGEST_WAIT, EAGER_TRIES = 0.25, 4, 30, 40
TRIES_BEFORE_TELLING, TRIES_BEFORE_DOUBTING = 3, 8
# By then the relay has given up the seat by itself.
PARTING_SECONDS = 600

SocketState = Literal["connecting", "open", "reconnecting", "closed"]


class RelaySocket:
    def __init__(
        self,
        page: Page,
        path: str,
        incoming: Any,
        greeting: Callable[[], object],
        listener: Callable[[Any], object],
        *,
        background: bool = False,
        outlasts_relay: bool = False,
        lasting: Any = Resign,
    ) -> None:
        """Each new socket starts with `greeting()`, which the relay must answer.

        `listener` gets each message of the union `incoming`, and the Goodbye that ends the socket.
        One in the `background` outlasts its screen, announces nothing, and seldom pings.
        One that `outlasts_relay` waits for the next, if this one stops for maintenance.
        What it insists on outlasts a reload if it is of the union `lasting`.
        """
        self.state: SocketState = "connecting"
        self.goodbye: Goodbye | None = None
        self._page, self._url = page, f"{page.site.relay}{path}?v={VERSION}"
        self._incoming = incoming | Pong | Maintenance | Goodbye
        self._greeting, self._listener = greeting, listener
        self._socket: Socket | None = None
        self._cancel: Cancel = lambda: None
        self._failures, self._unreachable = 0, False
        self._stops_at: float | None = None
        self._background, self._outlasts_relay = background, outlasts_relay
        self._intents = Intents(page, None if background else path, lasting, self.send)
        self._farewell: object = None
        self._parted: Callable[[], None] = lambda: None
        self._parts_by: float | None = None  # set once it is closed with intents to deliver
        if not background:
            page.own(self.close)
            if older := page.service(_parting).get(self._url):
                # The player is back, so they no longer mean to leave. A forfeit stands.
                self._intents.kept = [m for m in older._intents.kept if m != older._farewell]
                older._end()
        self._connect()

    @property
    def trouble(self) -> Goodbye | None:
        """What to show in place of the screen: why the socket ended, or that it never opened."""
        if self.state == "connecting" and self._unreachable:
            return NO_CONNECTION
        return self.goodbye

    @property
    def maintenance(self) -> bool:
        """The relay starts no more matches."""
        return self._stops_at is not None

    def banner(self, stakes: str | None = None) -> Node:
        """What to show above a screen that goes on. `stakes` is said while it is cut off."""
        if self.goodbye:
            return connection_banner(worded(self.goodbye))
        if self.state == "reconnecting":
            return reconnecting_banner(
                stakes,
                forfeiting=bool(self._intents.forfeit),
                for_long=self._failures >= TRIES_BEFORE_DOUBTING,
            )
        if self._stops_at is not None:
            return connection_banner(maintenance_notice(self._stops_at - self._page.now()))
        return None

    def send(self, message: object) -> None:
        """The message is lost unless the socket is open."""
        if self._socket and self.state == "open":
            self._socket.send(frame(message))

    def insist(self, message: object) -> None:
        """Sends it on socket after socket until it has arrived. It must be harmless twice."""
        self._intents.add(message)

    def when_caught_up(self, callback: Callable[[], object]) -> None:
        self._intents.when_caught_up(self._page.handler(callback))

    def retry(self) -> None:
        """Starts again at once, even after a Goodbye."""
        self.state = "reconnecting" if self.state in ("open", "reconnecting") else "connecting"
        self.goodbye, self._failures, self._unreachable = None, 0, False
        self._connect()

    def close(self, farewell: object = None, parted: Callable[[], None] = lambda: None) -> None:
        """The listener hears no more. `farewell` is a last intent, and `parted` follows it."""
        if self.state == "closed" or self._parts_by is not None:
            return
        if farewell:
            self._farewell, self._parted = farewell, parted
            self.insist(farewell)
        if not self._intents.kept:
            self._end()
            return
        self._background, self._listener = True, lambda _: None
        self._parts_by = self._page.now() + PARTING_SECONDS
        self._page.service(_parting)[self._url] = self

    def visibility_changed(self, visible: bool) -> None:
        if visible:
            self.came_online()

    def came_online(self) -> None:
        if self.state == "open":
            self._ping(URGENT_PONG_SECONDS)
        elif self.state != "closed":
            self._failures = 0
            self._connect()

    def _connect(self) -> None:
        self._hang_up()
        page = self._page
        if self._parts_by is not None and page.now() > self._parts_by:
            self._end()
            return
        self._after(CONNECT_SECONDS, page.handler(self._time_out))
        self._socket = page.platform.network.connect(
            self._url, self._opened, self._received, page.handler(lambda _: self._lost())
        )

    def _opened(self) -> None:
        assert self._socket
        self._stops_at = None  # a relay that is still draining says so again
        self._socket.send(frame(self._greeting()))

    def _received(self, text: str) -> None:
        resting = self._background and not self._intents.kept
        quiet = BACKGROUND_QUIET_SECONDS if resting else QUIET_SECONDS
        self._after(quiet, lambda: self._ping(PONG_SECONDS))
        message = read_frame(self._incoming, text)
        if isinstance(message, Pong):
            self._intents.answered(message.id)
            if self._parts_by is not None and not self._intents.kept:
                self._end()
        elif message:
            self._page.handler(self._take)(message)

    def _take(self, message: object) -> None:
        match message:
            case Maintenance(seconds_left):
                self._stops_at = self._page.now() + seconds_left
                self._say(maintenance_notice(seconds_left))
            case Goodbye(retry=True):
                self._lost()
            case Goodbye(MAINTENANCE.code) if self._outlasts_relay:
                self._stops_at = self._page.now()
                self._lost()
            case Goodbye():
                self._end()
                self.goodbye = message
                self._listener(message)
            case Error() if self._intents.needless(message):
                pass
            case _:
                if self.state == "reconnecting":
                    self._say(t("Connected again."))
                if self.state != "open":
                    self.state, self._failures = "open", 0
                    self._intents.connected()
                self._listener(message)

    def _say(self, text: str) -> None:
        if not self._background:
            self._page.say(text)

    def _ping(self, patience: float) -> None:
        self._after(patience, self._page.handler(self._lost))
        self.send(Ping())

    def _time_out(self) -> None:
        self._unreachable = True
        self._lost()

    def _lost(self) -> None:
        self._hang_up()
        if self.state == "open":
            self.state = "reconnecting"
            self._say(t("Connection lost. Reconnecting."))
        failures, self._failures = self._failures, self._failures + 1
        self._unreachable |= self._failures >= TRIES_BEFORE_TELLING
        wait = min(FIRST_WAIT * 2**failures, LONG_WAIT) if failures < EAGER_TRIES else LONGEST_WAIT
        # At random, so that a relay which comes back is not met by everyone at once.
        self._after(wait * self._page.random.uniform(0.5, 1), self._connect)

    def _after(self, seconds: float, callback: Callable[[], None]) -> None:
        """The socket waits for one thing at a time."""
        self._cancel()
        self._cancel = self._page.platform.timer(seconds, callback)

    def _end(self) -> None:
        self._hang_up()
        self.state = "closed"
        if self._parts_by is not None:
            self._page.service(_parting).pop(self._url, None)
            self._parted()

    def _hang_up(self) -> None:
        self._cancel()
        if self._socket:
            self._socket.close()
            self._socket = None


def _parting(_: Page) -> dict[str, RelaySocket]:
    """By address, the sockets that have outlived their screens to deliver an intent."""
    return {}
