"""The leaderboards, by Rating and by Points."""

from collections.abc import Sequence

from htpy import Node

from game.league.leaderboard import BoardPage, Leaderboard
from game.saves.identity import player_name
from game.ui.account.gate import gated
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.kit.actions import Action
from game.ui.league.records.leaderboards_view import ChooseLeaderboard, leaderboards
from game.ui.league.sources.current import LeagueScreen
from game.ui.net.fetching import Done, Failed, Pages
from game.ui.net.remote import More, Retry
from game.words import t


class Leaderboards(LeagueScreen):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._show("rating")

    def title(self) -> str:
        return t("Leaderboards")

    def view(self) -> Node:
        guest = player_name(self.page.device) is None
        return leaderboards(self._board, self._pages.state, self.league.venue, guest=guest)

    def act(self, action: Action) -> None:
        match action:
            case ChooseLeaderboard(board):
                self._show(board)
            case More() | Retry() if not self._pages.state.loading:
                self._pages.refresh()

    def bookmark(self) -> ChooseLeaderboard:
        return ChooseLeaderboard(self._board)

    def returned(self, bookmark: object) -> None:
        if isinstance(bookmark, ChooseLeaderboard) and bookmark.board != self._board:
            self.act(bookmark)

    def _show(self, board: Leaderboard) -> None:
        def ask(pages: Sequence[BoardPage], done: Done[BoardPage], failed: Failed) -> None:
            self.league.leaderboard(board, sum(len(page.placings) for page in pages), done, failed)

        self._board = board
        self._pages = Pages(ask)


def open_screen(page: Page, *rest: str) -> Screen | None:
    return None if rest else gated(page, Leaderboards, may_look=True)
