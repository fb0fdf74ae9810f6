"""The Daily. A board belongs to its date, and midnight never swaps it."""

from datetime import date

from htpy import Node

from game.jobs import Job
from game.late import late
from game.rules.daily import DAY, counts_for_streak, daily_game, parse_day, playable
from game.rules.solo import Game
from game.saves.games import current_streak, daily_key, daily_wins, load_game
from game.solver.hints.line import solver_line
from game.ui.app.errand import Errand
from game.ui.app.page import AFTER_PAINTING, Page
from game.ui.app.screen import Fixed, Screen
from game.ui.kit.actions import Action
from game.ui.kit.controls import link
from game.ui.solo import daily_view as view
from game.ui.solo.board import BoardScreen
from game.ui.solo.board_view import OpenSharing, feat, share_button
from game.ui.solo.daily_words import daily_name, streak_words
from game.words import facts, t, written_date

with late():
    from game.ui.solo import sharing


class Daily(BoardScreen):
    def __init__(self, page: Page, day: date) -> None:
        self._day = day
        self._figures = view.DailyFigures()
        self._counting = Errand(page)
        self.back = "" if day == page.today() else "archive"
        super().__init__(page, daily_key(day))
        redraw_each_minute(page)
        page.after(AFTER_PAINTING, self._read_figures)

    def title(self) -> str:
        return facts(*self.heading())

    def heading(self) -> tuple[str, str]:
        return daily_name(self._day), written_date(self._day, "short")

    def new_game(self) -> Game:
        return daily_game(self._day)

    def finished(self) -> None:
        self._read_figures()

    def history(self) -> Node:
        return not self.game.over and view.earlier_dailies(self._figures, self.game.difficulty)

    def _read_figures(self) -> None:
        self._counting.work(self._count())

    def banner(self) -> Node:
        today, game = self.page.today(), self.game
        if self._day != today:
            in_time = game.first_guess and game.first_guess.on == self._day == today - DAY
            return None if game.over or in_time else view.archive_banner()
        yesterdays = load_game(self.page.device, daily_key(today - DAY))
        if yesterdays and yesterdays.begun and not yesterdays.over:
            return view.yesterday_banner(today - DAY)
        return None

    def feat(self) -> Node:
        streak = self._figures.streak or 0
        if streak < 2 or self._day != self.page.today() or not self.game.won:
            return None
        return feat("flame", streak_words(streak))

    def ending(self) -> tuple[Node, Node]:
        today = self.page.today()
        too_late = self.game.won and not counts_for_streak(self._day, self.game)
        wait = self.page.seconds_to_midnight() if self._day == today else None
        onward = link(t("Archive"), "archive") if self._day == today else view.today_button()
        return view.standing(self.game, self._figures, too_late, wait), onward

    def passing_on(self) -> Node:
        """After today's there is no next game to offer, so Share is the brightest button."""
        return share_button("primary" if self._day == self.page.today() else "")

    def handle(self, action: Action) -> None:
        if isinstance(action, view.OpenToday):
            self.page.go("daily", replace=self.page.route == "daily")
        else:
            super().handle(action)

    def share(self, action: Action) -> None:
        """The link is to the date. A challenge or a replay would spoil a friend's Daily."""
        game, name = self.game, daily_name(self._day)
        if isinstance(action, OpenSharing):
            self.dialog = lambda: sharing.sharing_dialog(
                game, name, self._figures.par, replays=False
            )
        elif isinstance(action, sharing.ShareResult):
            address = f"{self.page.platform.address}#/{daily_key(self._day)}"
            result = sharing.result_text(game, name, self._figures.par)
            self.page.share(f"{result}\n{address}")

    def _count(self) -> Job[None]:
        """Par and the streak are quick, so they are shown without waiting for the histogram."""
        device = self.page.device
        game = self.game
        par = len((yield from solver_line(game.difficulty, game.secret))) if game.over else None
        streak = yield from current_streak(device, self.page.today())
        self._figures = self._figures._replace(par=par, streak=streak)
        self.page.redraw()
        wins = yield from daily_wins(device)
        self._figures = self._figures._replace(wins=wins)


class ComingDaily(Screen):
    """A friend further east has it already. It opens by itself."""

    def __init__(self, page: Page, day: date) -> None:
        super().__init__(page)
        self._day = day
        redraw_each_minute(page)

    def title(self) -> str:
        return daily_name(self._day)

    def view(self) -> Node:
        tomorrow = self._day == self.page.today() + DAY
        return view.coming_daily(self._day, self.page.seconds_to_midnight() if tomorrow else None)

    def date_changed(self) -> None:
        if self._day <= self.page.today():
            self.page.swap(lambda: Daily(self.page, self._day))


def redraw_each_minute(page: Page) -> None:
    """For the countdown to the next Daily."""
    page.after(page.seconds_to_midnight() % 60 or 60, lambda: redraw_each_minute(page))


def open_screen(page: Page, *rest: str) -> Screen | None:
    day = parse_day("/".join(rest)) if rest else page.today()
    if day is None:
        return None
    if day > page.today():
        return ComingDaily(page, day)
    if playable(day, page.today()):
        return Daily(page, day)
    return Fixed(page, t("No Daily"), view.no_daily())
