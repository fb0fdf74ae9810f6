"""What Home knows of this device. No read here grows with the player's history."""

from datetime import date
from typing import NamedTuple

from game.jobs import Job
from game.rules import DIFFICULTIES
from game.rules.challenges.kept import KeptChallenge
from game.rules.daily import DAY
from game.rules.solo import Game
from game.rules.training.kept import KeptGame
from game.saves.games import (
    CUSTOM,
    DAILIES,
    PRACTICE_KEY,
    SOLO,
    current_streak,
    load_game,
    slow_replay,
)
from game.saves.identity import LEAGUE_PREFIX, load_identity
from game.saves.played import count_results, is_new
from game.saves.puzzles import DATED, PUZZLE_CALENDAR
from game.saves.training.games import latest_game
from game.ui.app.page import Page
from game.ui.challenges.cards import waiting_challenges
from game.ui.loop.onward import drills_today
from game.ui.room.visit import current_room

WEEK, MOST_CHALLENGES = 7, 3


class OpenStreak(NamedTuple):
    """Yesterday's Daily was begun in time. Winning it today makes a streak of `days`."""

    day: date
    days: int


class AgendaCounts(NamedTuple):
    """What has to be counted, which takes a while when its cache is missing."""

    results: int = 0
    newcomer: bool = False
    streak: int = 0
    open_streak: OpenStreak | None = None
    puzzle_streak: int = 0
    last_game: KeptGame | None = None
    challenges: tuple[KeptChallenge, ...] = ()
    games: tuple[tuple[str, Game], ...] = ()  # unfinished, each with its route


class Agenda:
    """What can be read at once."""

    def __init__(self, page: Page) -> None:
        device = page.device
        self.today = today = page.today()
        days = (today - n * DAY for n in reversed(range(WEEK)))
        self.week = {day: device.read(DAILIES / day) for day in days}
        self.daily, self.puzzle = self.week[today], device.read(DATED / today)
        self.drills = drills_today(page)
        yesterdays = device.read(DATED / (today - DAY))
        self.puzzle_left = bool(yesterdays and yesterdays.begun and not yesterdays.ending)
        self.match_left = device.text(PRACTICE_KEY) is not None
        on_device = load_identity(device).league == "device"
        self.league_paused = on_device and device.text(f"{LEAGUE_PREFIX}match") is not None
        self.room, self.has_rooms = current_room(page), bool(page.site.relay)


def _in_play(page: Page) -> Job[tuple[tuple[str, Game], ...]]:
    """The latest first. A custom game counts from the moment its shape is chosen."""
    yield from slow_replay(page.device) or ()
    found = []
    for route in *(SOLO + name for name in DIFFICULTIES), CUSTOM:
        game = load_game(page.device, route)
        if game and not game.over and (game.begun or route == CUSTOM):
            found.append((-game.last_guess.at if game.last_guess else 0, route, game))
    return tuple((route, game) for _, route, game in sorted(found))


def count(page: Page) -> Job[AgendaCounts]:
    device, today = page.device, page.today()
    results = yield from count_results(device)
    return AgendaCounts(
        results,
        is_new(device, results),
        (yield from current_streak(device, today)),
        (yield from _open_streak(page)),
        (yield from PUZZLE_CALENDAR.streak(device, today)),
        (yield from latest_game(device)),
        tuple((yield from waiting_challenges(device, MOST_CHALLENGES))),
        (yield from _in_play(page)),
    )


def _open_streak(page: Page) -> Job[OpenStreak | None]:
    day = page.today() - DAY
    game = page.device.read(DAILIES / day)
    if game is None or game.over or game.first_guess is None or game.first_guess.on != day:
        return None
    return OpenStreak(day, 1 + (yield from current_streak(page.device, day)))
