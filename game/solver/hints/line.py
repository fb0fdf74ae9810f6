"""A whole game played by following the hints."""

from dataclasses import dataclass

from game.jobs import Job
from game.rules import Clue, Code, Difficulty, Score, score
from game.solver.evasion import evasive_answer
from game.solver.hints.advice import advise


@dataclass(frozen=True)
class HintedRow:
    guess: Code
    answer: Score
    after: int  # the codes left

    @property
    def won(self) -> bool:
        return self.answer[0] == len(self.guess)


def solver_line(difficulty: Difficulty, secret: Code | None) -> Job[list[HintedRow]]:
    """Following every hint to the end, against `secret`, or against an evasive code if None."""
    clues: list[Clue] = []
    steps: list[HintedRow] = []
    while not steps or not steps[-1].won:
        advice = yield from advise(difficulty, clues)
        answer = score(secret, advice.guess) if secret else evasive_answer(advice.sizes)
        clues.append((advice.guess, answer))
        steps.append(HintedRow(advice.guess, answer, advice.sizes[answer]))
    return steps
