"""Matches on the device, for a `Tab` or a browser's `Player`."""

from random import Random

from game.league.player import simulated_player
from game.rules.names import SIMULATED_NAMES
from game.saves.device import Device
from game.saves.games import PRACTICE_KEY
from game.saves.identity import save_device_name
from game.saves.league.history import YOU
from game.saves.league.ledger import record_result
from game.saves.matches import LEAGUE_MATCH, LIVE_MATCH
from game.ui.match.digits import digit_text
from tests.league.results import result, with_player
from tests.support.platform import FakeStorage

NOON = 1804680000  # 10 March 2027 in UTC, when a Tab starts


def secret(stored):
    """The code of the round in play, given a way to read storage."""
    saved = LIVE_MATCH.loads(stored(LEAGUE_MATCH.key) or stored(PRACTICE_KEY))
    return digit_text(saved.table.replayed().round.code)


def near_miss(code):
    """One digit in place, and all the others elsewhere."""
    return code[0] + code[2:] + code[1]


def device_on(storage):
    def fail(trouble):
        raise AssertionError(trouble)

    return Device(storage, fail)


def league(matches=0, *, name="Ada", apart=3600, storage=None):
    """Storage with a name and a varied history, whose last match ended at NOON."""
    storage = FakeStorage() if storage is None else storage
    device, rng = device_on(storage), Random(1)
    save_device_name(device, name)
    for n in range(matches):
        seats = 2 + n % 3
        winner = rng.choice([0, *range(seats)])
        outcomes = ["won" if seat == winner else "lost" for seat in range(seats)]
        kind = "casual" if n % 4 == 3 else "ranked"
        played = result(*outcomes, kind=kind, id=f"{n + 1:016x}")
        for seat, player in enumerate(
            [YOU, *map(simulated_player, rng.sample(SIMULATED_NAMES, seats - 1))]
        ):
            played = with_player(played, seat, player)
        record_result(device, played, NOON - (matches - 1 - n) * apart)
    return storage
