"""For Find the step: every note that follows from a step's rows and what was known before it."""

from collections.abc import Sequence

from game.rules import Clue
from game.solver.puzzles.tiers import TACTICS
from game.solver.reasoner import AtLeast, AtMost, Fact, InSlot, NotInSlot, Step
from game.solver.reasoner.facts import bit, listed, true_of
from game.solver.sets.space import space_of


def claim(symbol: int, slot: int | None, *, placing: bool) -> Fact:
    """What a player says by a tap. With no slot, it is about the whole code."""
    if slot is None:
        return AtLeast(symbol, 1) if placing else AtMost(symbol, 0)
    return InSlot(slot, symbol) if placing else NotInSlot(slot, symbol)


def can_be_tried(step: Step) -> bool:
    """It has a technique that records count, and finds something that a tap can say."""
    return step.technique in TACTICS and any(map(_is_a_claim, step.found))


def _is_a_claim(fact: Fact) -> bool:
    counts = AtLeast(fact.symbol, 1), AtMost(fact.symbol, 0)
    return isinstance(fact, InSlot | NotInSlot) or fact in counts


def is_known(fact: Fact, step: Step) -> bool:
    return bool(step.before & bit(fact))


def follows(fact: Fact, step: Step, clues: Sequence[Clue]) -> bool:
    space = space_of(step.difficulty)
    codes = space.fitting([clues[row] for row in step.rows])
    for known in listed(step.before):
        match known:
            case NotInSlot(slot, symbol) if slot < space.slots and symbol < space.symbols:
                codes &= ~space.at[slot][symbol]
            case AtLeast(symbol, fewest):
                codes &= space.at_least[symbol][fewest]
            case AtMost(symbol, most) if most < space.slots and symbol < space.symbols:
                codes &= ~space.at_least[symbol][most + 1]
    return bool(true_of(codes, space) & bit(fact))
