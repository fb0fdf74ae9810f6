"""A puzzle whose solution needs a chosen technique."""

from itertools import count

from game.jobs import Job
from game.rules import DIFFICULTIES
from game.rules.puzzle_rating import Skill
from game.solver.puzzles.maker import make
from game.solver.puzzles.tiers import Graded

# The easiest tier in which each is common. The others are in tier 2.
TIER_OF = {
    Skill.NO_MARKERS: 1,
    Skill.NO_EXACT: 1,
    Skill.COMPARE_EXACTS: 3,
    Skill.COMPARE_MARKERS: 3,
    Skill.ADD_ROWS: 3,
    Skill.SUPPOSE: 4,
}


def make_needing(skill: Skill, seed: str) -> Job[Graded]:
    """On the Standard board. The same arguments give the same puzzle."""
    tries = count()
    while True:
        made = yield from make(
            DIFFICULTIES["standard"], TIER_OF.get(skill, 2), f"{seed} {next(tries)}"
        )
        if skill in made.skills:
            return made
