"""The rules of every game, as frozen values and plain functions."""

from game.rules.codes import Clue, Code, Refused, Score, score
from game.rules.difficulty import DIFFICULTIES, Difficulty
from game.rules.tiling import Tile, tiles

__all__ = [
    "DIFFICULTIES",
    "Clue",
    "Code",
    "Difficulty",
    "Refused",
    "Score",
    "Tile",
    "score",
    "tiles",
]
