"""The page's session with the online league: its requests, and what follows when it ends."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from game import codec
from game.host.league.messages import (
    PATH,
    SOCKET_PATH,
    Admitted,
    SignedIn,
    Watch,
    ends_session,
)
from game.host.notice import Error
from game.host.wire import (
    MAINTENANCE,
    SERVER_ERROR,
    Goodbye,
    read_answer,
)
from game.saves.identity import Identity, device_name, load_identity, save_identity
from game.saves.session import SESSION, SavedSession, load_session, save_session
from game.ui.account.ways_in import account_route
from game.ui.app.page import Page
from game.ui.net.notices import worded
from game.ui.net.socket import RelaySocket

T = TypeVar("T")

WATCH_CHECK_SECONDS = 30

UNREACHABLE = Error("league_unreachable")


def is_unanswered(error: Error) -> bool:
    """Whether the request may have worked all the same."""
    return error.code in (UNREACHABLE.code, MAINTENANCE.code, SERVER_ERROR.code)


class OnlineSession:
    """One for the page: `page.service(OnlineSession)`."""

    def __init__(self, page: Page) -> None:
        self._page, self._device = page, page.device
        self._watch: RelaySocket | None = None
        self._given_up: set[str | None] = set()

    @property
    def token(self) -> str | None:
        return load_session(self._device).token

    def request(
        self,
        path: str,
        body: object,
        kind: type[T],
        done: Callable[[T], object],
        failed: Callable[[Error], object],
    ) -> None:
        """A GET if `body` is None. It ends in `done` or `failed`, inside a `Page.handler`."""
        page, token = self._page, self.token

        def answered(status: int, text: str) -> None:
            answer = _read_answer(kind, status, text)
            if not isinstance(answer, Error):
                done(answer)
                return
            failed(answer)
            if ends_session(answer):
                self.ended(token, answer)

        page.platform.network.request(
            "GET" if body is None else "POST",
            f"{page.site.relay}{PATH}{path}",
            page.handler(answered),
            None if body is None else codec.dumps(body),
            token,
        )

    def begin(self, signed_in: SignedIn) -> None:
        self.stop_watching()
        self._given_up.clear()
        self._page.withdraw("session")
        save_session(self._device, SavedSession(signed_in.token))
        save_identity(self._device, Identity("online", signed_in.name))
        self._page.platform.keep_storage()

    def note_name(self, name: str) -> None:
        """The account may have been renamed, here or by the operator."""
        identity = load_identity(self._device)
        if identity.account not in (None, name):
            save_identity(self._device, replace(identity, account=name))

    def forget(self) -> None:
        """Signs this device out. It goes back to its own league."""
        self.stop_watching()
        self._given_up.add(self.token)
        self._device.remove(SESSION)
        save_identity(self._device, Identity())

    def ended(self, token: str | None, why: Error | Goodbye) -> None:
        """The relay has turned `token` away."""
        page, stored, following = self._page, self.token, self._screen_follows
        if token in self._given_up and not load_identity(self._device).account:
            return
        if stored not in (None, token):  # another tab has signed in since
            self.stop_watching()
            if following:
                page.go(page.route, replace=True)
            return
        self.forget()
        self._given_up.add(token)
        if following:
            screen = "elsewhere" if why.code == "signed_in_elsewhere" else "expired"
            page.go(account_route(screen, page.route), replace=True)
        elif stored:
            page.notify(worded(why), about="session")

    def watch(self) -> None:
        """Listens for the session's end, and for a match to return to, while a screen cares."""
        page, token = self._page, self.token
        if self._watch or not token:
            return

        def heard(message: Admitted | Goodbye) -> None:
            match message:
                case Goodbye() if ends_session(message):
                    self.stop_watching()
                    self.ended(token, message)
                case Goodbye():
                    self.stop_watching()  # the next request tries again
                case Admitted(seat_waiting=True) if self._screen_follows:
                    if page.platform.visible():
                        page.go("play")

        def check() -> None:
            if self._watch is socket and page.screen.follows_session:
                page.platform.timer(WATCH_CHECK_SECONDS, check)
            elif self._watch is socket:
                self.stop_watching()

        socket = self._watch = RelaySocket(
            page, SOCKET_PATH, Admitted, lambda: Watch(token), heard, background=True
        )
        page.platform.timer(WATCH_CHECK_SECONDS, check)

    def stop_watching(self) -> None:
        if self._watch:
            self._watch.close()
            self._watch = None

    @property
    def _screen_follows(self) -> bool:
        """The league on this device goes on, whatever becomes of the account."""
        on_device = load_identity(self._device).league == "device" and device_name(self._device)
        return self._page.screen.follows_session and not on_device


def _read_answer(kind: Any, status: int, text: str) -> Any:
    if status == 0:
        return UNREACHABLE
    if (answer := read_answer(kind if status == 200 else Error, text)) is not None:
        return answer
    # Not the league's own answer: a proxy's, or that of a relay with no database.
    trouble = MAINTENANCE if status in (502, 503) else SERVER_ERROR
    return UNREACHABLE if status == 404 else Error.of(trouble)
