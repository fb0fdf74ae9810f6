"""Puzzles made ahead, and which of them suits the player next."""

from random import Random
from typing import NamedTuple

from game.jobs import Job
from game.rules import DIFFICULTIES, Difficulty
from game.rules.puzzle_rating import PuzzleProgress, Tactic, most_missed
from game.rules.seeds import new_seed
from game.solver.puzzles.maker import make
from game.solver.puzzles.tiers import Graded

# The middle rating of each tier on each board, which only says where to look.
USUAL = {
    (1, "easy"): 440,
    (1, "standard"): 460,
    (2, "easy"): 530,
    (2, "standard"): 580,
    (3, "easy"): 760,
    (3, "standard"): 850,
    (3, "hard"): 970,
    (3, "expert"): 1000,
    (4, "easy"): 1120,
    (4, "standard"): 1250,
    (4, "hard"): 1380,
    (4, "expert"): 1420,
    (5, "standard"): 1660,
    (5, "hard"): 1850,
    (5, "expert"): 1900,
}
# Below these ratings no puzzle has the tactic.
FIRST_MET = dict.fromkeys((Tactic.COMPARE_EXACTS, Tactic.COMPARE_MARKERS, Tactic.ADD_ROWS), 720) | {
    Tactic.SUPPOSE: 1020
}
EASIEST, HARDEST = 420, 2200
# In rating points: a puzzle that suits, one that will do, and the cost of lacking the tactic.
CLOSE, NEAR, OFF_TACTIC = 50, 250, 90
MOST_TRIES, MOST_KEPT = 6, 30
SUPPOSES_BY = 6  # the rated puzzle by which a newcomer who misses nothing meets a supposition


class Aim(NamedTuple):
    rating: int
    tactic: Tactic | None = None
    repeats: bool = True  # whether the board may allow them
    insists: bool = False  # no puzzle will do that lacks the tactic

    def allows(self, board: Difficulty) -> bool:
        return self.repeats or not board.repeats

    def missed_by(self, made: Graded) -> int:
        lacking = self.tactic is not None and self.tactic not in made.tactics
        return abs(made.rating - self.rating) + (HARDEST if self.insists else OFF_TACTIC) * lacking


def aim_for(progress: PuzzleProgress) -> Aim:
    """Two puzzles in three lean to the tactic most missed, and the third to the one least met."""
    rating = _in_range(progress.target)
    if progress.flawless and len(progress.changes) == SUPPOSES_BY - 1:
        return Aim(rating, Tactic.SUPPOSE, insists=True)
    rarest = sorted(Tactic, key=lambda tactic: progress.tally(tactic).met)
    wanted = rarest if len(progress.changes) % 3 == 0 else most_missed(progress.tallies())
    tactic = next((s for s in wanted if FIRST_MET.get(s, 0) <= rating), None)
    # The first lesson leads straight to the first puzzle, and only the second teaches repeats.
    return Aim(rating, tactic, repeats=bool(progress.changes))


def _in_range(rating: int) -> int:
    return max(EASIEST, min(rating, HARDEST))


class Stock:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._made: list[Graded] = []

    def take(self, progress: PuzzleProgress) -> Graded | None:
        """The best so far, at once. None if none will do."""
        made = self._best(aim_for(progress), progress, NEAR)
        if made:
            self._made.remove(made)
        return made

    def dealing(self, progress: PuzzleProgress) -> Job[Graded]:
        while not (made := self.take(progress)):
            yield from self._seeking(aim_for(progress), progress)
        return made

    def filling(self, progress: PuzzleProgress) -> Job[None]:
        """For the player as they stand, and for the end of their run."""
        for aim in aim_for(progress), Aim(_in_range(progress.rating)):
            yield from self._seeking(aim, progress)

    def _seeking(self, aim: Aim, progress: PuzzleProgress) -> Job[None]:
        gaps = {
            (tier, board): abs(usual - aim.rating)
            for (tier, board), usual in USUAL.items()
            if aim.allows(DIFFICULTIES[board])
        }
        kinds = [kind for kind, gap in gaps.items() if gap <= min(gaps.values()) + 90]
        for _ in range(MOST_TRIES):
            if self._best(aim, progress, CLOSE):
                return
            tier, board = self._random.choice(kinds)
            made = yield from make(DIFFICULTIES[board], tier, new_seed(self._random))
            self._made = [*self._made, made][-MOST_KEPT:]

    def _best(self, aim: Aim, progress: PuzzleProgress, within: int) -> Graded | None:
        allowed = (made for made in self._made if aim.allows(made.puzzle.board))
        suited = (made for made in allowed if aim.missed_by(made) <= within)
        fresh = (made for made in suited if made.puzzle.text not in progress.results)
        return min(fresh, key=aim.missed_by, default=None)
