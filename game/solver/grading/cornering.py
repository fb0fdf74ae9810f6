"""What a position and a guess are worth against an evasive code, which gives the worst answer.

Nothing is left to chance, so every figure is the length of one line of play, in whole guesses.
"""

from collections.abc import Sequence

from game.jobs import Job
from game.rules import Code, Difficulty
from game.solver.evasion import evasive_answer
from game.solver.grading.playout import PROBED
from game.solver.grading.values import Choice, Situation, Values, finalists
from game.solver.hints.estimate import forecast_after
from game.solver.sets.groups import EXACT, Group, parts


class Cornering(Values):
    def __init__(self, difficulty: Difficulty) -> None:
        super().__init__(difficulty)
        self._known: dict[Group, Choice] = {}
        self._lines: dict[int, Choice] = {}

    def best(self, at: Situation) -> Job[Choice]:
        if at.size <= EXACT:
            return (yield from self._complete(at.group))
        if at.codes not in self._lines:
            if at.size <= min(self.most, PROBED):
                guesses = yield from self.playout.likely(at.group, _worst)
            else:
                guesses = (yield from finalists(self.difficulty, at, _worst))[:1]
            self._lines[at.codes] = yield from self._best_of(at, guesses)
        return self._lines[at.codes]

    def best_fitting(self, at: Situation) -> Job[Choice]:
        """Among many codes, a few lines cannot show that none of those that fit does as well."""
        return (yield from super().best_fitting(at) if at.size <= EXACT else self.best(at))

    def needs(self, at: Situation, guess: Code) -> Job[float]:
        if not (after := at.after(guess)):
            return 1
        yield
        then = after[evasive_answer({answer: then.size for answer, then in after.items()})]
        return 1 + (yield from self.best(then)).needs

    def _complete(self, group: Group) -> Job[Choice]:
        if len(group) <= 2:
            return Choice(len(group), group[0])
        if group not in self._known:
            self._known[group] = yield from self._shortest(group)
        return self._known[group]

    def _shortest(self, group: Group) -> Job[Choice]:
        for guess in group:
            if len(_dodged(group, guess)) == 1:
                return Choice(2, guess)
        best = Choice(len(group), group[0])
        for answers, guess in (yield from self.playout.probes.ranked(group)):
            # Only a guess that tells all the codes apart can do it in two.
            if answers == 1 or best.needs <= (2 if answers == len(group) else 3):
                break
            needs = 1 + (yield from self._complete(_dodged(group, guess))).needs
            if needs < best.needs:
                best = Choice(needs, guess)
            yield
        return best


def _dodged(group: Group, guess: Code) -> Group:
    """What `evasive_answer` leaves."""
    return max((part for _, part in sorted(parts(group, guess).items())), key=len)


def _worst(sizes: Sequence[int]) -> int:
    """By the largest part, and then by the others."""
    return max(sizes) << 32 | forecast_after(sizes)
