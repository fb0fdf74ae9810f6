"""The way to the online league's queue, and then to its table."""

from htpy import Node

from game.host.league.messages import (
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
from game.saves.session import load_session
from game.ui.account.last_match import ABOUT, hear_of_last_match, note_last_match
from game.ui.account.session import OnlineSession
from game.ui.app.page import Page
from game.ui.kit.words import sentences
from game.ui.league.play.link import LeagueLink
from game.ui.match.link import ELSEWHERE, Listener
from game.ui.net.socket import RelaySocket
from game.words import Phrase, t

# The reason is given in a way that lasts longer than the screen's toast.
PUT_AWAY = Error(ELSEWHERE, reason="unsaid")
LAPSED = Error("queue_lapsed")
# For this long a tap shows that somebody is there to play. It is the longest wait in a queue.
TAP_SECONDS = 15
VOID_IF_STOPPED = Phrase("If the relay has stopped, your match is void and costs nothing.")


class OnlineQueue(LeagueLink):
    def __init__(self, page: Page, listener: Listener) -> None:
        self._page, self._listener = page, listener
        self._session = page.service(OnlineSession)
        self._session.stop_watching()
        self._token = self._session.token
        self._wanted: Wanted | None = None
        self._tapped_at = 0.0
        saved = load_session(page.device)
        self._unfinished = saved.match
        self._left_behind = saved.match if saved.forfeited else None
        # From Leave queue until the relay has dealt with it: the views that crossed it on the way.
        self._crossed: list[SeatView] | None = None
        self._socket = RelaySocket(
            page, SOCKET_PATH, FromLeague, self._greeting, self._heard, outlasts_relay=True
        )
        self._session.doubts.follow_up()

    def join(self, wanted: Wanted) -> None:
        self.leave_table()
        self._page.withdraw(ABOUT)
        self._wanted, self._tapped_at = wanted, self._page.now()
        self._socket.send(JoinQueue(wanted))

    def leave_queue(self) -> None:
        self._wanted, self._crossed = None, []
        self._socket.send(LeaveQueue())
        self._socket.when_caught_up(self._left_queue)

    def leave_table(self) -> None:
        self._left_behind = self._unfinished or self._left_behind

    def send(self, message: SeatMessage) -> None:
        if isinstance(message, Resign):
            note_last_match(self._page, message.match, forfeited=True)
            self._socket.insist(message)
        else:
            self._socket.send(message)

    def stakes(self) -> str | None:
        cut_off = self._unfinished and self._socket.state != "open"
        return VOID_IF_STOPPED() if cut_off else None

    def doubt(self) -> str | None:
        otherwise = t("If it goes on, leaving forfeits it, and in Ranked you can lose Rating.")
        return (stakes := self.stakes()) and sentences(stakes, otherwise)

    def trouble(self) -> Goodbye | None:
        return self._socket.trouble or (MAINTENANCE if self._socket.maintenance else None)

    def banner(self) -> Node:
        return self._socket.banner(self.stakes())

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

    def _left_queue(self) -> None:
        """The relay voids a match that was left unseen. If it counts after all, it is shown."""
        crossed, self._crossed = self._crossed, None
        if crossed and crossed[-1].playing:
            self._heard(crossed[-1])

    def _show(self, view: SeatView) -> None:
        if view.match != self._unfinished or not view.playing:
            self._unfinished = None if view.verdict else view.match
            note_last_match(self._page, self._unfinished, forfeited=not view.playing)
        if view.playing or view.match != self._left_behind:
            self._wanted = self._left_behind = None
            self._listener(view)

    def _heard(self, message: FromLeague | Goodbye) -> None:
        match message:
            case Admitted(name):
                self._crossed = None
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
            case SeatView() if self._crossed is not None:
                self._crossed.append(message)
            case SeatView():
                self._show(message)
            case Error() if hear_of_last_match(self._page, message):
                self._unfinished = None
                if not self._wanted:
                    self._listener(PUT_AWAY)
            case Error():
                self._wanted = None
                self._listener(message)
