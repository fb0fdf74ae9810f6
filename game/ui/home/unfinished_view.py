"""Whatever the player has begun, with what can wait least coming first."""

from collections.abc import Iterator, Sequence

from htpy import Element, Node, div

from game.rules.daily import DAY
from game.saves.games import SOLO, daily_key
from game.saves.previews import difficulty_name
from game.ui.home.agenda import Agenda, AgendaCounts
from game.ui.home.today_view import next_row
from game.ui.kit.controls import card
from game.ui.kit.icons import icon
from game.words import t, tn


def unfinished(agenda: Agenda, tally: AgendaCounts, challenges: Sequence[Element]) -> Node:
    cards = [*_urgent(agenda, tally), *challenges, *_waiting(agenda, tally)]
    return (
        bool(cards)
        and div("#unfinished.unfinished", role="group", aria_label=t("Unfinished"))[cards]
    )


def _urgent(agenda: Agenda, tally: AgendaCounts) -> Iterator[Element]:
    if code := agenda.room:
        yield _card(f"room/{code}", t("Room {code}", code=code), t("Go back to your friends"))
    if streak := tally.open_streak:
        stake = tn(
            "Win it today for a streak of {count} day",
            "Win it today for a streak of {count} days",
            streak.days,
        )
        yield _card(daily_key(streak.day), t("Yesterday’s Daily"), stake)
    if agenda.puzzle_left:
        yield _card(f"puzzles/{agenda.today - DAY}", t("Yesterday’s puzzle"), t("Unfinished"))


def _waiting(agenda: Agenda, tally: AgendaCounts) -> Iterator[Element]:
    for route, game in tally.games:
        yield _card(route, difficulty_name(route.removeprefix(SOLO)), next_row(game))
    if agenda.match_left:
        yield _card("practice", t("Match for two"), t("Resume"))


def _card(route: str, title: str, detail: str) -> Element:
    return card(route, title, detail, icon("next"))
