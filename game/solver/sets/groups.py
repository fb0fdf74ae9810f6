"""A few codes, scored one by one: quicker than a `Space` or a `Scorer` when there are so few."""

from functools import lru_cache

from game.rules import Code
from game.rules.difficulty import SLOTS
from game.solver.sets.scorer import PER_EXACT

Group = tuple[Code, ...]

# Best play is found for certain in a group of up to this many.
EXACT = 12

# A score as one number, as in a `Scorer`. Marks are in the order of their scores.
ScoreMark = int


@lru_cache(maxsize=4096)
def _bits(code: Code) -> int:
    """A bit for each copy of a symbol, and `PER_EXACT` bits for each symbol in its slot.

    So the bits that two codes share count up to their mark.
    """
    bits = 0
    for slot, symbol in enumerate(code):
        copy = 1 << code[:slot].count(symbol)
        placed = (1 << PER_EXACT) - 1 << SLOTS[-1] + slot * PER_EXACT
        bits |= (copy | placed) << symbol * SLOTS[-1] * (PER_EXACT + 1)
    return bits


def marks(group: Group, guess: Code) -> bytes:
    """The mark that each code gives `guess`."""
    return bytes(map(int.bit_count, map(_bits(guess).__and__, map(_bits, group))))


def parts(group: Group, guess: Code) -> dict[ScoreMark, Group]:
    """What `guess` can leave of a group, when it does not win."""
    found: dict[ScoreMark, list[Code]] = {}
    for code, mark in zip(group, marks(group, guess), strict=True):
        if code != guess:
            found.setdefault(mark, []).append(code)
    return {mark: tuple(part) for mark, part in found.items()}
