"""The puzzle rating over time, and how the player does at each technique."""

from collections.abc import Callable
from datetime import date

from htpy import Element, Node, div, h2, h3, li, p, section, span, ul
from markupsafe import Markup

from game.rules.daily import DatedRecords
from game.rules.puzzle_rating import PROVISIONAL, PuzzleProgress, Tactic, Tallies, Tally
from game.ui.kit.charts import rating_line
from game.ui.kit.controls import figures, group, link, loading
from game.words import Phrase, cached_words, number, t, tc, tn

TACTIC_NAMES = {
    Tactic.NO_MARKERS: Phrase("No markers"),
    Tactic.NO_EXACT: Phrase("No Exact"),
    Tactic.EXACTS: Phrase("Find the Exacts"),
    Tactic.MARKERS: Phrase("Count the markers"),
    Tactic.NO_COLOR: Phrase("No Color"),
    Tactic.MISSING: Phrase("Missing symbols"),
    Tactic.COMPARE_EXACTS: Phrase("Compare Exacts"),
    Tactic.COMPARE_MARKERS: Phrase("Compare markers"),
    Tactic.ADD_ROWS: Phrase("Add two rows"),
    Tactic.SUPPOSE: Phrase("Suppose"),
}


def puzzle_records(
    counted: tuple[PuzzleProgress, Tallies] | None,
    todays: DatedRecords,
    date_at: Callable[[float], date],
) -> Element:
    return section(".panel.record.puzzle-record", data_testid="records-puzzles")[
        _counted(*counted, todays, date_at) if counted else loading()
    ]


def _counted(
    progress: PuzzleProgress,
    tallies: Tallies,
    todays: DatedRecords,
    date_at: Callable[[float], date],
) -> Node:
    rated = len(progress.changes)
    return [
        div(".stack")[
            h2[t("Puzzles")],
            _standing(progress, date_at),
            rated < PROVISIONAL
            and p(".note")[
                tn(
                    "Your rating moves fast for {count} more puzzle.",
                    "Your rating moves fast for {count} more puzzles.",
                    PROVISIONAL - rated,
                )
            ],
            bool(todays.played) and _todays(todays),
            div(".buttons")[
                link(t("Rated puzzles"), "puzzles"),
                link(t("Today’s puzzle"), "puzzles/today"),
                bool(progress.results) and link(t("Past puzzles"), "train/puzzles"),
            ],
        ],
        div(".stack")[_tactics(tallies)]
        if any(tally.met for tally in tallies.values())
        else p(".note")[t("Solve a rated puzzle, and this shows how you do at each technique.")],
    ]


def rating_history(progress: PuzzleProgress, date_at: Callable[[float], date]) -> Element:
    return group(t("Your puzzles"), _standing(progress, date_at))


def _standing(progress: PuzzleProgress, date_at: Callable[[float], date]) -> Markup:
    rated = progress.changes
    ends = (next(iter(rated)), next(reversed(rated))) if rated else ()
    days = tuple(date_at(progress.results[puzzle].at) for puzzle in ends)
    return _drawn(tuple(progress.ratings), progress.solved, len(progress.results), days)


@cached_words(1)  # it stands beside a board, which each key draws
def _drawn(ratings: tuple[int, ...], solved: int, met: int, days: tuple[date, ...]) -> Markup:
    counts = [
        (t("Rating"), str(ratings[-1])),
        (t("Highest"), str(max(ratings))),
        (t("First try"), f"{number(solved)}/{number(met)}"),
    ]
    return Markup().join([figures(counts), rating_line(ratings, *days) if days else ""])


def _todays(todays: DatedRecords) -> Node:
    counts: list[tuple[str, Node]] = [
        (t("Streak"), span(data_testid="puzzle-streak")[todays.streak]),
        (t("Best streak"), todays.best_streak),
        (tc("how many", "Solved"), number(todays.won)),
    ]
    return [h3(".label")[t("Today’s puzzle")], figures(counts)]


def _tactics(tallies: Tallies) -> Node:
    return [
        h3(".label")[t("First try, by technique")],
        ul(".skills")[(_tactic(tactic, tally) for tactic, tally in tallies.items() if tally.met)],
    ]


def _tactic(tactic: Tactic, tally: Tally) -> Element:
    return li(data_testid="skill", style=f"--share:{tally.solved / tally.met:.2f}")[
        span[TACTIC_NAMES[tactic]()],
        span[t("{solved} of {met}", solved=tally.solved, met=tally.met)],
    ]
