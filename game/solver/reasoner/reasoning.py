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
    LOOSE,
    NOT_IN_SLOT,
    Fact,
    Facts,
    at_start,
    bit,
    copies,
    meaning,
    opposite,
    true_of,
)
from game.solver.reasoner.steps import Step, ideas, told
from game.solver.reasoner.suppose import (
    BRIEF,
    PLAIN,
    best_supposition,
    needed,
    nested_supposition,
    spread,
)
from game.solver.reasoner.techniques import BOOKKEEPING, LEVELS, Reason, Rows, StepLevel, limits_of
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
        self.start, _ = self._tidied(at_start(difficulty), known)
        self.known = self.start
        self.trail: list[Reason] = []

    @property
    def one_code(self) -> bool:
        return (self.truth & IN_SLOT).bit_count() == self.difficulty.slots

    @property
    def solved(self) -> bool:
        return (self.known & IN_SLOT).bit_count() == self.difficulty.slots

    def easiest(self, hardest: StepLevel = "two_rows") -> Reason | None:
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
        self.known, bookkeeping = self._tidied(self.known, reason.found)
        self.trail += [reason, *bookkeeping]

    def run(self, hardest: StepLevel = "suppose", suppositions: int | None = None) -> Job[None]:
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

    def steps(self, wanted: Facts | None = None) -> list[Step]:
        """A whole step for each use of a technique, or for each that leads to what is `wanted`.

        Puzzles are made and rated by these, so they must not change with how steps are told.
        """
        reasons = self.trail
        if wanted is not None:
            reasons = needed(reasons, self.start, wanted, trim=False)
        steps, known = [], self.start
        for reason in reasons:
            if meaning(reason.found) & ~known:
                before, (known, _) = known, self._tidied(known, reason.found)
                steps.append(Step(self.difficulty, reason, before, known))
        return steps

    def telling(self, wanted: Facts, *, trim: bool = False) -> tuple[Step, ...]:
        """The steps that lead to what is `wanted`, as the coach tells them: an idea in each."""
        reasons = [idea for use in self.uses() for idea in use]
        return told(self.difficulty, needed(reasons, self.start, wanted, trim=trim), self.start)

    def uses(self) -> list[list[Reason]]:
        """For each of `steps`, its ideas, each followed by what can then be read off the notes."""
        uses, known = [], self.start
        for reason in self.trail:
            use = []
            for idea in ideas(reason, known):
                if found := idea.found & ~known:
                    known, bookkeeping = self._tidied(known, found)
                    use += [idea._replace(found=found), *bookkeeping]
            if use:
                uses.append(use)
        return uses

    def settled(self, step: Step) -> Step:
        """With all that can be read off the notes after it."""
        return replace(step, after=spread(self._bookkeeping, step.after, 0)[0])

    def _tidied(self, known: Facts, found: Facts) -> tuple[Facts, list[Reason]]:
        fresh = meaning(found) & ~known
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
    difficulty: Difficulty, clues: Sequence[Clue], hardest: StepLevel = "suppose"
) -> Job[Reasoning]:
    """Reasons as far as it can. Raises ValueError if no code fits."""
    truth = yield from truth_of(difficulty, clues)
    reasoning = Reasoning(difficulty, dict(enumerate(clues)), truth)
    yield from reasoning.run(hardest)
    return reasoning


def deduction(difficulty: Difficulty, clues: Sequence[Clue]) -> Job[list[Step]]:
    """Every step, until nothing more follows. Raises ValueError if no code fits."""
    reasoning = yield from reason_out(difficulty, clues)
    steps, shown = [], reasoning.start
    for step, use in zip(reasoning.steps(), _worth_telling(reasoning.uses()), strict=True):
        parts = told(difficulty, use, shown)
        shown = parts[-1].after
        steps.append(replace(step, parts=parts))
    return steps


def _worth_telling(uses: list[list[Reason]]) -> list[list[Reason]]:
    """After a step's first idea, a loose bound or a reading is told only if it is used later."""
    wanted = IN_SLOT
    for use in reversed(uses):
        for idea in reversed(use.copy()):
            news = idea is use[0] or (idea.found & ~LOOSE and idea.technique not in BOOKKEEPING)
            if news or meaning(idea.found) & wanted & ~NOT_IN_SLOT:
                wanted = wanted & ~meaning(idea.found) | idea.given
            else:
                use.remove(idea)
    return uses


def solution(difficulty: Difficulty, clues: Sequence[Clue]) -> Job[tuple[Step, ...] | None]:
    """Only the steps that lead to the one code that fits. None if they do not reach one."""
    reasoning = yield from reason_out(difficulty, clues)
    return reasoning.telling(reasoning.known & IN_SLOT) if reasoning.solved else None


def proof(difficulty: Difficulty, clues: Sequence[Clue], fact: Fact) -> Job[tuple[Step, ...]]:
    """Only the steps that lead to one fact. There are none if the reasoner does not reach it."""
    reasoning = yield from reason_out(difficulty, clues)
    return reasoning.telling(reasoning.known & bit(fact), trim=True)
