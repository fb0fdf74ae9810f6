"""The page's session with the online league: its requests, and what follows when it ends."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from game.host.league.messages import (
    SESSION_EXPIRED,
    SESSION_LAPSED,
    SOCKET_PATH,
    Admitted,
    Nothing,
    SignedIn,
    Watch,
    ends_session,
)
from game.host.notice import Error
from game.host.wire import Goodbye
from game.saves.identity import Identity, device_name, load_identity, save_identity
from game.saves.session import SavedSession, load_session, save_session
from game.ui.account.doubts import Doubts
from game.ui.account.last_match import hear_of_last_match
from game.ui.account.requests import RETRY_SECONDS, is_unanswered, request
from game.ui.account.ways_in import account_route
from game.ui.app.page import Page
from game.ui.net.notices import worded
from game.ui.net.socket import RelaySocket
from game.words import t

T = TypeVar("T")

WATCH_CHECK_SECONDS = 30


class OnlineSession:
    """One for the page: `page.service(OnlineSession)`."""

    def __init__(self, page: Page) -> None:
        self._page, self._device = page, page.device
        self._watch: RelaySocket | None = None
        self._given_up: set[str | None] = set()
        self.doubts = Doubts(page, self.request, self.note_name)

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
        token = self.token

        def refused(error: Error) -> None:
            failed(error)
            if ends_session(error):
                self.ended(token, error)

        request(self._page, token, path, body, kind, done, refused)

    def browser(self) -> str:
        """The secret by which the relay knows this browser again, after any sign-out."""
        saved = load_session(self._device)
        if not saved.browser:
            saved = replace(saved, browser=f"{self._page.random.getrandbits(128):032x}")
            save_session(self._device, saved)
        return saved.browser

    def begin(self, signed_in: SignedIn) -> None:
        self._start_afresh(signed_in.token, Identity("online", signed_in.name))
        self._given_up.clear()
        self._page.platform.keep_storage()

    def note_name(self, name: str) -> None:
        """The account may have been renamed, here or by the operator."""
        identity = load_identity(self._device)
        if identity.account not in (None, name):
            save_identity(self._device, replace(identity, account=name))

    def sign_out(self) -> None:
        """At once on this device, and on the relay as soon as that can be told."""
        page, token = self._page, self.token

        def tell_relay() -> None:
            request(page, token, "logout", Nothing(), Nothing, lambda _: None, try_again)

        def try_again(error: Error) -> None:
            if is_unanswered(error):
                page.platform.timer(RETRY_SECONDS, tell_relay)

        tell_relay()
        self._forget(token)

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
        unknown = why.code == SESSION_EXPIRED.code and why.facts != SESSION_LAPSED.facts
        deleted = unknown and "delete" in load_session(self._device).unanswered | self.doubts.told
        tell = page.notify if "delete" in self.doubts.told else page.toast
        self._forget(token)
        if deleted:
            tell(t("Account deleted."))
            if following:
                page.go("", replace=True)
        elif following:
            screen = "elsewhere" if why.code == "signed_in_elsewhere" else "expired"
            page.go(account_route(screen, page.route), replace=True)
        elif stored:
            page.notify(worded(why), about="session")

    def watch(self) -> None:
        """Listens for the session's end, and for news of a match, while a screen cares."""
        page, token = self._page, self.token
        self.doubts.follow_up()
        if self._watch or not token:
            return

        def greeting() -> Watch:
            return Watch(token, load_session(self._device).match)

        def heard(message: Admitted | Error | Goodbye) -> None:
            match message:
                case Goodbye():
                    self.stop_watching()
                    if ends_session(message):
                        self.ended(token, message)
                case Error():
                    hear_of_last_match(page, message)
                case Admitted(seat_waiting=True) if self._screen_follows:
                    if page.platform.visible():
                        page.go("play")
                    else:
                        ask_again_once_shown()

        def ask_again_once_shown() -> None:
            if self._watch is socket and page.platform.visible():
                socket.retry()
            elif self._watch is socket:
                page.platform.timer(1, ask_again_once_shown)

        def check() -> None:
            if self._watch is socket and page.screen.follows_session:
                page.platform.timer(WATCH_CHECK_SECONDS, check)
            elif self._watch is socket:
                self.stop_watching()

        socket = self._watch = RelaySocket(
            page,
            SOCKET_PATH,
            Admitted | Error,
            greeting,
            heard,
            background=True,
            outlasts_relay=True,
        )
        page.platform.timer(WATCH_CHECK_SECONDS, check)

    def stop_watching(self) -> None:
        if self._watch:
            self._watch.close()
            self._watch = None

    def _forget(self, token: str | None) -> None:
        """The device goes back to its own league."""
        self._given_up.add(token)
        self._start_afresh(None, Identity())

    def _start_afresh(self, token: str | None, identity: Identity) -> None:
        self.stop_watching()
        self._page.withdraw("session")
        self.doubts.drop_all()
        save_session(self._device, SavedSession(token, browser=load_session(self._device).browser))
        save_identity(self._device, identity)

    @property
    def _screen_follows(self) -> bool:
        """The league on this device goes on, whatever becomes of the account."""
        on_device = load_identity(self._device).league == "device" and device_name(self._device)
        return self._page.screen.follows_session and not on_device
