"""Takes the easiest step, again and again. It never sees the secret."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from game.jobs import Job
from game.rules import Clue, Difficulty
from game.rules.difficulty import SYMBOLS
from game.solver.reasoner.facts import (
    IN_SLOT,
    Fact,
    Facts,
    at_start,
    copies,
    each,
    meaning,
    named,
    opposite,
    true_of,
)
from game.solver.reasoner.steps import Step
from game.solver.reasoner.suppose import (
    BRIEF,
    PLAIN,
    best_supposition,
    needed,
    nested_supposition,
    spread,
)
from game.solver.reasoner.techniques import BOOKKEEPING, LEVELS, Level, Reason, Rows, limits_of
from game.solver.sets.space import space_of

# Nobody asks whether there might be a third or a fourth copy, so those are never supposed.
_THIRD_COPIES = sum(copies(symbol) - copies(symbol, 2) for symbol in range(SYMBOLS[-1]))


class Reasoning:
    """What is `known` of a position so far, and the `trail` of reasons that led there.

    The `truth` is what all the fitting codes share. It only says which suppositions to try.
    """

    def __init__(self, difficulty: Difficulty, rows: Rows, truth: Facts, known: Facts = 0) -> None:
        self.difficulty, self.truth = difficulty, truth
        self.limits = limits_of(difficulty, rows)
        self._bookkeeping = [limit for limit in self.limits if limit.technique in BOOKKEEPING]
        self.start, _ = self._tidied(at_start(difficulty) | meaning(known), fresh=known)
        self.known = self.start
        self.trail: list[Reason] = []

    @property
    def one_code(self) -> bool:
        return (self.truth & IN_SLOT).bit_count() == self.difficulty.slots

    @property
    def solved(self) -> bool:
        return (self.known & IN_SLOT).bit_count() == self.difficulty.slots

    def easiest(self, hardest: Level = "two_rows") -> Reason | None:
        """Of the easiest technique that finds anything, the use that finds most."""
        known, denied = self.known, opposite(self.known)
        for technique, limits in groupby(self.limits, key=lambda limit: limit.technique):
            if reasons := [found for limit in limits if (found := limit.applied(known, denied))]:
                if LEVELS.index(technique.level) > LEVELS.index(hardest):
                    break
                return max(reasons, key=lambda r: (not r.found, (r.found & ~known).bit_count()))
        return None

    def supposition(self, *, brief: bool = False, gentle: bool = False) -> Job[Reason | None]:
        """One with a short chain. Unless it must be `brief`, any other will do after that."""
        limits, known = self.limits, self.known
        false = opposite(self.truth & ~known) & ~known & ~_THIRD_COPIES
        best = partial(best_supposition, limits, known, false, gentle=gentle)
        reason = yield from best(BRIEF if brief else PLAIN)
        if not reason and not brief:
            reason = yield from best()
        if not reason and not brief and self.one_code:
            reason = yield from nested_supposition(limits, known, false & IN_SLOT)
        return reason

    def take(self, reason: Reason) -> None:
        fresh = meaning(reason.found) & ~self.known
        self.known, bookkeeping = self._tidied(self.known | fresh, fresh)
        self.trail += [reason, *bookkeeping]

    def run(self, hardest: Level = "suppose", suppositions: int | None = None) -> Job[None]:
        """Until nothing more follows, by steps up to `hardest` and at most so many suppositions."""
        supposed = 0
        while not self.solved:
            reason = self.easiest(hardest)
            if not reason and hardest == "suppose" and supposed != suppositions:
                supposed += 1
                reason = yield from self.supposition()
            if not reason:
                return
            self.take(reason)
            yield

    def steps(self, wanted: Facts | None = None, *, trim: bool = False) -> list[Step]:
        """The steps so far, or only those that lead to what is `wanted`."""
        reasons = self.trail
        if wanted is not None:
            reasons = needed(reasons, self.start, wanted, trim=trim)
        steps, known = [], self.start
        for reason in reasons:
            if fresh := meaning(reason.found) & ~known:
                step = Step(self.difficulty, reason, known, known | fresh)
                known, bookkeeping = self._tidied(step.after, fresh)
                then = (Step(self.difficulty, r, step.after, known) for r in bookkeeping)
                steps.append(replace(step, after=known, then=tuple(then)))
        return steps

    def _tidied(self, known: Facts, fresh: Facts) -> tuple[Facts, list[Reason]]:
        known, reasons, _ = spread(self._bookkeeping, known, meaning(fresh))
        return known, reasons


def truth_of(difficulty: Difficulty, clues: Sequence[Clue]) -> Job[Facts]:
    """What all the fitting codes share. Raises ValueError if none fits."""
    space = space_of(difficulty)
    codes = yield from space.narrowing((tuple(guess), answer) for guess, answer in clues)
    if not codes:
        raise ValueError("no code fits these clues")
    return true_of(codes, space)


def reason_out(
    difficulty: Difficulty,
    clues: Sequence[Clue],
    hardest: Level = "suppose",
    suppositions: int | None = None,
) -> Job[Reasoning]:
    """Reasons as far as it can. Raises ValueError if no code fits."""
    truth = yield from truth_of(difficulty, clues)
    reasoning = Reasoning(difficulty, dict(enumerate(clues)), truth)
    yield from reasoning.run(hardest, suppositions)
    return reasoning


def deduction(difficulty: Difficulty, clues: Sequence[Clue]) -> Job[list[Step]]:
    """Every step, until nothing more follows. Raises ValueError if no code fits."""
    return (yield from reason_out(difficulty, clues)).steps()


def solution(
    difficulty: Difficulty,
    clues: Sequence[Clue],
    hardest: Level = "suppose",
    suppositions: int | None = None,
) -> Job[list[Step] | None]:
    """Only the steps that lead to the one code that fits. None if these means do not reach one."""
    reasoning = yield from reason_out(difficulty, clues, hardest, suppositions)
    return reasoning.steps(reasoning.known & IN_SLOT) if reasoning.solved else None


def proof(difficulty: Difficulty, clues: Sequence[Clue], fact: Fact) -> Job[list[Step]]:
    """Only the steps that lead to one fact. There are none if the reasoner does not reach it."""
    reasoning = yield from reason_out(difficulty, clues)
    wanted = sum(known for known in each(reasoning.known) if named(known) == fact)
    if not (steps := reasoning.steps(wanted, trim=True)):
        return []
    then = tuple(step for step in steps[-1].then if fact in step.found)
    return [*steps[:-1], replace(steps[-1], then=then)]
