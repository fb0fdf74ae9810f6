"""How much a match tells a player about their own guess."""

from dataclasses import dataclass
from typing import Literal

from game.rules.codes import Code
from game.rules.tiling import Tile, tiles

Level = Literal["standard", "counted", "hardcore"]
LEVELS: tuple[Level, ...] = ("standard", "counted", "hardcore")


@dataclass(frozen=True, slots=True)
class Feedback:
    tiles: tuple[Tile, ...]
    exact: int | None = None  # the digits in place, in Counted only


def feedback(level: Level, secret: Code, guess: Code) -> Feedback:
    """Hardcore never says which digits are in place. Counted says how many.

    >>> feedback("counted", (0, 4, 7, 3), (0, 7, 1, 2))
    Feedback(tiles=('present', 'present', 'wrong', 'wrong'), exact=1)
    """
    plain = tiles(secret, guess)
    if level == "standard":
        return Feedback(plain)
    blurred: tuple[Tile, ...] = tuple("wrong" if tile == "wrong" else "present" for tile in plain)
    return Feedback(blurred, plain.count("correct") if level == "counted" else None)
