"""What the book covers, how hard each part is searched, and the lines that come of it."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.rules import DIFFICULTIES, Clue, Code, Difficulty
from game.rules.codes import spell
from game.solver.hints.book import START, position
from game.solver.sets.scorer import Scorer
from game.solver.sets.symmetry import standard_form
from tools.book.search import Effort, Plan, Search

GREEDY = Effort(width=2, finalists=1)
QUICK = Effort(width=8, finalists=3)
CAREFUL = Effort(width=12, finalists=2, heats=((8, GREEDY),))
DEEP = Effort(width=40, finalists=4, heats=((64, GREEDY), (14, QUICK)))
DEEPEST = Effort(width=40, finalists=6, heats=((200, GREEDY), (32, QUICK)))
WIDE = Effort(width=40, finalists=40)


@dataclass(frozen=True)
class Chapter:
    """Everything after one opening, down to where the live search is complete."""

    difficulty: str
    opening: Code
    effort: Effort
    recommended: bool = False

    def write(self) -> tuple[int, list[str]]:
        """The guesses that the plan takes over every code, and its lines."""
        difficulty = DIFFICULTIES[self.difficulty]
        codes = list(difficulty.codes())
        scorer = Scorer(codes, difficulty.symbols)
        plan = Search(difficulty.symbols).play(
            scorer, codes, self.opening, difficulty.guesses, self.effort
        )
        start = [f"{START}: {spell(self.opening)}"] if self.recommended else []
        return plan.cost, [*start, *self._lines(difficulty, plan, [])]

    def _lines(self, difficulty: Difficulty, plan: Plan, earlier: list[Clue]) -> Iterator[str]:
        for answer, then in sorted(plan.then.items()):
            clues = [*earlier, (plan.guess, answer)]
            guesses = [*(guess for guess, _ in clues), then.guess]
            yield f"{position(clues)}: {spell(standard_form(difficulty, guesses)[-1])}"
            yield from self._lines(difficulty, then, clues)


def openings(difficulty: Difficulty) -> list[Code]:
    """One first guess of each pattern, in standard form."""
    ascending = (code for code in difficulty.codes() if list(code) == sorted(code))
    return sorted({standard_form(difficulty, [code])[0] for code in ascending})


def _chapters(name: str, best: Code, effort: Effort, others: Effort) -> Iterator[Chapter]:
    yield Chapter(name, best, effort, recommended=True)
    for opening in openings(DIFFICULTIES[name]):
        if opening != best:
            yield Chapter(name, opening, others)


CHAPTERS = [
    *_chapters("easy", (0, 1, 2, 3), WIDE, WIDE),
    *_chapters("standard", (0, 0, 1, 2), WIDE, WIDE),
    *_chapters("hard", (0, 0, 1, 1, 2), DEEP, CAREFUL),
    *_chapters("expert", (0, 0, 1, 1, 2), DEEPEST, CAREFUL),
]
