"""Past Dailies, in a calendar of one month at a time."""

from collections.abc import Mapping
from datetime import date
from itertools import zip_longest

from htpy import (
    Element,
    Node,
    a,
    abbr,
    div,
    h2,
    p,
    small,
    span,
    table,
    tbody,
    td,
    th,
    thead,
    tr,
)

from game.rules.daily import DAY, counts_for_streak, playable
from game.rules.solo import Game
from game.saves.games import daily_key, load_game
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, frame, icon_button
from game.ui.kit.words import rich
from game.ui.solo.daily import redraw_each_minute
from game.ui.solo.daily_view import time_left
from game.ui.solo.daily_words import daily_result
from game.words import first_weekday, listed, t, written_date

WEEK = 7


class TurnMonth(Action):
    by: int


def archive(
    games: Mapping[date, Game | None], today: date, wait: float, turns: tuple[bool, bool]
) -> Element:
    """`games` has each date of one month. `turns` says whether there is one before, and after."""
    first = min(games)
    blanks = (first.weekday() - first_weekday()) % WEEK
    weekdays = (first + (n - blanks) * DAY for n in range(WEEK))
    cells = [td] * blanks + [td[_day(day, game, today)] for day, game in games.items()]
    weeks = zip_longest(*[iter(cells)] * WEEK, fillvalue=td)
    return frame(
        bar(t("Daily archive"), back="records"),
        [
            div(".stack")[
                div(".month")[
                    _turn(t("Previous month"), "back", -1, turns[0]),
                    h2(aria_live="polite")[written_date(first, "month")],
                    _turn(t("Next month"), "next", 1, turns[1]),
                ],
                table(".calendar")[
                    thead[tr[map(_weekday, weekdays)]],
                    tbody[(tr[week] for week in weeks)],
                ],
            ],
            p[
                rich(
                    "The next Daily is in {time}.",
                    time=span(".resume", data_testid="countdown")[time_left(wait)],
                )
            ],
            p(".caption")[
                t(
                    "A cracked date shows how many guesses it took, with * if Assisted. "
                    "Any past date can be played, but only a game begun on its own date counts "
                    "for the streak. A late win has a dashed border."
                )
            ],
        ],
    )


def _weekday(day: date) -> Element:
    return th[abbr(title=written_date(day, "weekday"))[written_date(day, "initial")]]


def _turn(name: str, picture: str, by: int, possible: bool) -> Element:
    return icon_button(picture, name, TurnMonth(by), aria_disabled=not possible and "true")


def _day(day: date, game: Game | None, today: date) -> Node:
    if not playable(day, today):
        return span(".day.closed")[day.day]
    state, mark, words = "", "", t("not played")
    if game and game.over:
        late = game.won and not counts_for_streak(day, game)
        state = "late" if late else "won" if game.won else "lost"
        mark = (
            t("in {guesses}", guesses=len(game.clues)) if game.won else t("lost")
        ) + "*" * game.assisted
        words = listed(
            [daily_result(game), *[t("Assisted")] * game.assisted, *[t("Late")] * late], "comma"
        )
    elif game and game.begun:
        state, mark, words = "open", t("open"), t("unfinished")
    return a(
        class_=["day", state],
        href=f"#/daily/{day}",
        aria_current=day == today and "date",
    )[
        span(".unseen")[f"{written_date(day)}: {words}"],
        span(aria_hidden="true")[day.day],
        small(aria_hidden="true")[mark],
    ]


def dates_of_month(day: date) -> list[date]:
    first = day.replace(day=1)
    return [other for n in range(31) if (other := first + n * DAY).month == first.month]


class Archive(Screen):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._dates = dates_of_month(page.today())
        redraw_each_minute(page)

    def title(self) -> str:
        return t("Daily archive")

    def view(self) -> Node:
        page = self.page
        games = {day: load_game(page.device, daily_key(day)) for day in self._dates}
        turns = self._beside(-1) is not None, self._beside(1) is not None
        return archive(games, page.today(), page.seconds_to_midnight(), turns)

    def act(self, action: Action) -> None:
        if isinstance(action, TurnMonth) and (day := self._beside(action.by)):
            self._dates = dates_of_month(day)

    def bookmark(self) -> date:
        return self._dates[0]

    def returned(self, bookmark: object) -> None:
        if isinstance(bookmark, date):
            self._dates = dates_of_month(bookmark)

    def _beside(self, side: int) -> date | None:
        """The date just before or after this month, if it has a Daily."""
        day = self._dates[-1] + DAY if side > 0 else self._dates[0] - DAY
        return day if playable(day, self.page.today()) else None


def open_screen(page: Page, *rest: str) -> Screen | None:
    return None if rest else Archive(page)
