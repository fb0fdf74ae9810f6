"""Where a player is in a lesson, and where each action leads."""

from typing import NamedTuple

from htpy import fragment
from markupsafe import Markup

from game.ui.kit.actions import Action
from game.ui.puzzles.lessons.course import LESSONS, Exercise, Lesson
from game.ui.puzzles.lessons.questions import Judgement
from game.words import cached_words


class Answer(Action):
    option: int


class NextBoard(Action): ...


class Place(NamedTuple):
    number: int  # the lesson's, from 1
    at: int = 0
    picked: int | None = None

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.number - 1]

    @property
    def board(self) -> Exercise:
        return self.lesson.boards[self.at]

    @property
    def exists(self) -> bool:
        """A saved one may be from a release whose lesson had other boards."""
        if self.at not in range(len(self.lesson.boards)):
            return False
        return self.picked is None or self.picked in range(len(self.board.question.options()))

    @property
    def verdict(self) -> Judgement | None:
        return None if self.picked is None else _judged(self, self.picked)

    @property
    def solved(self) -> bool:
        return bool(self.verdict and self.verdict.right)

    @property
    def finished(self) -> bool:
        return self.solved and self.at == len(self.lesson.boards) - 1

    def keys(self) -> dict[str, Action]:
        """A right answer stays until the player moves on, and only a right answer lets them."""
        if self.solved:
            return {} if self.finished else {"Enter": NextBoard()}
        return {option.key: Answer(n) for n, option in enumerate(self.board.question.options())}

    def after(self, action: Action) -> "Place":
        if action not in self.keys().values():
            return self
        if isinstance(action, Answer):
            return self._replace(picked=action.option)
        return Place(self.number, self.at + 1)


@cached_words(16)
def _judged(place: Place, picked: int) -> Judgement:
    right, why = place.board.question.judged(picked)
    return Judgement(right, Markup(fragment[why]))
