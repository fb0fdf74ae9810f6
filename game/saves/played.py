"""How much a player has done on this device, and so has to lose."""

from game.jobs import Job
from game.late import late
from game.saves import puzzles
from game.saves.cache import CACHE
from game.saves.device import Device
from game.saves.games import DAILIES
from game.saves.identity import device_name
from game.saves.keeping import KEEPING
from game.saves.results import solo_records
from game.saves.settings import LANGUAGE, SETTINGS

with late():
    from game.saves.league import ledger


# A visitor who has played nothing may have these all the same.
NOT_PLAY = SETTINGS.key, LANGUAGE.key, KEEPING.key, CACHE


def is_new(device: Device, results: int) -> bool:
    """Storage is listed only where there are no results, and so few keys."""
    return not results and all(key.startswith(NOT_PLAY) for key in device.keys(""))


def count_results(device: Device) -> Job[int]:
    """Solo games, Dailies, puzzles, lessons and the matches of the device's league."""
    solo = sum(records.games for records in (yield from solo_records(device)).values())
    dailies = len((yield from device.summary(DAILIES)))
    answered = (yield from device.summary(puzzles.SHEETS)).played
    matches = ledger.load_ledger(device).matches if device_name(device) else 0
    return solo + dailies + answered + len(puzzles.lessons_done(device)) + matches
