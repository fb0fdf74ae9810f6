"""A player's puzzle rating and record, worked out from their results and never stored."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from game.jobs import Job

START, FLOOR = 600, 100
RATINGS = range(3001)  # that a result may hold
PROVISIONAL, PROVISIONAL_K, K = 10, 64, 24
# Each puzzle of a run, solved or missed, moves the next one this far from the player's rating.
RUN_STEP, LONGEST_RUN = 50, 4
WARM_UP = 420, 480, 560, 640  # a newcomer's first puzzles
QUICK_START = 420, 560, 720, 870, 1050, 1200, 1300, 1400  # the same, for as long as none is missed
TIER_BOARDS = {
    1: ("easy", "standard"),
    2: ("easy", "standard"),
    3: ("easy", "standard", "hard", "expert"),
    4: ("easy", "standard", "hard", "expert"),
    5: ("standard", "hard", "expert"),
}


class Tactic(Enum):
    """The techniques that records count, from the easiest. Saves keep letters, as `skills`."""

    NO_MARKERS = "a"
    NO_EXACT = "b"
    EXACTS = "c"
    MARKERS = "d"
    NO_COLOR = "e"
    MISSING = "f"
    COMPARE_EXACTS = "g"
    COMPARE_MARKERS = "h"
    ADD_ROWS = "i"
    SUPPOSE = "j"


class PuzzleResult(NamedTuple):
    """How the first answer to a puzzle went. Results sort in the order played."""

    at: int
    puzzle: str  # its text
    rating: int  # the puzzle's, or 0 if it was not rated
    solved: bool
    skills: str  # the letters of those that its solution uses


class Tally(NamedTuple):
    solved: int
    met: int


Tallies = dict[Tactic, Tally]


def rating_change(player: int, puzzle: int, solved: bool, played: int) -> int:
    """By Elo, after `played` earlier puzzles. A puzzle is always worth a point.

    >>> rating_change(600, 600, True, played=0), rating_change(1000, 800, False, played=10)
    (32, -18)
    """
    expected = 1 / (1 + 10 ** ((puzzle - player) / 400))
    points = max(round((PROVISIONAL_K if played < PROVISIONAL else K) * abs(solved - expected)), 1)
    return points if solved else -min(points, player - FLOOR)


@dataclass
class PuzzleProgress:
    """What a player's results add up to."""

    results: dict[str, PuzzleResult] = field(default_factory=dict)  # by puzzle, in the order played
    changes: dict[str, int] = field(default_factory=dict)  # by puzzle, of the rated ones
    ratings: list[int] = field(default_factory=lambda: [START])  # at first, and after each
    run: int = 0  # rated puzzles solved in a row, or below 0, missed
    _skills: Counter[tuple[str, bool]] = field(default_factory=Counter)

    @property
    def rating(self) -> int:
        return self.ratings[-1]

    @property
    def solved(self) -> int:
        return sum(count for (_, solved), count in self._skills.items() if solved)

    @property
    def flawless(self) -> bool:
        """No rated puzzle has been missed."""
        return self.run == len(self.changes)

    @property
    def target(self) -> int:
        """The next puzzle's rating. A run leans it, so that a player soon finds their level."""
        played = len(self.changes)
        leaning = self.rating + RUN_STEP * max(-LONGEST_RUN, min(self.run, LONGEST_RUN))
        if self.flawless:
            return (
                QUICK_START[played] if played < len(QUICK_START) else max(QUICK_START[-1], leaning)
            )
        return min(WARM_UP[played], leaning) if played < len(WARM_UP) else leaning

    def add(self, result: PuzzleResult) -> None:
        """A puzzle counts once, however many tabs or devices answered it."""
        if result.puzzle in self.results:
            return
        self.results[result.puzzle] = result
        self._skills[result.skills, result.solved] += 1
        if result.rating:
            change = rating_change(self.rating, result.rating, result.solved, len(self.changes))
            self.changes[result.puzzle] = change
            self.ratings.append(self.rating + change)
            self.run = max(self.run, 0) + 1 if result.solved else min(self.run, 0) - 1

    def tally(self, tactic: Tactic) -> Tally:
        """Of the puzzles whose solution uses it."""
        letter = tactic.value
        using = [(solved, n) for (skills, solved), n in self._skills.items() if letter in skills]
        return Tally(sum(n for solved, n in using if solved), sum(n for _, n in using))

    def tallies(self) -> Tallies:
        return {tactic: self.tally(tactic) for tactic in Tactic}


@dataclass(frozen=True)
class PuzzleRecord:
    """The few figures of a `PuzzleProgress` that other screens show."""

    rating: int = START
    rated: int = 0
    played: int = 0
    skills: dict[str, tuple[int, int]] = field(default_factory=dict)  # each tally, by its letter

    @classmethod
    def of(cls, progress: PuzzleProgress) -> "PuzzleRecord":
        skills = {tactic.value: (it.solved, it.met) for tactic, it in progress.tallies().items()}
        return cls(progress.rating, len(progress.changes), len(progress.results), skills)

    def tallies(self) -> Tallies:
        return {tactic: Tally(*self.skills.get(tactic.value, (0, 0))) for tactic in Tactic}

    def after(self, result: PuzzleResult) -> "PuzzleRecord":
        rated = result.rating > 0
        change = rated and rating_change(self.rating, result.rating, result.solved, self.rated)
        skills = {
            letter: (solved + result.solved, met + 1) if letter in result.skills else (solved, met)
            for letter, (solved, met) in self.skills.items()
        }
        return PuzzleRecord(self.rating + change, self.rated + rated, self.played + 1, skills)


def most_missed(tallies: Tallies) -> list[Tactic]:
    """Those that were ever missed, the weakest first. One miss of one proves little."""
    missed = {s: (t.met - t.solved) / (t.met + 3) for s, t in tallies.items() if t.met > t.solved}
    return sorted(missed, key=missed.__getitem__, reverse=True)


def progress_of(results: Iterable[tuple[int, str, int, bool, str]]) -> Job[PuzzleProgress]:
    """From the fields of each result, in any order."""
    progress = PuzzleProgress()
    for n, result in enumerate(sorted(results), 1):
        progress.add(PuzzleResult(*result))
        if n % 200 == 0:
            yield
    return progress
