"""Match details: one match of the player's history."""

from htpy import Node

from game.league.history import Entry
from game.ui.account.gate import gated
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.kit.actions import Action
from game.ui.league.records.details_view import match_details
from game.ui.league.records.review import PastMatchReview
from game.ui.league.sources.current import LeagueScreen
from game.ui.net.fetching import Fetch
from game.words import t


class MatchDetails(LeagueScreen):
    def __init__(self, page: Page, id: str) -> None:
        super().__init__(page)
        self._entry: Fetch[Entry | None] = Fetch(
            lambda done, failed: self.league.match(id, done, failed)
        )

    def title(self) -> str:
        return t("Match details")

    def view(self) -> Node:
        return match_details(self._entry.state, self.league.venue, self.page.platform.date_at)

    def act(self, action: Action) -> None:
        self._entry.refresh()


def open_screen(page: Page, *rest: str) -> Screen | None:
    if (
        not rest
        or rest[1:] not in ((), ("review",))
        or not (rest[0].isascii() and rest[0].isalnum())
    ):
        return None
    if rest[1:]:
        return gated(page, lambda page: PastMatchReview(page, rest[0]))
    return gated(page, lambda page: MatchDetails(page, rest[0]))
