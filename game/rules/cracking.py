"""Cracking a code that only a person knows, from answers that may be wrong."""

from dataclasses import dataclass, field, replace

from game.rules.answering import check_answer
from game.rules.codes import Clue, Code, Score, digit_of, score
from game.rules.difficulty import Difficulty
from game.rules.draft import Draft
from game.rules.notes import Notes
from game.rules.refusals import Refused

# Far more than any real board has, and few enough to check quickly.
MOST_ROWS = 30


@dataclass(frozen=True)
class Cracking:
    """The rows so far, and the `secret` if the player has told it.

    On the analysis board, also the `draft` of the next row, and `notes`. There the symbols may be
    drawn as digits, from the `lowest` up.
    """

    difficulty: Difficulty
    clues: tuple[Clue, ...] = ()
    secret: Code | None = None
    draft: Draft | None = None
    notes: Notes = field(default_factory=Notes)
    lowest: int | None = None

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
        if self.lowest not in (None, 0, 1):
            raise ValueError("digits start from 0 or 1")

    def digit(self, symbol: int) -> int:
        return digit_of(symbol, self.lowest)

    @property
    def cracked_in(self) -> int | None:
        wins = (n for n, (_, got) in enumerate(self.clues, 1) if got[0] == self.difficulty.slots)
        return next(wins, None)

    def answered(self, row: int, clue: Clue) -> "Cracking":
        """Adds the next row, or corrects an earlier one. The rows after that one still count."""
        return replace(self, clues=(*self.clues[:row], clue, *self.clues[row + 1 :]))

    def without(self, row: int) -> "Cracking":
        return replace(self, clues=(*self.clues[:row], *self.clues[row + 1 :]))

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
