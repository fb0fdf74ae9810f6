"""The simulated players, each in one match at a time."""

from collections.abc import Iterable
from itertools import count
from random import Random

from game.league.player import Player, simulated_player
from game.rules.names import SIMULATED_NAMES
from game.rules.rivals import RIVALS, Strength


class Roster:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._busy: set[str] = set()

    def draw(self, strength: Strength | None = None) -> Player:
        """A free player at random. Names are numbered only when all the plainer ones are busy."""
        plain = RIVALS[strength] if strength else SIMULATED_NAMES
        series = ([f"{name}{n if n > 1 else ''}" for name in plain] for n in count(1))
        free = ([name for name in names if name not in self._busy] for names in series)
        name = self._rng.choice(next(names for names in free if names))
        self._busy.add(name)
        return simulated_player(name)

    def release(self, players: Iterable[Player]) -> None:
        """Takes back the simulated ones among `players`."""
        self._busy.difference_update(player.name for player in players if player.simulated)
