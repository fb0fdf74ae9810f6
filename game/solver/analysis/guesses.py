"""The best few guesses in a position, and the figures by which any guess is compared with them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log2

from game.jobs import Job
from game.rules import Clue, Code, Difficulty, Score
from game.solver.grading.climb import climb
from game.solver.grading.values import SAMPLE, Situation, Values, position_after
from game.solver.hints.estimate import forecast_after
from game.solver.sets.groups import EXACT
from game.solver.sets.scorer import Scorer
from game.solver.sets.split import Split
from game.solver.strategies.weighing import ENTROPY, EXPECTED_SIZE, WORST_CASE

FEW = 5
# Every code is tried as a guess on boards up to this size, if that scores no more pairs than this.
SMALL_BOARD, MOST_PAIRS = 10_000, 3_000_000
TRIES = 300  # elsewhere


@dataclass(frozen=True)
class Weighed(Split):
    """Only `needs` may be an estimate."""

    needs: float

    @property
    def expected(self) -> float:
        return sum(size * size for size in self.sizes.values()) / self.codes

    @property
    def bits(self) -> float:
        return sum(size * log2(self.codes / size) for size in self.sizes.values()) / self.codes

    @property
    def estimated(self) -> bool:
        return self.codes > EXACT


@dataclass(frozen=True)
class BestFew:
    guesses: tuple[Weighed, ...]  # the one that needs the fewest guesses first
    complete: bool  # no code of the board beats these on largest part, codes expected or bits
    sample: int | None  # how many of the codes they were chosen on, if not on all


def weigh(values: Values, clues: Sequence[Clue], guess: Code) -> Job[Weighed]:
    """Raises ValueError if no code fits."""
    at = yield from position_after(values.difficulty, clues)
    sizes = at.space.sizes(at.codes, guess)
    yield
    return Weighed(guess, sizes, (yield from values.needs(at, guess)))


def best_few(values: Values, clues: Sequence[Clue]) -> Job[BestFew]:
    """The best by each figure, the best that could win, and then the runners-up."""
    board = values.difficulty
    at = yield from position_after(board, clues)
    if at.size <= 2:
        own = []
        for code in at.group:
            own.append((yield from weigh(values, clues, code)))
        return BestFew(tuple(own), complete=True, sample=None)
    cells = board.symbols**board.slots
    complete = cells <= SMALL_BOARD and cells * at.size <= MOST_PAIRS
    picks = yield from _picks(values, at, complete=complete)
    splits: dict[tuple[tuple[Score, int], ...], Code] = {}
    for guess in picks:
        if len(splits) < FEW:  # mirror images split alike, and only the first is kept
            splits.setdefault(tuple(at.space.sizes(at.codes, guess).items()), guess)
            yield
    weighed = []
    for guess in splits.values():
        weighed.append((yield from weigh(values, clues, guess)))
    weighed.sort(key=lambda each: (round(each.needs, 6), not each.could_win, -each.bits))
    sampled = bool(clues) and not complete and at.size > SAMPLE
    return BestFew(tuple(weighed), complete or not clues, SAMPLE if sampled else None)


def _picks(values: Values, at: Situation, *, complete: bool) -> Job[list[Code]]:
    """The leaders come first, and there are at most `FEW` of them."""
    board = values.difficulty
    sizes = yield from _tried(board, at)
    pool = sorted(sizes, key=lambda guess: forecast_after(sizes[guess]))
    leaders = [(yield from values.best(at)).guess] if at.size <= values.most else pool[:1]
    for strategy in WORST_CASE, EXPECTED_SIZE, ENTROPY:
        if complete:
            leaders.append((yield from strategy.among(board, at.group)))
        else:
            leaders.append(min(pool, key=lambda guess: strategy.of(sizes[guess])))
            yield
    fitting = next((guess for guess in pool if at.codes & at.space.only(guess)), pool[0])
    return [*leaders, fitting, *pool[: 2 * FEW]]


def _tried(board: Difficulty, at: Situation) -> Job[dict[Code, Sequence[int]]]:
    """Promising guesses, each with the sizes of its parts, perhaps among a sample of the codes."""
    sizes: dict[Code, Sequence[int]] = {}
    if not at.clues:
        for guess in _openings(board):
            sizes[guess] = [*at.space.sizes(at.codes, guess).values()]
            yield
        return sizes
    sample = yield from at.space.sampling(at.codes, SAMPLE)
    scorer = Scorer(sample, board.symbols)
    for guess in (yield from climb(board, sample, forecast_after, TRIES)):
        sizes[guess] = scorer.sizes(guess)
        yield
    return sizes


def _openings(board: Difficulty) -> list[Code]:
    """One of each pattern, such as 1123. Every other opening is a mirror image of one."""
    runs: list[Code] = [(0,)]
    for _ in range(board.slots - 1):
        runs = [
            (*run, run[-1] + step) for run in runs for step in ((0, 1) if board.repeats else (1,))
        ]
    return [
        run
        for run in runs
        if run[-1] < board.symbols and all(run.count(s) <= run.count(s - 1) for s in run if s)
    ]
