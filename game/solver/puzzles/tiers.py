"""How hard a puzzle is, by the steps of its solution."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.rules import Difficulty
from game.rules.puzzle import Puzzle
from game.rules.puzzle_rating import TIER_BOARDS, Skill
from game.rules.solving import Solving
from game.solver.reasoner import LEVELS, Step, StepLevel, Technique
from game.solver.reasoner.techniques import Reason


class Tier(NamedTuple):
    hardest: StepLevel
    steps: range  # without tidying
    suppositions: range
    boards: tuple[str, ...]

    def holds(self, steps: Sequence[Step]) -> bool:
        levels = [step.level for step in steps if step.level != "tidy"]
        return (
            len(levels) in self.steps
            and max(levels, key=LEVELS.index) == self.hardest
            and levels.count("suppose") in self.suppositions
        )


TIERS = {
    1: Tier("one_row", range(1, 5), range(1), TIER_BOARDS[1]),
    2: Tier("one_row", range(5, 11), range(1), TIER_BOARDS[2]),
    3: Tier("two_rows", range(1, 13), range(1), TIER_BOARDS[3]),
    4: Tier("suppose", range(1, 15), range(1, 2), TIER_BOARDS[4]),
    5: Tier("suppose", range(2, 19), range(2, 4), TIER_BOARDS[5]),
}

SKILLS = {
    Technique.NO_MARKERS: Skill.NO_MARKERS,
    Technique.NO_EXACT: Skill.NO_EXACT,
    Technique.EXACTS_NEEDED: Skill.EXACTS,
    Technique.EXACTS_USED: Skill.EXACTS,
    Technique.MARKERS_NEEDED: Skill.MARKERS,
    Technique.MARKERS_USED: Skill.MARKERS,
    Technique.NO_COLOR_IN_PLACE: Skill.NO_COLOR,
    Technique.NO_COLOR_NO_MORE: Skill.NO_COLOR,
    Technique.MISSING_NEEDED: Skill.MISSING,
    Technique.MISSING_FOUND: Skill.MISSING,
    Technique.ONE_CHANGE: Skill.COMPARE_EXACTS,
    Technique.COMPARE_EXACTS: Skill.COMPARE_EXACTS,
    Technique.COMPARE_MARKERS: Skill.COMPARE_MARKERS,
    Technique.SUM_FOUND: Skill.ADD_ROWS,
    Technique.SUM_NEEDED: Skill.ADD_ROWS,
    Technique.SUPPOSE: Skill.SUPPOSE,
}

# Rating points. They are a judgement, and were not fitted to how any people did.
LOWEST, HIGHEST = 400, 2400
FOR_HARDEST: dict[StepLevel, int] = {"tidy": 300, "one_row": 300, "two_rows": 520, "suppose": 670}
FOR_STEP = {
    None: 10,
    Skill.NO_MARKERS: 10,
    Skill.NO_EXACT: 20,
    Skill.EXACTS: 35,
    Skill.MARKERS: 45,
    Skill.NO_COLOR: 55,
    Skill.MISSING: 60,
    Skill.COMPARE_EXACTS: 80,
    Skill.COMPARE_MARKERS: 90,
    Skill.ADD_ROWS: 70,
    Skill.SUPPOSE: 40,
}
# A chain is as hard to find as the rows that it has to read.
FOR_LINK: dict[StepLevel, int] = {"tidy": 25, "one_row": 115, "two_rows": 160, "suppose": 300}
FOR_CHOICE = 5  # each symbol of each slot, beyond Easy's twenty


@dataclass(frozen=True)
class Graded:
    puzzle: Puzzle
    rating: int
    skills: frozenset[Skill]

    @classmethod
    def by(cls, puzzle: Puzzle, steps: Sequence[Step]) -> "Graded":
        skills = frozenset(SKILLS[step.technique] for step in steps if step.technique in SKILLS)
        return cls(puzzle, rating_of(puzzle.board, steps), skills)

    def dealt(self) -> Solving:
        letters = "".join(sorted(skill.value for skill in self.skills))
        return Solving.new(self.puzzle, self.rating, letters)


def rating_of(board: Difficulty, steps: Sequence[Step]) -> int:
    hardest = max((step.level for step in steps), key=LEVELS.index)
    points = FOR_HARDEST[hardest] + FOR_CHOICE * (board.slots * board.symbols - 20)
    points += sum(FOR_STEP[SKILLS.get(step.technique)] for step in steps)
    points += sum(FOR_LINK[link.technique.level] for step in steps for link in links(step))
    return max(LOWEST, min(round(points, -1), HIGHEST))


def links(step: Step) -> list[Reason]:
    """Those of a supposition's chain that take a sentence."""
    return [link for link in step.reason.chain if link.technique is not Technique.PLACED_COPIES]
