"""Why a code cannot be the secret, and why rows cannot all be right."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.jobs import Job
from game.rules import Clue, Code, Difficulty
from game.rules.codes import first_contradicted
from game.solver.reasoner.facts import (
    AT_LEAST,
    IN_SLOT,
    Fact,
    Facts,
    at_start,
    claims,
    each,
    holding,
    meaning,
    named,
    opposite,
    placing,
)
from game.solver.reasoner.reasoning import Reasoning
from game.solver.reasoner.steps import Step, told
from game.solver.reasoner.suppose import PLAIN, best_supposition, effort, needed, shortest, spread
from game.solver.reasoner.techniques import Limit, Reason, limits_of
from game.solver.sets.space import space_of

# A longer proof that rows clash is no help in finding the slip.
MOST_STEPS, MOST_SUPPOSITIONS = 8, 3


@dataclass(frozen=True)
class RuledOut:
    """The code does not fit `row`.

    The `steps` reach a fact that the code goes `against`. There are none if that takes supposing.
    """

    row: int
    against: Fact | None
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Clash:
    """No code fits these `rows`, and none of them is spare.

    The last of the `steps` is broken. There are none if no short proof was found.
    """

    rows: tuple[int, ...]
    steps: tuple[Step, ...]


def ruled_out(difficulty: Difficulty, clues: Sequence[Clue], code: Code) -> RuledOut | None:
    """None if the code fits every row."""
    row = first_contradicted(code, clues)
    if row is None:
        return None
    holds = placing(code) | holding(code)
    against = opposite(holds) | claims(difficulty) & ~holds
    reasoning = Reasoning(difficulty, dict(enumerate(clues)), truth=0)
    while (reason := reasoning.easiest()) and reason.found:
        reasoning.take(reason)
    if not (facts := reasoning.known & ~reasoning.start & against):
        return RuledOut(row, None, ())
    fact = min(
        each(facts), key=lambda f: effort(needed(reasoning.trail, reasoning.start, f, trim=True))
    )
    return RuledOut(row, named(fact), reasoning.telling(fact, trim=True))


def clash(difficulty: Difficulty, clues: Sequence[Clue]) -> Job[Clash | None]:
    """None if some code fits every row."""
    space, rows = space_of(difficulty), dict(enumerate(clues))
    if (yield from space.narrowing(clues)):
        return None
    for row in reversed(range(len(clues))):
        others = {n: clue for n, clue in rows.items() if n != row}
        if not (yield from space.narrowing(others.values())):
            rows = others
    proof = yield from _proof(limits_of(difficulty, rows), at_start(difficulty))
    steps = told(difficulty, proof, at_start(difficulty)) if len(proof) <= MOST_STEPS else ()
    return Clash(tuple(rows), steps)


def _proof(limits: Sequence[Limit], start: Facts) -> Job[list[Reason]]:
    """Plain steps to a broken limit."""
    known, trail, broken = spread(limits, start, 0)
    for _ in range(MOST_SUPPOSITIONS):
        if broken:
            break
        unsettled = (IN_SLOT | AT_LEAST) & ~known & ~opposite(known)
        if not (reason := (yield from best_supposition(limits, known, unsettled, PLAIN))):
            break
        known, more, broken = spread(limits, known, meaning(reason.found))
        trail += [reason, *more]
    return shortest(trail, broken, start) if broken else []
