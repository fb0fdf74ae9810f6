"""The rules of every game, as frozen values and plain functions."""

from game.rules.codes import Clue, Code, Score, score
from game.rules.difficulty import DIFFICULTIES, Difficulty
from game.rules.refusals import Refused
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
