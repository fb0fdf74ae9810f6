"""The codes of a match as sets, and what tiles and guesses say about them."""

from collections.abc import Sequence
from functools import cache, reduce
from math import perm
from operator import or_

from game.jobs import Job
from game.rules import Code
from game.rules.feedback import Feedback, Level, feedback
from game.solver.sets.space import CodeSet, Space


class DigitSpace(Space):
    """Numbers only the codes with no digit twice, in order: for six digits, a sixth of the bits."""

    def __init__(self, slots: int) -> None:
        self.slots, self.symbols = slots, 10
        self.everything = (1 << perm(10, slots)) - 1
        self.at = [[_mask(10, slots, slot, digit) for digit in range(10)] for slot in range(slots)]
        self.anywhere = [reduce(or_, masks) for masks in zip(*self.at, strict=True)]
        self.at_least = [[self.everything, once] + [0] * (slots - 1) for once in self.anywhere]

    def only(self, code: Code) -> CodeSet:
        index = 0
        for slot, digit in enumerate(code):
            index = index * (10 - slot) + digit - sum(used < digit for used in code[:slot])
        return 1 << index

    def _code(self, index: int) -> Code:
        unused, code = list(range(10)), []
        for slot in range(1, self.slots + 1):
            choice, index = divmod(index, perm(10 - slot, self.slots - slot))
            code.append(unused.pop(choice))
        return tuple(code)

    def tiled(self, codes: CodeSet, level: Level, guess: Code, told: Feedback) -> CodeSet:
        """Those of `codes` that would give `guess` these tiles."""
        for slot, (digit, tile) in enumerate(zip(guess, told.tiles, strict=True)):
            anywhere, here = self.anywhere[digit], self.at[slot][digit]
            if tile == "correct":
                codes &= here
            elif tile == "wrong":
                codes ^= codes & anywhere
            else:
                codes &= anywhere ^ here if level == "standard" else anywhere
        return codes if told.exact is None else self.by_exact(codes, guess)[told.exact]

    def given_away(self, level: Level, earlier: Sequence[Code], guess: Code) -> Job[CodeSet]:
        """The codes under which `guess` fits the tiles of the same player's `earlier` guesses.

        A guess that fits them would give those rows the very tiles that the code gave. So anyone
        can work the tiles out, by scoring the earlier rows against the guess.
        """
        codes = self.everything
        for row in earlier:
            codes = self.tiled(codes, level, row, feedback(level, guess, row))
            yield
        return codes


@cache
def _mask(digits: int, slots: int, slot: int, rank: int) -> CodeSet:
    """Of the codes made from so many digits, those with the digit of this rank in `slot`."""
    run = perm(digits - 1, slots - 1)  # the codes that share a first digit
    if slot == 0:
        return (1 << run) - 1 << run * rank
    firsts = (first for first in range(digits) if first != rank)
    return sum(_mask(digits - 1, slots - 1, slot - 1, rank - (f < rank)) << run * f for f in firsts)


digit_space = cache(DigitSpace)
