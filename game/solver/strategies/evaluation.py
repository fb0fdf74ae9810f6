"""Plays a strategy against every code. Games that have had the same answers share one call."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import index

from game.jobs import finish
from game.rules import Clue, Code, Difficulty
from game.solver.sets.groups import parts
from game.solver.sets.scorer import score_of
from game.solver.strategies.weighing import Weighing

Strategy = Callable[[Difficulty, list[Clue]], Sequence[int]]

# A game may be as long as it likes, but it is given up after so many guesses that it had before.
REPEATS = 50


class BadStrategy(ValueError):
    """It returned no code of the board, or never finishes a game."""


@dataclass(frozen=True)
class Evaluation:
    histogram: dict[int, int]  # guesses: how many codes took that many

    @property
    def total(self) -> int:
        return sum(guesses * codes for guesses, codes in self.histogram.items())

    @property
    def average(self) -> float:
        return self.total / sum(self.histogram.values())

    @property
    def longest(self) -> int:
        return max(self.histogram)


def evaluate(
    difficulty: Difficulty, strategy: Strategy, progress: Callable[[int], object] | None = None
) -> Evaluation:
    """There is no limit on guesses. `progress` is told how many codes are cracked so far."""
    lengths, cracked = Counter[int](), 0
    waiting = [(tuple[Clue, ...](), tuple(difficulty.codes()))]
    while waiting:
        clues, group = waiting.pop()
        if not isinstance(strategy, Weighing):
            guess = _asked(strategy, difficulty, clues)
        else:  # it need not find the codes again
            guess = finish(strategy.among(difficulty, group)) if len(group) > 1 else group[0]
        if guess in group:
            lengths[len(clues) + 1] += 1
            cracked += 1
            if progress:
                progress(cracked)
        if group != (guess,):
            for mark, part in parts(group, guess).items():
                waiting.append(((*clues, (guess, score_of(mark))), part))
    return Evaluation(dict(sorted(lengths.items())))


def _asked(strategy: Strategy, difficulty: Difficulty, clues: Sequence[Clue]) -> Code:
    if len(clues) % REPEATS == 0 and len(clues) - len(set(clues)) >= REPEATS:
        raise BadStrategy(
            f"The strategy never finishes a game: it keeps repeating its guesses {_at(clues)}."
        )
    try:
        guess = strategy(difficulty, list(clues))
    except Exception as error:
        error.add_note(f"The strategy was asked for a guess {_at(clues)}.")
        raise
    try:
        code = tuple(map(index, guess))
        difficulty.check(code)
    except (TypeError, ValueError):
        kind = "ints" if difficulty.repeats else "different ints"
        raise BadStrategy(
            f"The strategy returned {guess!r} {_at(clues)}. A code of this board is a tuple of "
            f"{difficulty.slots} {kind} from 0 to {difficulty.symbols - 1}."
        ) from None
    return code


def _at(clues: Sequence[Clue]) -> str:
    return (
        f"after the clues {list(dict.fromkeys(clues))}" if clues else "at the start, with no clues"
    )
