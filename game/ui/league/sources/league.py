"""All that the league's screens need from a league, wherever it runs."""

from typing import Protocol

from game.league.history import Entry, Filter, HistoryPage
from game.league.leaderboard import BoardPage, Leaderboard
from game.league.profile import Profile
from game.ui.league.venue import Venue
from game.ui.net.fetching import Done, Failed


class League(Protocol):
    """Each request ends in `done` or `failed`: at once, or later inside a `Page.handler`."""

    venue: Venue

    def profile(self, done: Done[Profile], failed: Failed) -> None: ...

    def history(
        self, filter: Filter, before: int | None, done: Done[HistoryPage], failed: Failed
    ) -> None:
        """The newest matches that pass `filter` and have a number below `before`."""

    def match(self, id: str, done: Done[Entry | None], failed: Failed) -> None: ...

    def leaderboard(
        self, board: Leaderboard, offset: int, done: Done[BoardPage], failed: Failed
    ) -> None:
        """A guest may ask this too."""

    def rename(self, name: str, done: Done[bool], failed: Failed) -> None:
        """`name` has passed `clean_name`. With `done(False)`, a notice tells the outcome."""

    def delete(self, done: Done[bool], failed: Failed) -> None:
        """As `rename`."""

    def wake(self) -> None:
        """The page is visible again, and may have missed news."""
