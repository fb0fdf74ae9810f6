"""Match details."""

from collections.abc import Callable
from datetime import date

from htpy import Element, Node, h2, p, section

from game.league.history import Entry
from game.ui.kit.controls import card, empty, frame, link
from game.ui.kit.icons import icon
from game.ui.kit.words import clock, facts
from game.ui.league.lines import earned
from game.ui.league.venue import Venue, league_bar
from game.ui.league.words import OUTCOMES, kind_and_level
from game.ui.match.kinds import UNSCORED
from game.ui.match.names import anothers_name
from game.ui.match.summary_view import REVIEW_OFFER, Finisher, finishers, rounds_played, totals
from game.ui.net.remote import Remote, when_ready
from game.words import Phrase, t, tn, written_date

NOT_KEPT = Phrase("The moves of this match were not kept, so it has no review.")


def match_details(
    remote: Remote[Entry | None], venue: Venue, date_at: Callable[[float], date]
) -> Element:
    content = when_ready(remote, lambda entry: _details(entry, date_at) if entry else None)
    if remote == Remote(None):
        content = not_in_history()
    return frame(league_bar(t("Match details"), venue, back="history"), content, kind="tally")


def not_in_history() -> Element:
    return empty(t("That match is not in your history."), link(t("History"), "history", "primary"))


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
