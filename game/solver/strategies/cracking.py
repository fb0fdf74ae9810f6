"""Cracking a code that only a person knows, from answers that may be wrong."""

from dataclasses import dataclass, field, replace

from game.jobs import Job
from game.rules import DIFFICULTIES, Clue, Code, Difficulty, Refused, Score, score
from game.rules.answering import check_answer
from game.rules.draft import Draft
from game.rules.notes import Notes
from game.solver.hints.advice import advise
from game.solver.sets.space import space_of
from game.solver.strategies.knuth import minimax

# Far more than any real board has, and few enough to check quickly.
MOST_ROWS = 30


@dataclass(frozen=True)
class Cracking:
    """The rows so far, and the `secret` if the player has told it.

    On a board whose rows the player types, also the `draft` of the next one, and `notes`.
    """

    difficulty: Difficulty
    clues: tuple[Clue, ...] = ()
    secret: Code | None = None
    draft: Draft | None = None
    notes: Notes = field(default_factory=Notes)

    def __post_init__(self) -> None:
        if len(self.clues) > MOST_ROWS:
            raise Refused(code="board_full", rows=MOST_ROWS)
        for guess, answer in self.clues:
            self.difficulty.check(guess)
            check_answer(self.difficulty.slots, answer)
        if self.secret is not None:
            self.difficulty.check(self.secret)
        if self.draft:
            self.draft.check(self.difficulty)
        self.notes.check(self.difficulty)

    @property
    def plays_minimax(self) -> bool:
        return self.difficulty == DIFFICULTIES["standard"]

    @property
    def cracked_in(self) -> int | None:
        wins = (n for n, (_, got) in enumerate(self.clues, 1) if got[0] == self.difficulty.slots)
        return next(wins, None)

    def next_guess(self) -> Job[Code]:
        """Never looks at the secret. Raises ValueError if the answers contradict each other."""
        if self.plays_minimax:
            return (yield from minimax(self.difficulty, self.clues))
        return (yield from advise(self.difficulty, self.clues)).code

    def answered(self, row: int, clue: Clue) -> "Cracking":
        """Adds the next row, or corrects an earlier one. The rows after that one still count."""
        return replace(self, clues=(*self.clues[:row], clue, *self.clues[row + 1 :]))

    def without(self, row: int) -> "Cracking":
        return replace(self, clues=(*self.clues[:row], *self.clues[row + 1 :]))

    def suspects(self) -> Job[list[int]]:
        """The rows that could be the only wrong one: without it, some code fits."""
        rows = []
        for row in range(len(self.clues)):
            if (yield from space_of(self.difficulty).narrowing(self.without(row).clues)):
                rows.append(row)
        return rows

    def mistakes(self) -> dict[int, Score]:
        """The right answer for each row that the secret shows to be wrong."""
        if self.secret is None:
            return {}
        right = [score(self.secret, guess) for guess, _ in self.clues]
        return {row: right[row] for row, (_, given) in enumerate(self.clues) if given != right[row]}

    def mended(self) -> "Cracking":
        """With every mistake put right."""
        right = self.mistakes()
        clues = ((guess, right.get(row, given)) for row, (guess, given) in enumerate(self.clues))
        return replace(self, clues=tuple(clues))
