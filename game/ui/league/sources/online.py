"""The online league, asked over HTTP."""

from typing import TypeVar

from game.host.league.messages import NO_SUCH_MATCH, NewName, Nothing
from game.host.notice import Error
from game.league.history import Entry, Filter, HistoryPage
from game.league.leaderboard import Board, BoardPage
from game.league.profile import Profile
from game.ui.account.session import OnlineSession
from game.ui.app.page import Page
from game.ui.league.venue import Venue
from game.ui.net.fetching import Done, Failed
from game.ui.net.notices import worded

T = TypeVar("T")


class LeagueOnRelay:
    venue: Venue = "online"

    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.service(OnlineSession)

    def profile(self, done: Done[Profile], failed: Failed) -> None:
        def arrived(profile: Profile) -> None:
            self._session.note_name(profile.name)
            done(profile)

        self._ask("profile", None, Profile, arrived, failed)

    def history(
        self, filter: Filter, before: int | None, done: Done[HistoryPage], failed: Failed
    ) -> None:
        query = f"filter={filter}" + ("" if before is None else f"&before={before}")
        self._ask(f"history?{query}", None, HistoryPage, done, failed)

    def match(self, id: str, done: Done[Entry | None], failed: Failed) -> None:
        def refused(error: Error) -> None:
            if error.code == NO_SUCH_MATCH.code:
                done(None)
            else:
                failed(worded(error))

        self._session.request(f"matches/{id}", None, Entry, done, refused)
        self._session.watch()

    def leaderboard(self, board: Board, offset: int, done: Done[BoardPage], failed: Failed) -> None:
        self._ask(f"leaderboards/{board}?offset={offset}", None, BoardPage, done, failed)

    def rename(self, name: str, done: Done[None], failed: Failed) -> None:
        def renamed(new: NewName) -> None:
            self._session.note_name(new.name)
            done(None)

        self._ask("rename", NewName(name), NewName, renamed, failed)

    def delete(self, done: Done[None], failed: Failed) -> None:
        def deleted(_: Nothing) -> None:
            self._session.forget()
            done(None)

        # The session is about to end, and that is no news.
        self._session.stop_watching()
        self._session.request("delete", Nothing(), Nothing, deleted, lambda e: failed(worded(e)))

    def wake(self) -> None:
        self._session.stop_watching()  # the socket may have died unheard while the device slept
        self._session.watch()

    def _ask(self, path: str, body: object, kind: type[T], done: Done[T], failed: Failed) -> None:
        self._session.request(path, body, kind, done, lambda error: failed(worded(error)))
        self._session.watch()
