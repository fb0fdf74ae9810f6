"""Two rows side by side: what they share, and what each difference can earn."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Clue, Code
from game.solver.reasoner.facts import IN_SLOT, Facts, at_least, in_slot, opposite
from game.solver.reasoner.steps import Step
from game.solver.reasoner.techniques import Technique

BY_SLOT = (Technique.ONE_CHANGE, Technique.COMPARE_EXACTS)


class Part(NamedTuple):
    """A symbol of a row. What it `earns` is None while that is open, or the rows share it."""

    symbol: int
    shared: bool
    earns: int | None
    further: bool  # a second or third copy, where markers are compared


class Compared(NamedTuple):
    row: int
    total: int
    parts: tuple[Part, ...]

    @property
    def differences(self) -> list[Part]:
        return [part for part in self.parts if not part.shared]

    @property
    def fewest(self) -> int:
        """What its differences are known to earn."""
        return sum(part.earns or 0 for part in self.parts)

    @property
    def able(self) -> list[Part]:
        """Those of its differences that can earn."""
        return [part for part in self.differences if part.earns != 0]


class Comparison(NamedTuple):
    """The step finds that symbols of the row `ahead` earn, or that those of the other do not.

    Exacts are compared `by_slot`. For markers, what the rows share is moved to the front.
    """

    ahead: Compared
    behind: Compared
    by_slot: bool

    @property
    def lead(self) -> int:
        return self.ahead.total - self.behind.total


def comparison(step: Step, clues: Sequence[Clue]) -> Comparison | None:
    """None for a step that compares no rows."""
    by_slot = step.technique in BY_SLOT
    if not by_slot and step.technique is not Technique.COMPARE_MARKERS:
        return None
    first, second = (_claims(clues[row][0], by_slot) for row in step.rows)
    shared, reason = sum(first.keys() & second.keys()), step.reason

    def side(row: int, claims: dict[Facts, int]) -> Compared:
        order = list(claims) if by_slot else sorted(claims, key=lambda f: (not f & shared, f))
        earns = {f: 1 for f in order if f & reason.given}
        earns |= {f: 0 for f in order if opposite(f) & reason.given}
        firsts = IN_SLOT | sum({at_least(symbol, 1) for symbol in claims.values()})
        parts = (Part(claims[f], bool(f & shared), earns.get(f), not f & firsts) for f in order)
        exact, color = clues[row][1]
        return Compared(row, exact if by_slot else exact + color, tuple(parts))

    one, other = side(step.rows[0], first), side(step.rows[1], second)
    needed = reason.found | opposite(reason.given)
    leads = one.total - other.total or bool(needed & sum(first) or opposite(needed) & sum(second))
    return Comparison(one, other, by_slot) if leads > 0 else Comparison(other, one, by_slot)


def _claims(guess: Code, by_slot: bool) -> dict[Facts, int]:
    """For each symbol of a row, the fact that makes it earn."""
    if by_slot:
        return {in_slot(slot, symbol): symbol for slot, symbol in enumerate(guess)}
    return {at_least(s, guess[: slot + 1].count(s)): s for slot, s in enumerate(guess)}
