"""History: the player's matches by day, with filters, a page at a time."""

from collections.abc import Sequence

from htpy import Node

from game.league.history import HistoryPage
from game.ui.account.gate import gated
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.kit.actions import Action
from game.ui.league.records.history_view import FILTERS, ChooseFilter, HistoryFilter, history
from game.ui.league.sources.current import LeagueScreen
from game.ui.net.fetching import Done, Failed, Pages
from game.ui.net.remote import More, Remote, Retry
from game.words import t

NO_PAGES: Remote[tuple[HistoryPage, ...]] = Remote(())


class History(LeagueScreen):
    def __init__(self, page: Page, shown: HistoryFilter) -> None:
        super().__init__(page)
        self._show(shown)

    def title(self) -> str:
        return t("History")

    def view(self) -> Node:
        pages = self._pages.state if self._pages else NO_PAGES
        date_at = self.page.platform.date_at
        return history(self._shown, pages, self.league.venue, self.page.today(), date_at)

    def act(self, action: Action) -> None:
        match action:
            case ChooseFilter(shown):
                # In the address, so that Back from a match's details finds the same list.
                self.page.rename("history" if shown == "all" else f"history/{shown}")
                self._show(shown)
            case More() | Retry() if self._pages and not self._pages.state.loading:
                self._pages.refresh()

    def _show(self, shown: HistoryFilter) -> None:
        self._shown = shown
        self._pages: Pages[HistoryPage] | None = None
        if shown == "private":
            return
        filter = shown

        def ask(pages: Sequence[HistoryPage], done: Done[HistoryPage], failed: Failed) -> None:
            before = pages[-1].entries[-1].number if pages else None
            self.league.history(filter, before, done, failed)

        self._pages = Pages(ask)


def open_screen(page: Page, *rest: str) -> Screen | None:
    shown = next((name for name in FILTERS if (name,) == (rest or ("all",))), None)
    return gated(page, lambda page: History(page, shown)) if shown else None
