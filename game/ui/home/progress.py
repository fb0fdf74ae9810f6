"""What Home knows of this device."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from htpy import Element

from game.jobs import Job
from game.rules.daily import DAY
from game.rules.solo import Game
from game.saves.device import Device
from game.saves.games import current_streak, daily_key, load_game

WEEK = 7


class OpenStreak(NamedTuple):
    """Yesterday's Daily was begun in time. Winning it today makes a streak of `days`."""

    day: date
    days: int


class Progress(NamedTuple):
    week: Mapping[date, Game | None]  # the Dailies up to today's
    games: Mapping[str, Game]  # by route
    practising: bool  # a Practice match is unfinished
    streak: int
    open_streak: OpenStreak | None
    puzzle_rating: int | None
    newcomer: bool
    challenges: Sequence[Element] = ()  # a card for each that is waiting
    room: str | None = None  # the code of the room that the player is in
    has_rooms: bool = False  # the site has a relay


def load_week(device: Device, today: date) -> dict[date, Game | None]:
    days = (today - n * DAY for n in reversed(range(WEEK)))
    return {day: load_game(device, daily_key(day)) for day in days}


def open_streak(device: Device, today: date) -> Job[OpenStreak | None]:
    day = today - DAY
    game = load_game(device, daily_key(day))
    if game is None or game.over or game.first_guess is None or game.first_guess.on != day:
        return None
    return OpenStreak(day, 1 + (yield from current_streak(device, day)))
