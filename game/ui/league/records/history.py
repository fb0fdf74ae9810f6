"""History: the player's matches by day, with filters, a page at a time."""

from collections.abc import Callable, Sequence
from datetime import date
from itertools import groupby
from typing import Literal, NamedTuple

from htpy import Element, Node, div, ol
from markupsafe import Markup

from game.league.history import Entry, Filter, HistoryPage
from game.ui.account.gate import gated
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.kit.actions import Action
from game.ui.kit.controls import choice, empty, frame, group, link
from game.ui.league.lines import entry_line
from game.ui.league.sources.current import LeagueScreen
from game.ui.league.venue import Venue, league_top
from game.ui.match.kinds import KINDS
from game.ui.net.fetching import Done, Failed, Pages
from game.ui.net.remote import More, Remote, Retry, more, when_ready
from game.words import Phrase, cached_words, t, tc, written_date

HistoryFilter = Literal[Filter, "private"]


class FilterWords(NamedTuple):
    name: Phrase
    nothing_found: Phrase


FILTERS: dict[HistoryFilter, FilterWords] = {
    "all": FilterWords(Phrase("matches", "All"), Phrase("No matches yet.")),
    "ranked": FilterWords(KINDS["ranked"].name, Phrase("No Ranked matches yet.")),
    "casual": FilterWords(KINDS["casual"].name, Phrase("No Casual matches yet.")),
    "private": FilterWords(
        Phrase("matches", "Private"),
        Phrase("Private rooms leave no record, so their matches never show here."),
    ),
    "wins": FilterWords(Phrase("Wins"), Phrase("No wins yet.")),
    "losses": FilterWords(Phrase("Losses"), Phrase("No losses yet.")),
}


class ChooseFilter(Action):
    shown: HistoryFilter


def history(
    shown: HistoryFilter,
    remote: Remote[tuple[HistoryPage, ...]],
    venue: Venue,
    today: date,
    date_at: Callable[[float], date],
) -> Element:
    def listing(pages: tuple[HistoryPage, ...]) -> Node:
        entries = [entry for page in pages for entry in page.entries]
        if not entries:
            onward = (
                (t("Open a room"), "room") if shown == "private" else (t("Play a match"), "play")
            )
            return empty(FILTERS[shown].nothing_found(), link(*onward, "primary"))
        days = groupby(entries, lambda entry: date_at(entry.record.ended_at))
        return [
            [group(_day(day, today), ol(".entries")[list(map(_line, some))]) for day, some in days],
            pages[-1].more and more(len(entries), remote),
        ]

    filters = ((words.name(), ChooseFilter(key), key == shown) for key, words in FILTERS.items())
    return frame(
        league_top("history", venue),
        [
            div(".filters")[choice(tc("which matches", "Show"), filters)],
            when_ready(remote, listing),
        ],
        kind="past",
    )


@cached_words(1024)
def _line(entry: Entry) -> Markup:
    return Markup(entry_line(entry))


def _day(day: date, today: date) -> str:
    return {0: t("Today"), 1: t("Yesterday")}.get((today - day).days) or written_date(day)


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
