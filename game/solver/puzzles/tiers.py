"""How hard a puzzle is, by the steps of its solution."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.rules import Difficulty
from game.rules.puzzle import Puzzle
from game.rules.puzzle_rating import TIER_BOARDS, Tactic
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

TACTICS = {
    Technique.NO_MARKERS: Tactic.NO_MARKERS,
    Technique.NO_EXACT: Tactic.NO_EXACT,
    Technique.EXACTS_NEEDED: Tactic.EXACTS,
    Technique.EXACTS_USED: Tactic.EXACTS,
    Technique.MARKERS_NEEDED: Tactic.MARKERS,
    Technique.MARKERS_USED: Tactic.MARKERS,
    Technique.NO_COLOR_IN_PLACE: Tactic.NO_COLOR,
    Technique.NO_COLOR_NO_MORE: Tactic.NO_COLOR,
    Technique.MISSING_NEEDED: Tactic.MISSING,
    Technique.MISSING_FOUND: Tactic.MISSING,
    Technique.ONE_CHANGE: Tactic.COMPARE_EXACTS,
    Technique.COMPARE_EXACTS: Tactic.COMPARE_EXACTS,
    Technique.COMPARE_MARKERS: Tactic.COMPARE_MARKERS,
    Technique.SUM_FOUND: Tactic.ADD_ROWS,
    Technique.SUM_NEEDED: Tactic.ADD_ROWS,
    Technique.SUPPOSE: Tactic.SUPPOSE,
}

# Rating points. They are a judgement, and were not fitted to how any people did.
LOWEST, HIGHEST = 400, 2400
FOR_HARDEST: dict[StepLevel, int] = {"tidy": 300, "one_row": 300, "two_rows": 520, "suppose": 670}
FOR_STEP = {
    None: 10,
    Tactic.NO_MARKERS: 10,
    Tactic.NO_EXACT: 20,
    Tactic.EXACTS: 35,
    Tactic.MARKERS: 45,
    Tactic.NO_COLOR: 55,
    Tactic.MISSING: 60,
    Tactic.COMPARE_EXACTS: 80,
    Tactic.COMPARE_MARKERS: 90,
    Tactic.ADD_ROWS: 70,
    Tactic.SUPPOSE: 40,
}
# A chain is as hard to find as the rows that it has to read.
FOR_LINK: dict[StepLevel, int] = {"tidy": 25, "one_row": 115, "two_rows": 160, "suppose": 300}
FOR_CHOICE = 5  # each symbol of each slot, beyond Easy's twenty


@dataclass(frozen=True)
class Graded:
    puzzle: Puzzle
    rating: int
    tactics: frozenset[Tactic]

    @classmethod
    def by(cls, puzzle: Puzzle, steps: Sequence[Step]) -> "Graded":
        tactics = frozenset(TACTICS[step.technique] for step in steps if step.technique in TACTICS)
        return cls(puzzle, rating_of(puzzle.board, steps), tactics)

    def dealt(self) -> Solving:
        letters = "".join(sorted(tactic.value for tactic in self.tactics))
        return Solving.new(self.puzzle, self.rating, letters)


def rating_of(board: Difficulty, steps: Sequence[Step]) -> int:
    hardest = max((step.level for step in steps), key=LEVELS.index)
    points = FOR_HARDEST[hardest] + FOR_CHOICE * (board.slots * board.symbols - 20)
    points += sum(FOR_STEP[TACTICS.get(step.technique)] for step in steps)
    points += sum(FOR_LINK[link.technique.level] for step in steps for link in links(step))
    return max(LOWEST, min(round(points, -1), HIGHEST))


def links(step: Step) -> list[Reason]:
    """Those of a supposition's chain that take a sentence."""
    return [link for link in step.reason.chain if link.technique is not Technique.PLACED_COPIES]
