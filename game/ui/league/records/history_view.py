"""History: matches under the day on which they ended."""

from collections.abc import Callable
from datetime import date
from itertools import groupby
from typing import Literal, NamedTuple

from htpy import Element, Node, div, ol
from markupsafe import Markup

from game.league.history import Entry, Filter, HistoryPage
from game.ui.kit.actions import Action
from game.ui.kit.controls import choice, empty, frame, group, link
from game.ui.league.lines import entry_line
from game.ui.league.venue import Venue, league_top
from game.ui.match.kinds import KINDS
from game.ui.net.remote import Remote, more, when_ready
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
