"""A game's review, in guesses: best play at the start, plus costs, plus luck, is the guesses used.

Figures are whole hundredths of a guess. They are rounded once, in `solo`, so that what a
screen shows adds up, and a grade always agrees with its cost.
"""

from dataclasses import dataclass
from enum import StrEnum

from game.rules import Score
from game.rules.training.kept import GOOD, LOOSE
from game.solver.sets.groups import EXACT
from game.solver.sets.split import Split

Hundredths = int
ONE: Hundredths = 100


class Grade(StrEnum):
    BRILLIANT = "brilliant"
    BEST = "best"
    GOOD = "good"
    LOOSE = "loose"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    HINT = "hint"


# The highest cost that earns each grade.
GRADES = ((2, Grade.BEST), (GOOD, Grade.GOOD), (LOOSE, Grade.LOOSE), (60, Grade.MISTAKE))
# A Best guess that cannot win is Brilliant if it beats all that can by this much.
BRILLIANCE: Hundredths = 10


@dataclass(frozen=True)
class GradedRow:
    """One row, judged only by what was known when it was played."""

    played: Split
    answer: Score
    best: Split  # the played one, unless another is better
    par: Hundredths  # what best play needs from here, this row included
    cost: Hundredths
    lead: Hundredths  # over the best guess that could win, for a Best guess that could not
    ruled_out_by: int | None  # the index of the first earlier row that the guess does not fit
    last: bool  # the last allowed row, where only the chance to win counts
    hinted: bool = False

    @property
    def before(self) -> int:
        return self.played.codes

    @property
    def after(self) -> int:
        return self.played.sizes[self.answer]

    @property
    def won(self) -> bool:
        return self.answer[0] == len(self.played.guess)

    @property
    def exact(self) -> bool:
        return self.before <= EXACT

    @property
    def own_cost(self) -> Hundredths:
        """What a hint costs is not the player's doing."""
        return 0 if self.hinted else self.cost

    @property
    def grade(self) -> Grade:
        if self.hinted:
            return Grade.HINT
        if self.lead >= BRILLIANCE:
            return Grade.BRILLIANT
        return next((grade for most, grade in GRADES if self.cost <= most), Grade.BLUNDER)


@dataclass(frozen=True)
class GradedGame:
    rows: tuple[GradedRow, ...]
    to_go: Hundredths  # what best play still needed at the end: nothing, if the game was won

    @property
    def par(self) -> Hundredths:
        return self.rows[0].par

    @property
    def cost(self) -> Hundredths:
        return sum(row.cost for row in self.rows)

    @property
    def own_cost(self) -> Hundredths:
        return sum(row.own_cost for row in self.rows)

    @property
    def lucks(self) -> list[Hundredths]:
        """What each row's answer added. Good luck is below zero."""
        pars = [*(row.par for row in self.rows[1:]), self.to_go]
        return [ONE + then - row.par - row.cost for row, then in zip(self.rows, pars, strict=True)]

    @property
    def total(self) -> Hundredths:
        return ONE * len(self.rows) + self.to_go

    @property
    def missed_row(self) -> int | None:
        """The first row that missed the code when it was the only one left."""
        return next((n for n, row in enumerate(self.rows) if row.before == 1 and not row.won), None)

    @property
    def key_row(self) -> int:
        """The row that mattered most: the costliest slip, else brilliance, else the most luck."""
        rows, lucks = self.rows, self.lucks
        costliest = max(range(len(rows)), key=lambda n: rows[n].own_cost)
        if rows[costliest].own_cost > GOOD:
            return costliest
        return max(
            range(len(rows)), key=lambda n: (rows[n].grade is Grade.BRILLIANT, abs(lucks[n]))
        )
