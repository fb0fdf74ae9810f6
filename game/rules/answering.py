"""Scoring a guess by hand, as the holder of the code does."""

from dataclasses import dataclass, replace

from game.rules.codes import Clue, Code, Score
from game.rules.refusals import Refused


def possible_answer(slots: int, answer: Score) -> bool:
    return min(answer) >= 0 and sum(answer) <= slots and answer != (slots - 1, 1)


def check_answer(slots: int, answer: Score) -> None:
    if answer == (slots - 1, 1):
        raise Refused(code="one_color_left")
    if not possible_answer(slots, answer):
        raise Refused(code="too_many_markers", slots=slots)


@dataclass(frozen=True)
class Answering:
    """A row's guess, and as much of its answer as has been chosen."""

    row: int
    guess: Code
    exact: int | None = None
    color: int | None = None

    def with_exact(self, exact: int) -> "Answering":
        check_answer(len(self.guess), (exact, 0))
        still_fits = possible_answer(len(self.guess), (exact, self.color or 0))
        return replace(self, exact=exact, color=self.color if still_fits else None)

    def with_color(self, color: int) -> "Answering":
        check_answer(len(self.guess), (self.exact or 0, color))
        return replace(self, color=color)

    def typed(self, count: int) -> "Answering":
        """The first number is Exact and the second is Color. A third starts again."""
        if self.exact is not None and self.color is None:
            return self.with_color(count)
        return replace(self, color=None).with_exact(count)

    @property
    def complete(self) -> bool:
        """With one slot or none left over, Color can only be 0."""
        if self.exact is None:
            return False
        return self.color is not None or self.exact >= len(self.guess) - 1

    def clue(self) -> Clue:
        if self.exact is None or not self.complete:
            raise Refused(code="answer_not_full")
        return self.guess, (self.exact, self.color or 0)
