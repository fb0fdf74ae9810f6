"""What the Daily adds to the board."""

from collections.abc import Mapping
from datetime import date
from math import ceil
from typing import NamedTuple

from htpy import Element, Node, div, p, span
from markupsafe import Markup

from game.rules import Difficulty
from game.rules.daily import FIRST_DAILY
from game.rules.solo import Game
from game.ui.kit.actions import Action
from game.ui.kit.charts import histogram
from game.ui.kit.controls import dead_end, figures, group, link, press
from game.ui.kit.words import sentences
from game.ui.solo.board_view import banner, note
from game.ui.solo.daily_words import daily_name
from game.words import cached_words, number, t, written_date


class OpenToday(Action): ...


class DailyFigures(NamedTuple):
    """Each is None until it has been worked out."""

    par: int | None = None
    streak: int | None = None
    wins: Mapping[int, int] | None = None  # of all Dailies, by guesses


def time_left(seconds: float) -> str:
    hours, minutes = divmod(ceil(seconds / 60), 60)
    words = (
        t("{hours} h {minutes} min", hours=hours, minutes=minutes)
        if hours
        else t("{minutes} min", minutes=minutes)
    )
    return words.replace(" ", "\N{NO-BREAK SPACE}")


def today_button() -> Element:
    return press(t("Today’s"), OpenToday(), "primary")


def archive_banner() -> Element:
    return banner(t("A past Daily does not count for a streak."), press(t("Today’s"), OpenToday()))


def yesterday_banner(day: date) -> Element:
    return banner(t("Yesterday’s Daily is unfinished."), link(t("Finish it"), f"daily/{day}"))


def standing(game: Game, known: DailyFigures, late: bool, wait: float | None) -> Element:
    """`wait` is the time until the next Daily, on today's board."""
    today = len(game.clues) if game.won else None
    return div(".daily-standing")[
        figures(
            [
                (t("Par"), span(data_testid="par")["–" if known.par is None else known.par]),
                (t("Streak"), "–" if known.streak is None else number(known.streak)),
            ]
        ),
        histogram(known.wins or {}, game.difficulty.guesses, lit=today),
        note(
            sentences(
                t("Par is how many guesses Hint needs."),
                t("Too late for the streak.") if late else None,
            )
        ),
        wait is not None
        and p(".note.next-code", data_countdown=True)[
            t("Next code in {time}.", time=time_left(wait))
        ],
    ]


def earlier_dailies(known: DailyFigures, board: Difficulty) -> Node:
    if known.wins is None or known.streak is None:
        return None
    return _earlier(known.streak, frozenset(known.wins.items()), board.guesses)


@cached_words(1)
def _earlier(streak: int, wins_in: frozenset[tuple[int, int]], allowed: int) -> Markup:
    wins = dict(wins_in)
    counts = [(t("Streak"), number(streak)), (t("Wins"), number(sum(wins.values())))]
    return Markup(group(t("Your games"), figures(counts), histogram(wins, allowed)))


def coming_daily(day: date, wait: float | None) -> Element:
    """`wait` is the time until then, if it is tomorrow's."""
    when = (
        t("This Daily opens on {date}.", date=written_date(day))
        if wait is None
        else t("It is still the day before here. This Daily opens in {time}.", time=time_left(wait))
    )
    return dead_end(daily_name(day), when, link(t("Today’s Daily"), "daily", "primary"))


def no_daily() -> Element:
    return dead_end(
        t("No Daily"),
        t(
            "There is one code for each date from {first} up to today.",
            first=written_date(FIRST_DAILY),
        ),
        link(t("Today’s Daily"), "daily", "primary"),
    )
