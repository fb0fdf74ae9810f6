"""Looking back at a finished game: what each guess was worth, apart from how it turned out."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.jobs import Job
from game.rules import Clue, Code, Difficulty, Score, score
from game.rules.codes import first_contradicted
from game.solver.advice import advise
from game.solver.estimate import forecast, forecast_after
from game.solver.space import space_of


@dataclass(frozen=True)
class Verdict:
    """One row, judged only by what was known when it was played."""

    guess: Code
    answer: Score
    before: int
    after: int
    expected: float  # codes left, on average over every code that fitted
    solver: Code
    solver_expected: float
    skill: int  # 0 learns nothing; 100 saves as many guesses as the solver's choice, or more
    luck: int | None  # 0 to 100, and 50 is par; None where only one answer could come
    ruled_out_by: int | None  # the index of the first earlier row that the guess does not fit


@dataclass(frozen=True)
class Step:
    """One row of the solver's own game."""

    guess: Code
    answer: Score
    after: int


def judge(difficulty: Difficulty, clues: Sequence[Clue], row: int) -> Job[Verdict]:
    earlier, (guess, answer) = clues[:row], clues[row]
    advice = yield from advise(difficulty, earlier)
    yield
    space, win = space_of(difficulty), (difficulty.slots, 0)
    codes = yield from space.narrowing(earlier)
    played = space.sizes(codes, guess)
    yield
    advised = space.sizes(codes, advice.code)
    if row + 1 == difficulty.guesses:
        # There is no later guess to learn for: all that counts is the chance to win now.
        skill = 100 if win in played else 0
    else:
        skill = min(100, round(100 * _saving(played, win) / _saving(advised, win)))
    return Verdict(
        guess,
        answer,
        advice.candidates,
        played[answer],
        _expected(played),
        advice.code,
        _expected(advised),
        skill,
        _luck(played, answer, win),
        first_contradicted(guess, earlier),
    )


def solver_line(difficulty: Difficulty, secret: Code) -> Job[list[Step]]:
    """The game that following every hint plays against `secret`, to its end."""
    clues: list[Clue] = []
    steps: list[Step] = []
    while not steps or steps[-1].guess != secret:
        guess = (yield from advise(difficulty, clues)).code
        clues.append((guess, score(secret, guess)))
        codes = yield from space_of(difficulty).narrowing(clues)
        steps.append(Step(*clues[-1], codes.bit_count()))
    return steps


def _expected(sizes: dict[Score, int]) -> float:
    return sum(size * size for size in sizes.values()) / sum(sizes.values())


def _saving(sizes: dict[Score, int], win: Score) -> int:
    """The guesses that this split saves, beside a guess that learns nothing."""
    unsolved = (size for answer, size in sizes.items() if answer != win)
    return forecast(sum(sizes.values())) - forecast_after(unsolved)


def _luck(sizes: dict[Score, int], answer: Score, win: Score) -> int | None:
    """The share of secrets that would have left more to do, counting ties as half."""
    if len(sizes) == 1:
        return None
    left = {other: 0 if other == win else size for other, size in sizes.items()}
    worse = sum(size for other, size in sizes.items() if left[other] > left[answer])
    tied = sum(size for other, size in sizes.items() if left[other] == left[answer])
    return round(100 * (worse + tied / 2) / sum(sizes.values()))
