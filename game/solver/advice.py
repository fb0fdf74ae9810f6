"""The Hint: a code that could be the secret, and that splits the others well."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.jobs import Job, finish
from game.rules import Clue, Code, Difficulty
from game.solver.space import space_of

TRIES = 200


@dataclass(frozen=True)
class Advice:
    code: Code
    candidates: int  # codes that fit now
    worst: int  # the most that can be left after playing `code`


def advise(difficulty: Difficulty, clues: Sequence[Clue]) -> Job[Advice]:
    space = space_of(difficulty)
    codes = space.fitting(clues)
    if not codes:
        raise ValueError("no code fits these clues")
    options = []
    for code in space.spread(codes, TRIES):
        sizes = [part.bit_count() for part in space.partition(codes, code).values()]
        options.append((sum(size * size for size in sizes), code, max(sizes)))
        yield
    _, code, worst = min(options)
    return Advice(code, codes.bit_count(), worst)


def hint(difficulty: Difficulty, clues: Sequence[Clue]) -> Code:
    """The code that the Hint button gives. Raises ValueError if none fits."""
    return finish(advise(difficulty, clues)).code
