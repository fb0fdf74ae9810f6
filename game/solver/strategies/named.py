"""The strategies that come with the game."""

from collections.abc import Sequence
from functools import cache

from game.jobs import finish
from game.rules import DIFFICULTIES, Clue, Code, Difficulty
from game.solver.grading.values import Values, position_after
from game.solver.hints.advice import hint
from game.solver.sets.groups import EXACT
from game.solver.strategies.evaluation import BadStrategy, Strategy
from game.solver.strategies.exact import Exact
from game.solver.strategies.weighing import ENTROPY, EXPECTED_SIZE, MOST_PARTS, WORST_CASE

STANDARD = DIFFICULTIES["standard"]


def first(difficulty: Difficulty, clues: Sequence[Clue]) -> Code:
    """The lowest code that fits."""
    at = finish(position_after(difficulty, clues))
    return at.space.first(at.codes)


def optimal(difficulty: Difficulty, clues: Sequence[Clue]) -> Code:
    """A guess that needs the fewest guesses in total. Standard only."""
    if (difficulty.slots, difficulty.symbols, difficulty.repeats) != (4, 6, True):
        raise BadStrategy("optimal plays only on Standard: 4 slots, 6 symbols, repeats allowed.")
    at, (values, exact) = finish(position_after(STANDARD, clues)), _searches()
    if len(clues) <= 1 or at.size <= EXACT:  # there the review's best play is proved
        return finish(values.best(at)).guess
    return exact.best(at.group)[1]


@cache
def _searches() -> tuple[Values, Exact]:
    return Values(STANDARD), Exact(STANDARD)


STRATEGIES: dict[str, Strategy] = {
    "first": first,
    "worst-case": WORST_CASE,
    "entropy": ENTROPY,
    "expected-size": EXPECTED_SIZE,
    "most-parts": MOST_PARTS,
    "hint": hint,
    "optimal": optimal,
}
