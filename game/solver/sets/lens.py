"""The codes that fit the rows: how many, which, and the Candidate Lens's few."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.rules import Clue, Code, Difficulty, Score
from game.solver.sets.space import space_of

SAMPLE_SIZE = 6


@dataclass(frozen=True)
class Lens:
    board: Difficulty
    clues: tuple[Clue, ...]
    count: int
    sample: tuple[Code, ...]


def count(difficulty: Difficulty, clues: Iterable[Clue]) -> int:
    """How many codes fit every clue: 0 where the clues contradict each other."""
    return space_of(difficulty).fitting(clues).bit_count()


def candidates(difficulty: Difficulty, clues: Iterable[Clue]) -> list[Code]:
    """The codes that fit every clue, lowest first."""
    space = space_of(difficulty)
    return list(space.members(space.fitting(clues)))


def split(difficulty: Difficulty, clues: Iterable[Clue], guess: Code) -> dict[Score, int]:
    """Of the codes that fit, how many would give `guess` each score, without zeros."""
    space = space_of(difficulty)
    space.check(guess)
    return space.sizes(space.fitting(clues), guess)


def look(board: Difficulty, clues: Sequence[Clue]) -> Lens:
    space = space_of(board)
    codes = space.fitting(clues)
    return Lens(board, tuple(clues), codes.bit_count(), tuple(space.spread(codes, SAMPLE_SIZE)))
