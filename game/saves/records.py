"""All that the records screen shows."""

from datetime import date
from typing import NamedTuple

from game.jobs import Job
from game.rules import DIFFICULTIES
from game.rules.daily import DatedRecords
from game.rules.solo import Game
from game.rules.training.kept import Measure, measures, shelves_of
from game.saves.device import Device
from game.saves.games import DAILIES, DAILY_CALENDAR
from game.saves.puzzles import PUZZLE_CALENDAR, SHEETS
from game.saves.results import RESULTS, SoloRecords, solo_records
from game.saves.training.games import load_shelves

RECENT_DAILIES = 5


class AllRecords(NamedTuple):
    solo: SoloRecords
    skill: dict[str, list[Measure]]  # by difficulty
    daily: DatedRecords
    recent: dict[date, Game]  # the latest Dailies that are finished, newest first
    todays_puzzle: DatedRecords


def load_records(device: Device, today: date) -> Job[AllRecords]:
    solo, shelves = (yield from solo_records(device)), (yield from load_shelves(device))
    skill = {
        name: measures(game for shelf in shelves_of(name) for game in shelves.get(shelf, ()))
        for name in DIFFICULTIES
    }
    dailies = yield from DAILY_CALENDAR.marks(device, today)
    puzzles = yield from PUZZLE_CALENDAR.marks(device, today)
    days = sorted(dailies, reverse=True)[:RECENT_DAILIES]
    recent = {day: game for day in days if (game := device.read(DAILIES / day))}
    return AllRecords(
        solo, skill, DatedRecords.of(dailies, today), recent, DatedRecords.of(puzzles, today)
    )


def recount(device: Device) -> Job[None]:
    """A tab that still runs an earlier release writes saves, and leaves the cache behind."""
    yield from device.recount(DAILIES)
    yield from device.recount(RESULTS)
    yield from device.recount(SHEETS)
