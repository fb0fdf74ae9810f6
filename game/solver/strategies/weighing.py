"""The strategies that weigh every code as a guess, by the sizes of the parts that it leaves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from math import isqrt, log2

from game.jobs import Job, finish
from game.rules import Clue, Code, Difficulty
from game.solver.sets.census import census_of
from game.solver.sets.groups import Group, marks
from game.solver.sets.lens import candidates
from game.solver.sets.space import space_of


@dataclass(frozen=True)
class Weighing:
    """Takes the guess whose parts weigh least in all, or with no `weight`, whose largest is least.

    Among equals it takes one that could be the secret, and then the lowest.
    """

    weight: Callable[[int], int] | None

    def __call__(self, difficulty: Difficulty, clues: Sequence[Clue]) -> Code:
        return finish(self.among(difficulty, tuple(candidates(difficulty, clues))))

    def among(self, difficulty: Difficulty, group: Group) -> Job[Code]:
        """The guess when these codes are left, which come in ascending order."""
        if not group:
            raise ValueError("no code fits these clues")
        if len(group) <= 2:
            return group[0]
        if len(group) <= 2 * difficulty.slots:  # often one of so few tells all the others apart
            for code in group:
                if len(set(marks(group, code))) == len(group):
                    return code
        space = space_of(difficulty)
        census = census_of(space)
        sized = yield from census.by_size(group)
        best = census.least_sum(sized, self.weight) if self.weight else census.least_largest(sized)
        fitting = (code for code in group if best & space.only(code))
        return next(fitting, None) or space.first(best)

    def of(self, sizes: Sequence[int]) -> int:
        """What a guess with such parts weighs."""
        return sum(map(self.weight, filter(None, sizes))) if self.weight else max(sizes)


@cache
def _log(number: int) -> int:
    """In millionths of a bit or so. It is summed over prime factors, so that true ties are ties."""
    factor = next((n for n in range(2, isqrt(number) + 1) if number % n == 0), None)
    return _log(factor) + _log(number // factor) if factor else round(log2(number) * 2**20)


# The sizes of a guess's parts always add up to the same, so each of these orders the guesses as
# its name says.
WORST_CASE = Weighing(None)
ENTROPY = Weighing(lambda size: size * _log(size))
EXPECTED_SIZE = Weighing(lambda size: size * (size - 1) // 2)
MOST_PARTS = Weighing(lambda size: size - 1)
