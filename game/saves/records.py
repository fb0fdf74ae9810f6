"""The records of Solo and the Daily together."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from game.jobs import Job
from game.rules.daily import daily_mark, longest_streak, streak
from game.rules.solo import Game
from game.saves.dated import marks_of
from game.saves.device import Device
from game.saves.games import DAILIES
from game.saves.results import SoloRecords, solo_records

RECENT_DAILIES = 5


class DailyRecords(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int
    recent: dict[date, Game]  # the latest that are finished, newest first


class AllRecords(NamedTuple):
    solo: SoloRecords
    daily: DailyRecords


def load_records(device: Device, today: date) -> Job[AllRecords]:
    solo = yield from solo_records(device)
    marks = yield from marks_of(device, DAILIES, daily_mark, today)
    recent = sorted(marks, reverse=True)[:RECENT_DAILIES]
    daily = DailyRecords(
        played=len(marks),
        won=sum(mark.won_in > 0 for mark in marks.values()),
        streak=streak(marks, today),
        best_streak=longest_streak(marks),
        recent={day: game for day in recent if (game := device.read(DAILIES / day))},
    )
    return AllRecords(solo, daily)


def daily_wins(device: Device) -> Job[Counter[int]]:
    """How many Dailies were won in each number of guesses."""
    marks = yield from device.summary(DAILIES)
    return Counter(mark.won_in for mark in marks.values() if mark.won_in)
