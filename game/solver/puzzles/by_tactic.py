"""A puzzle whose solution needs a chosen technique."""

from itertools import count

from game.jobs import Job
from game.rules import DIFFICULTIES
from game.rules.puzzle_rating import Tactic
from game.solver.puzzles.maker import make
from game.solver.puzzles.tiers import Graded

# The easiest tier in which each is common. The others are in tier 2.
TIER_OF = {
    Tactic.NO_MARKERS: 1,
    Tactic.NO_EXACT: 1,
    Tactic.COMPARE_EXACTS: 3,
    Tactic.COMPARE_MARKERS: 3,
    Tactic.ADD_ROWS: 3,
    Tactic.SUPPOSE: 4,
}


def make_needing(tactic: Tactic, seed: str) -> Job[Graded]:
    """On the Standard board. The same arguments give the same puzzle."""
    tries = count()
    while True:
        made = yield from make(
            DIFFICULTIES["standard"], TIER_OF.get(tactic, 2), f"{seed} {next(tries)}"
        )
        if tactic in made.tactics:
            return made
