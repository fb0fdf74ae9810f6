"""The Candidate Lens: how many codes fit the rows, and a few of them."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.rules import Clue, Code, Difficulty
from game.solver.sets.space import space_of

SAMPLE_SIZE = 6


@dataclass(frozen=True)
class Lens:
    count: int
    total: int
    sample: tuple[Code, ...]


def count(difficulty: Difficulty, clues: Iterable[Clue]) -> int:
    """How many codes fit every clue: 0 where the clues contradict each other."""
    return space_of(difficulty).fitting(clues).bit_count()


def look(difficulty: Difficulty, clues: Iterable[Clue]) -> Lens:
    space = space_of(difficulty)
    codes = space.fitting(clues)
    return Lens(codes.bit_count(), difficulty.size, tuple(space.spread(codes, SAMPLE_SIZE)))
