"""A puzzle being worked on. Only the first answer counts, and help before it is a miss."""

from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Literal

from game.codec import SPARSE
from game.rules.codes import Code, first_contradicted
from game.rules.draft import Draft
from game.rules.notes import Notes
from game.rules.puzzle import Puzzle
from game.rules.puzzle_rating import RATINGS, PuzzleResult
from game.rules.refusals import Refused


@dataclass(frozen=True)
class Solving:
    text: str  # the puzzle's
    draft: Draft
    rating: int = 0  # and `skills`, as in its result
    skills: str = ""
    notes: Notes = field(default_factory=Notes)
    missed: bool = False
    wrong: Code | None = None  # the answer that is being explained
    ending: Literal["solved", "skipped"] | None = None
    answers: tuple[Code, ...] = field(default=(), metadata=SPARSE)  # each that was submitted
    helped: bool = field(default=False, metadata=SPARSE)  # by Nudge
    begun_on: date | None = field(default=None, metadata=SPARSE)  # noted for a date's puzzle
    ended_on: date | None = field(default=None, metadata=SPARSE)

    def __post_init__(self) -> None:
        board, typed = self.puzzle.board, self.draft.symbols
        self.notes.check(board)
        if len(self.draft.slots) != board.slots or not {*typed} <= {*range(board.symbols)}:
            raise ValueError("the row is not of this board")
        if self.rating not in RATINGS:
            raise ValueError("no such rating")
        for answer in self.answers if self.wrong is None else (*self.answers, self.wrong):
            board.check(answer)

    @classmethod
    def new(cls, puzzle: Puzzle, rating: int = 0, skills: str = "") -> "Solving":
        return cls(puzzle.text, Draft.empty(puzzle.board.slots), rating, skills)

    @cached_property
    def puzzle(self) -> Puzzle:
        return Puzzle.parse(self.text)

    @property
    def counted(self) -> bool:
        """Whether its result is settled."""
        return self.missed or self.ending is not None

    @property
    def begun(self) -> bool:
        return bool(self.missed or self.draft.symbols or self.notes)

    def result(self, at: int) -> PuzzleResult:
        return PuzzleResult(at, self.text, self.rating, not self.missed, self.skills)

    def answered(self, today: date) -> "Solving":
        """With the row as the answer. Raises Refused."""
        if self.ending:
            raise Refused(code="game_over")
        answer = self.draft.code()
        self.puzzle.board.check(answer)
        tried = replace(self, answers=(*self.answers, answer))
        if first_contradicted(answer, self.puzzle.clues) is None:
            return replace(tried, ending="solved", ended_on=today, wrong=None)
        return replace(tried, missed=True, wrong=answer)

    def nudged(self) -> "Solving":
        return replace(self, missed=True, helped=True, wrong=None)

    def skipped(self, today: date) -> "Solving":
        return replace(self, missed=True, wrong=None, ending="skipped", ended_on=today)
