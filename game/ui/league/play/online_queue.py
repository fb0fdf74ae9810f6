"""The way to the online league's queue, and then to its table."""

from htpy import Node

from game.host.league.messages import (
    MATCH_ENDED,
    MATCH_LOST,
    SOCKET_PATH,
    Admitted,
    Attend,
    FromLeague,
    JoinQueue,
    LeaveQueue,
    ends_session,
)
from game.host.match.messages import Resign, SeatMessage, SeatView, Waiting
from game.host.match.terms import Wanted
from game.host.notice import Error
from game.host.wire import MAINTENANCE, Goodbye
from game.ui.account.session import OnlineSession
from game.ui.app.page import Page
from game.ui.league.play.link import LeagueLink
from game.ui.match.link import ELSEWHERE, Listener
from game.ui.net.notices import worded
from game.ui.net.socket import RelaySocket

# The reason is given in a way that lasts longer than the screen's toast.
PUT_AWAY = Error(ELSEWHERE, reason="unsaid")
LAPSED = Error("queue_lapsed")
# For this long a tap shows that somebody is there to play. It is the longest wait in a queue.
TAP_SECONDS = 15


class OnlineQueue(LeagueLink):
    def __init__(self, page: Page, listener: Listener) -> None:
        self._page, self._listener = page, listener
        self._session = page.service(OnlineSession)
        self._session.stop_watching()
        self._token = self._session.token
        self._wanted: Wanted | None = None
        self._tapped_at = 0.0
        self._unfinished: str | None = None
        self._left_behind: str | None = None
        self._socket = RelaySocket(page, SOCKET_PATH, FromLeague, self._greeting, self._heard)

    def join(self, wanted: Wanted) -> None:
        self.leave_table()
        self._page.withdraw("last match")
        self._wanted, self._tapped_at = wanted, self._page.now()
        self._socket.send(JoinQueue(wanted))

    def leave_queue(self) -> None:
        self._wanted = None
        self._socket.send(LeaveQueue())

    def leave_table(self) -> None:
        self._left_behind, self._unfinished = self._unfinished or self._left_behind, None

    def send(self, message: SeatMessage) -> None:
        if isinstance(message, Resign):
            self._socket.insist(message)
        else:
            self._socket.send(message)

    def trouble(self) -> Goodbye | None:
        return self._socket.trouble or (MAINTENANCE if self._socket.maintenance else None)

    def banner(self) -> Node:
        return self._socket.banner()

    def retry(self) -> None:
        self._socket.retry()

    def close(self) -> None:
        self._socket.close()

    def visibility_changed(self, visible: bool) -> None:
        self._socket.visibility_changed(visible)

    def came_online(self) -> None:
        self._socket.came_online()

    def _greeting(self) -> Attend:
        return Attend(self._token or "", self._unfinished)

    def _join_again(self) -> None:
        """By now a match that the tap has led to has been shown, and nothing is wanted."""
        if not self._wanted:
            return
        if self._page.now() - self._tapped_at <= TAP_SECONDS:
            self._socket.send(JoinQueue(self._wanted))
        else:
            self._heard(LAPSED)

    def _heard(self, message: FromLeague | Goodbye) -> None:
        match message:
            case Admitted(name):
                self._session.note_name(name)
                if self._wanted:
                    self._socket.when_caught_up(self._join_again)
            case Goodbye() if ends_session(message):
                self._session.ended(self._token, message)
            case Goodbye() if self._wanted or self._unfinished:
                self._wanted = None
                self._listener(PUT_AWAY)
            case Waiting() if self._wanted:
                self._listener(message)
            case SeatView() if message.match != self._left_behind:
                self._wanted = None
                self._unfinished = None if message.verdict else message.match
                self._listener(message)
            case Error(code) if code in (MATCH_ENDED.code, MATCH_LOST.code):
                self._unfinished = None
                self._listener(PUT_AWAY)
                self._page.notify(worded(message), about="last match")
            case Error():
                self._wanted = None
                self._listener(message)
