"""One match of the player's history: its details, and its review."""

from collections.abc import Callable
from datetime import date
from functools import partial

from htpy import Element, Node, h2, p, section

from game.league.history import Entry
from game.ui.account.gate import gated
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.kit.actions import Action
from game.ui.kit.controls import card, empty, frame, link
from game.ui.kit.icons import icon
from game.ui.kit.words import clock
from game.ui.league.lines import earned
from game.ui.league.sources.current import LeagueScreen
from game.ui.league.venue import Venue, league_bar
from game.ui.league.words import OUTCOMES, kind_and_level
from game.ui.match.kinds import UNSCORED
from game.ui.match.names import anothers_name
from game.ui.match.review.review import MatchReview
from game.ui.match.review.view import player_label
from game.ui.match.summary_view import REVIEW_OFFER, Finisher, finishers, rounds_played, totals
from game.ui.net.fetching import Done, Failed, Fetch
from game.ui.net.remote import Remote, Retry, when_ready
from game.words import Phrase, facts, t, tn, written_date

NOT_KEPT = Phrase("The moves of this match were not kept, so it has no review.")


def match_details(
    remote: Remote[Entry | None], venue: Venue, date_at: Callable[[float], date]
) -> Element:
    content = when_ready(remote, lambda entry: _details(entry, date_at) if entry else None)
    if remote == Remote(None):
        content = not_in_history()
    return frame(league_bar(t("Match details"), venue, back="history"), content, kind="tally")


def not_in_history() -> Element:
    return empty(t("That match is not in your History."), link(t("History"), "history", "primary"))


def seat_names(entry: Entry) -> list[str]:
    return [
        t("You") if n == entry.seat else anothers_name(seat.player.name)
        for n, seat in enumerate(entry.record.result.seats)
    ]


def _details(entry: Entry, date_at: Callable[[float], date]) -> Node:
    result, outcome = entry.record.result, entry.own.outcome
    names = seat_names(entry)
    day = written_date(date_at(entry.record.ended_at))
    return [
        section(f".headline.{outcome}")[
            h2[OUTCOMES[outcome]()],
            p[kind_and_level(result.kind, result.level)],
            p[facts(day, t("lasted {time}", time=clock(result.seconds)))],
            result.unscored and p[UNSCORED()],
        ],
        card(f"match/{result.id}/review", t("Review"), REVIEW_OFFER(), icon("next"), "review-offer")
        if entry.moves
        else p(".note")[NOT_KEPT()],
        finishers([_finisher(entry, n, name) for n, name in enumerate(names)]),
        rounds_played(result.rounds, names),
        totals(result.rounds),
    ]


def _finisher(entry: Entry, n: int, name: str) -> Finisher:
    seat, award = entry.record.result.seats[n], entry.record.awards[n]
    notes = [tn("{count} round won", "{count} rounds won", seat.rounds_won)]
    if seat.disconnects:
        notes.append(
            tn("disconnected {count} time", "disconnected {count} times", seat.disconnects)
        )
    if seat.forfeited:
        notes.append(t("forfeited"))
    place = None if entry.record.result.ending == "cancelled" else seat.place
    return Finisher(
        name, seat.player.name, seat.player.simulated, n == entry.seat, place, notes, earned(award)
    )


class MatchDetails(LeagueScreen):
    def __init__(self, page: Page, id: str) -> None:
        super().__init__(page)
        self._entry: Fetch[Entry | None] = Fetch(partial(self.league.match, id))

    def title(self) -> str:
        return t("Match details")

    def view(self) -> Node:
        return match_details(self._entry.state, self.league.venue, self.page.platform.date_at)

    def act(self, action: Action) -> None:
        self._entry.refresh()


class PastMatchReview(LeagueScreen):
    def __init__(self, page: Page, id: str) -> None:
        super().__init__(page)
        self._id = id
        self._review: MatchReview | None = None
        self._entry: Fetch[Entry | None] = Fetch(self._ask)

    def title(self) -> str:
        return t("Review")

    def view(self) -> Node:
        remote = self._entry.state
        content = not_in_history() if remote == Remote(None) else when_ready(remote, self._content)
        top = league_bar(t("Review"), self.league.venue, back=f"match/{self._id}")
        return frame(top, content, kind="match-review")

    def act(self, action: Action) -> None:
        if isinstance(action, Retry):
            self._entry.refresh()
        elif self._review:
            self._review.act(action)

    def _ask(self, done: Done[Entry | None], failed: Failed) -> None:
        def arrived(entry: Entry | None) -> None:
            if entry and entry.moves:
                result = entry.record.result
                played = result.rounds, entry.moves, result.level
                self._review = MatchReview(self.page, *played, entry.seat)
            done(entry)

        self.league.match(self._id, arrived, failed)

    def _content(self, entry: Entry | None) -> Node:
        if not entry or not self._review:
            return empty(NOT_KEPT())
        seats = zip(seat_names(entry), entry.record.result.seats, strict=True)
        return self._review.content(
            [player_label(name, s.player.name, simulated=s.player.simulated) for name, s in seats]
        )


def open_screen(page: Page, id: str = "", *rest: str) -> Screen | None:
    if rest not in ((), ("review",)) or not (id.isascii() and id.isalnum()):
        return None
    return gated(page, lambda page: (PastMatchReview if rest else MatchDetails)(page, id))
