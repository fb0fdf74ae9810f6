"""One code for each calendar date, and the streak."""

from datetime import date, timedelta
from typing import NamedTuple

from game.rules.difficulty import DIFFICULTIES
from game.rules.solo import Game

DAY = timedelta(days=1)
FIRST_DAILY = date(2026, 1, 1)


def daily_game(day: date) -> Game:
    return Game.new(DIFFICULTIES["standard"], day.isoformat())


def daily_number(day: date) -> int:
    """
    >>> daily_number(FIRST_DAILY), daily_number(date(2026, 12, 25))
    (1, 359)
    """
    return (day - FIRST_DAILY).days + 1


def parse_day(text: str) -> date | None:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if day.isoformat() == text and day > date.min else None


def is_date(text: str) -> bool:
    return parse_day(text) is not None


def playable(day: date, today: date) -> bool:
    return min(FIRST_DAILY, today - DAY) <= day <= today


def counts_for_streak(day: date, game: Game | None) -> bool:
    if game is None or not (game.won and game.first_guess and game.last_guess):
        return False
    return in_time(day, game.first_guess.on, game.last_guess.on)


class Mark(NamedTuple):
    """How a date's game ended."""

    won_in: int  # guesses, or 0 if it was lost
    counts: bool  # for the streak


Marks = dict[date, Mark]


def daily_mark(day: date, game: Game) -> Mark | None:
    return Mark(len(game.clues) * game.won, counts_for_streak(day, game)) if game.over else None


def in_time(day: date, begun: date | None, ended: date | None) -> bool:
    """A win counts for a streak if it was begun on its own date, and came by the next."""
    return begun == day and ended is not None and ended - day <= DAY


def streak(marks: Marks, today: date) -> int:
    """The run of dates won, back from today, or from yesterday while today's game is open."""
    last = day = today if today in marks else today - DAY
    while day in marks and marks[day].counts:
        day -= DAY
    return (last - day).days


def longest_streak(marks: Marks) -> int:
    runs: dict[date, int] = {}
    for day in sorted(day for day, mark in marks.items() if mark.counts):
        runs[day] = runs.get(day - DAY, 0) + 1
    return max(runs.values(), default=0)


class DatedRecords(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int

    @classmethod
    def of(cls, marks: Marks, today: date) -> "DatedRecords":
        won = sum(mark.won_in > 0 for mark in marks.values())
        return cls(len(marks), won, streak(marks, today), longest_streak(marks))
