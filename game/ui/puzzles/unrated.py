"""The puzzle of a date, and one from a link or a review. Neither moves the rating."""

from dataclasses import replace
from datetime import date

from htpy import Node, div

from game.jobs import Job
from game.rules import Refused
from game.rules.daily import DAY
from game.rules.draft import Draft
from game.rules.puzzle import Puzzle
from game.rules.puzzle_rating import PuzzleProgress
from game.rules.solving import Solving
from game.saves.puzzles import (
    DATED,
    LINKED,
    PUZZLE_CALENDAR,
    RATED,
    load_progress,
    load_unrated,
    record,
)
from game.solver.puzzles.today import WEEK_TIERS, puzzle_on
from game.solver.sets.space import CodeSet, space_of
from game.ui.app.page import AFTER_PAINTING, NAME, Page
from game.ui.app.refusals import why_refused
from game.ui.app.screen import Fixed, Screen
from game.ui.app.shell import Update
from game.ui.app.still import Still
from game.ui.board.still import typing_still
from game.ui.coach.actions import AskNudge
from game.ui.kit.actions import Action
from game.ui.kit.controls import dead_end, link, press
from game.ui.kit.icons import icon
from game.ui.loop.onward import NextThing, best_next
from game.ui.puzzles.board import PuzzleScreen
from game.ui.puzzles.board_view import Edges, SharePuzzle, plain_badge
from game.ui.puzzles.rated import RatedPuzzle
from game.ui.puzzles.records_view import rating_history
from game.ui.solo.board_view import banner, challenge_button, feat
from game.ui.solo.daily_words import streak_words
from game.words import facts, t, tn, written_date


class OpenTodays(Action): ...


class DatedPuzzle(PuzzleScreen):
    """Midnight never swaps a puzzle that is on screen."""

    def __init__(self, page: Page, day: date) -> None:
        super().__init__(page, DATED / day)
        self._day, self._yesterdays = day, puzzle_on(day - DAY)
        self._progress: PuzzleProgress | None = None
        self._streak = 0
        self.show(load_unrated(page.device, DATED / day, puzzle_on(day)))
        page.after(AFTER_PAINTING, self._read_progress)
        self.page.work(self._count_streak())

    @property
    def _past(self) -> bool:
        return self._day < self.page.today()

    def title(self) -> str:
        return t("Past puzzle") if self._past else t("Today’s puzzle")

    def edges(self, solving: Solving) -> Edges:
        return Edges(
            badge=plain_badge(written_date(self._day, "short")),
            stakes=t("Not rated. Tier {tier} of 5.", tier=WEEK_TIERS[self._day.weekday()]),
            verdict=_verdict(solving),
            note=self._standing(solving),
            onward=t("Today’s puzzle") if self._past else self._next().name,
            banner=self._banner(solving),
            passing_on=challenge_button(self._document.key),
            history=rating_history(self._progress, self.page.platform.date_at)
            if self._progress
            else None,
        )

    def still(self) -> Still:
        solving = self._open

        def view_with(draft: Draft) -> Node:
            self.solving = replace(solving, draft=draft)
            return self.view()

        if solving.ending:
            return Still([self.view()], dated=True)
        still = typing_still(solving.draft, solving.puzzle.board, view_with, AskNudge())
        return still._replace(dated=True)

    def _standing(self, solving: Solving) -> Node:
        if solving.ending != "solved":
            return t(
                "Everyone gets the same one. It is easy on Monday, and hardest at the weekend."
            )
        return div(".ending-head")[
            bool(self._streak) and not self._past and feat("flame", streak_words(self._streak)),
            press([icon("share"), t("Share result")], SharePuzzle()),
        ]

    def _next(self) -> NextThing:
        return best_next(self.page, otherwise=NextThing(t("Rated puzzles"), "puzzles"))

    def shared_text(self, solving: Solving) -> str:
        """A result tells how many answers it took, and nothing of any."""
        if solving.ending != "solved":
            return super().shared_text(solving)
        tries = len(solving.answers) or 1
        return "\n".join(
            [
                facts(NAME, t("Puzzle of {date}", date=written_date(self._day))),
                facts(
                    "✗" * (tries - 1) + "✓",
                    tn("Solved in {count} try", "Solved in {count} tries", tries),
                    t("With Nudge") if solving.helped else "",
                    streak_words(self._streak) if self._streak > 1 and not self._past else "",
                ),
                f"{self.page.platform.address}#/puzzles/{self._day}",
            ]
        )

    def store(self, solving: Solving) -> None:
        super().store(replace(solving, begun_on=solving.begun_on or self.page.today()))
        if solving.ending:
            self.page.work(self._count_streak())

    def _count_streak(self) -> Job[None]:
        self._streak = yield from PUZZLE_CALENDAR.streak(self.page.device, self.page.today())

    def _banner(self, solving: Solving) -> Node:
        if self._past:
            todays = press(t("Open it"), OpenTodays())
            return not solving.ending and banner(t("Today has a new puzzle."), todays)
        day = self._day - DAY
        before = load_unrated(self.page.device, DATED / day, self._yesterdays)
        if before.begun and not before.ending:
            finish = link(t("Finish it"), f"puzzles/{day}")
            return banner(t("Yesterday’s puzzle is unfinished."), finish)
        return None

    def act(self, action: Action) -> None:
        if isinstance(action, OpenTodays):
            self.onward()
        else:
            super().act(action)

    def onward(self) -> None:
        if self._past:
            self.page.go("puzzles/today", replace=self.page.route == "puzzles/today")
        else:
            self.page.go(self._next().route)

    def counted(self, solving: Solving) -> None:
        record(self.page.device, solving, self.page.now())
        self._read_progress()

    def _read_progress(self) -> None:
        self.page.work(load_progress(self.page.device), self._recall)

    def _recall(self, progress: PuzzleProgress) -> None:
        """A result outlasts its board: an earlier release kept no more of it."""
        solving, self._progress = self._open, progress
        if not (result := progress.results.get(solving.text)) or solving.ended_on:
            return
        on = self.page.platform.date_at(result.at)
        if result.solved or solving.ending == "solved":
            self.show(replace(solving, ending="solved", begun_on=on, ended_on=on))
            self.store(self._open)
        elif not solving.counted:
            self.show(replace(solving, missed=True, begun_on=on))
            self.store(self._open)


class LinkedPuzzle(PuzzleScreen):
    def __init__(self, page: Page, puzzle: Puzzle) -> None:
        super().__init__(page, LINKED / puzzle.text)
        self._puzzle, self._fault = puzzle, ""
        page.work(space_of(puzzle.board).narrowing(puzzle.clues), self._checked)

    def title(self) -> str:
        return t("Puzzle")

    def view(self) -> Node:
        return _no_puzzle(self._fault) if self._fault else super().view()

    def edges(self, solving: Solving) -> Edges:
        return Edges(
            badge=plain_badge(t("Not rated")),
            stakes=t("This one is not rated, so Nudge costs nothing."),
            verdict=_verdict(solving),
            note=t("A puzzle from a link or a review does not change your rating."),
            onward=t("Rated puzzles"),
            passing_on=challenge_button(self._document.key),
        )

    def _checked(self, fitting: CodeSet) -> None:
        codes = fitting.bit_count()
        if not codes:
            self._fault = t("No code fits the rows in this link, so it is not a puzzle.")
        elif codes > 1:
            self._fault = tn(
                "{count} code fits the rows in this link. A puzzle has only one.",
                "{count} codes fit the rows in this link. A puzzle has only one.",
                codes,
            )
        else:
            self.show(load_unrated(self.page.device, LINKED / self._puzzle.text, self._puzzle))


def _verdict(solving: Solving) -> str:
    return "" if solving.missed else t("Right at the first try, with no help.")


def _no_puzzle(reason: str, *, newer: bool = False) -> Node:
    onward = (
        press(t("Update"), Update(), "primary")
        if newer
        else link(t("Rated puzzles"), "puzzles", "primary")
    )
    return dead_end(t("Puzzle"), reason, onward)


def coming_puzzle(page: Page, day: date) -> Screen:
    """A friend further east may have it already."""
    when = t("This puzzle opens on {date}.", date=written_date(day))
    todays = link(t("Today’s puzzle"), "puzzles/today", "primary")
    return Fixed(page, t("Puzzle"), dead_end(t("Puzzle"), when, todays))


def open_link(page: Page, token: str) -> Screen:
    try:
        puzzle = Puzzle.read(token[:300])
    except Refused as refusal:
        newer = refusal.code == "link_newer"
        return Fixed(page, t("Puzzle"), _no_puzzle(why_refused(refusal), newer=newer))
    # A player's own link is no way around their first answer.
    rated = page.device.read(RATED)
    if rated and rated.text == puzzle.text and not rated.counted:
        page.rename("puzzles")
        return RatedPuzzle(page)
    # Its sender may be a time zone or a night away.
    for day in page.today(), page.today() - DAY:
        if puzzle == puzzle_on(day):
            return DatedPuzzle(page, day)
    return LinkedPuzzle(page, puzzle)
