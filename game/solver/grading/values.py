"""What a position and a guess are worth, in guesses still to come on average, with best play.

Any code may be guessed, and there is no limit on guesses. The fewer the codes, the better the
figure: a forecast from the sizes of the parts, then a `Playout`, which is exact for the last few.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import log
from pkgutil import get_data

from game.jobs import Job
from game.rules import DIFFICULTIES, Clue, Code, Difficulty, Score
from game.solver.grading.climb import Yardstick, climb
from game.solver.grading.playout import PROBED, Breadth, Playout
from game.solver.hints.book import position
from game.solver.hints.estimate import forecast_after
from game.solver.sets.groups import EXACT, Group
from game.solver.sets.space import CodeSet, Space, space_of
from game.solver.sets.symmetry import standard_turn

# With too many codes to play out: this many guesses are tried on a sample of them, and the
# leaders on all.
CLIMBS = 160
SAMPLE = 500
FINALISTS = 4


@dataclass(frozen=True)
class Choice:
    needs: float  # guesses, this one included
    guess: Code


@dataclass(frozen=True)
class Situation:
    """The rows so far, and the codes that they leave."""

    space: Space
    clues: tuple[Clue, ...]
    codes: CodeSet

    @cached_property
    def size(self) -> int:
        return self.codes.bit_count()

    @cached_property
    def group(self) -> Group:
        return tuple(self.space.members(self.codes))

    def after(self, guess: Code) -> dict[Score, "Situation"]:
        """What each answer but the win leads to."""
        return {
            answer: Situation(self.space, (*self.clues, (guess, answer)), part)
            for answer, part in self.space.partition(self.codes, guess).items()
            if answer[0] < len(guess)
        }


def position_after(difficulty: Difficulty, clues: Sequence[Clue]) -> Job[Situation]:
    """Raises ValueError if no code fits."""
    space = space_of(difficulty)
    yield
    rows = tuple((tuple(guess), (exact, color)) for guess, (exact, color) in clues)
    if not (codes := (yield from space.narrowing(rows))):
        raise ValueError("no code fits these clues")
    return Situation(space, rows, codes)


class Values:
    """Against a code that stays put. Every figure depends on its position alone."""

    def __init__(self, difficulty: Difficulty) -> None:
        self.difficulty = difficulty
        self.most, breadth = _effort(difficulty)
        self.playout = Playout(difficulty, breadth)

    def best(self, at: Situation) -> Job[Choice]:
        if known := _opening(self.difficulty, at):
            return known
        if at.size <= self.most:
            total, guess = yield from self.playout.best(at.group)
            return Choice(total / at.size, guess)
        guesses = yield from finalists(self.difficulty, at, forecast_after)
        return (yield from self._best_of(at, guesses))

    def best_fitting(self, at: Situation) -> Job[Choice]:
        """The best of the guesses that could win."""
        codes, forecasts = at.space.spread(at.codes, 4 * EXACT), {}
        for guess in codes:
            forecasts[guess] = forecast_after(at.space.sizes(at.codes, guess).values())
            yield
        codes.sort(key=forecasts.__getitem__)
        return (yield from self._best_of(at, codes if at.size <= EXACT else codes[:FINALISTS]))

    def needs(self, at: Situation, guess: Code) -> Job[float]:
        after = at.after(guess).values()
        yield
        total = 0.0
        for then in after:
            if at.size <= self.most or then.size == at.size:
                total += round((yield from self.best(then)).needs * then.size, 3)
            else:
                total += self._forecast(then.size)
        return (at.size + total) / at.size

    def _best_of(self, at: Situation, guesses: Sequence[Code]) -> Job[Choice]:
        choices = []
        for guess in guesses:
            choices.append(Choice((yield from self.needs(at, guess)), guess))
        return min(choices, key=lambda choice: choice.needs)

    def _forecast(self, size: int) -> float:
        """The total for so many codes. Each tenfold adds as much as the one before."""
        if size == 1:
            return 1
        return round(size * (1.5 + _slope(self.difficulty) * log(size / 2)), 3)


def needed(difficulty: Difficulty, clues: Sequence[Clue], guess: Code) -> Job[float]:
    """`game.solver.guesses_needed`, as a job."""
    difficulty.check(guess)
    at = yield from position_after(difficulty, clues)
    return (yield from Values(difficulty).needs(at, guess))


def finalists(difficulty: Difficulty, at: Situation, measure: Yardstick) -> Job[list[Code]]:
    """A few guesses that do well by `measure`."""
    sample = yield from at.space.sampling(at.codes, SAMPLE)
    return (yield from climb(difficulty, sample, measure, CLIMBS))[:FINALISTS]


def _effort(difficulty: Difficulty) -> tuple[int, Breadth]:
    """The most codes that are played out, and how broadly.

    A step costs more in a larger game. It takes more steps where a guess gets few answers: where
    symbols far outnumber slots, or where six symbols are only shuffled.
    """
    spare_symbols = difficulty.symbols - difficulty.slots
    long_shuffle = not difficulty.repeats and difficulty.slots == 6
    if difficulty.size <= 1_300 and spare_symbols <= 2 and not long_shuffle:
        return difficulty.size, Breadth(probes=40, width=4, climbs=200, climbed_width=2)
    if difficulty.size <= 40_000 and spare_symbols <= 4:
        return PROBED, Breadth()
    return EXACT, Breadth()


@cache
def _slope(difficulty: Difficulty) -> float:
    """Guesses for each e-fold of codes: a fixed share of what a good opening would promise.

    The share fits Standard's best play, and is checked against the book's on Hard and Expert.
    """
    space, slots = space_of(difficulty), difficulty.slots
    kinds = min(difficulty.symbols, slots // 2 + 1) if difficulty.repeats else slots
    sizes = space.sizes(space.everything, tuple(slot % kinds for slot in range(slots))).values()
    return 0.88 / sum(size / difficulty.size * log(difficulty.size / size) for size in sizes)


def _opening(difficulty: Difficulty, at: Situation) -> Choice | None:
    """Standard's first two rows are too long a search for a page, so `tools.book` has made it."""
    if len(at.clues) > 1 or at.size == 1 or at.space is not space_of(DIFFICULTIES["standard"]):
        return None
    turn = standard_turn(difficulty, [guess for guess, _ in at.clues])
    total, guess = _openings()[position([(turn.on(g), answer) for g, answer in at.clues])]
    return Choice(total / at.size, turn.off(guess))


@cache
def _openings() -> dict[str, tuple[int, Code]]:
    """A line is a position as in the book, the best guess there, and its total."""
    text = get_data("game.solver", "generated/best-standard.txt")
    assert text is not None
    lines = (line.replace(":", "").rsplit(maxsplit=2) for line in text.decode().splitlines())
    return {key: (int(total), tuple(map(int, guess))) for key, guess, total in lines}
