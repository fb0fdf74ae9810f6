"""The online league, asked over HTTP."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game.host.league.messages import NO_SUCH_MATCH, SESSION_EXPIRED, NewName, Nothing
from game.host.notice import Error
from game.league.history import Entry, Filter, HistoryPage
from game.league.leaderboard import BoardPage, Leaderboard
from game.league.profile import Profile
from game.ui.account.requests import RETRY_SECONDS, is_unanswered
from game.ui.account.session import OnlineSession
from game.ui.app.page import Page
from game.ui.app.platform import Cancel
from game.ui.league.venue import Venue
from game.ui.net.fetching import Done, Failed
from game.ui.net.notices import worded

T = TypeVar("T")


class LeagueOnRelay:
    venue: Venue = "online"

    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.service(OnlineSession)
        self._retries: dict[str, Cancel] = {}
        self._shown = True
        page.own(self._close)

    def profile(self, done: Done[Profile], failed: Failed) -> None:
        def arrived(profile: Profile) -> None:
            self._session.note_name(profile.name)
            done(profile)

        self._get("profile", Profile, arrived, failed)

    def history(
        self, filter: Filter, before: int | None, done: Done[HistoryPage], failed: Failed
    ) -> None:
        query = f"filter={filter}" + ("" if before is None else f"&before={before}")
        self._get(f"history?{query}", HistoryPage, done, failed)

    def match(self, id: str, done: Done[Entry | None], failed: Failed) -> None:
        self._get(f"matches/{id}", Entry, done, failed, missing=lambda: done(None))

    def leaderboard(
        self, board: Leaderboard, offset: int, done: Done[BoardPage], failed: Failed
    ) -> None:
        self._get(f"leaderboards/{board}?offset={offset}", BoardPage, done, failed)

    def rename(self, name: str, done: Done[bool], failed: Failed) -> None:
        def renamed(new: NewName) -> None:
            self._session.note_name(new.name)
            done(True)

        refused = partial(self._refused, done, failed)
        self._session.doubts.attempt("rename", "rename", NewName(name), NewName, renamed, refused)

    def delete(self, done: Done[bool], failed: Failed) -> None:
        session, token = self._session, self._session.token

        def deleted(_: Nothing) -> None:
            session.ended(token, SESSION_EXPIRED)  # unless its socket has said so first
            done(False)

        refused = partial(self._refused, done, failed)
        session.doubts.attempt("delete", "delete", Nothing(), Nothing, deleted, refused)

    def wake(self) -> None:
        self._session.stop_watching()  # the socket may have died unheard while the device slept
        self._session.watch()

    def _refused(self, done: Done[bool], failed: Failed, error: Error) -> None:
        if is_unanswered(error):
            self._session.doubts.follow_up()
            done(False)
        else:
            failed(worded(error))

    def _get(
        self,
        path: str,
        kind: type[T],
        done: Done[T],
        failed: Failed,
        missing: Callable[[], None] | None = None,
    ) -> None:
        """While no answer comes it asks again, so that the complaint goes when the trouble does."""
        page = self._page

        def refused(error: Error) -> None:
            if missing and error == NO_SUCH_MATCH:
                missing()
                return
            failed(worded(error))
            if is_unanswered(error) and self._shown:
                self._retries.pop(path, lambda: None)()
                self._retries[path] = page.after(RETRY_SECONDS, ask)

        def ask() -> None:
            self._session.request(path, None, kind, done, refused)

        ask()

    def _close(self) -> None:
        self._shown = False
