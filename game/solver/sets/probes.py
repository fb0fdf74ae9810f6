"""Ranks every code of the game as a guess against a small group, without trying them one by one.

A score reads the same both ways. So splitting the whole game by one of the group's codes says what
that code answers to every guess, and a few such splits say how many answers each guess can get.
"""

from collections.abc import Iterator
from functools import cache, reduce
from operator import or_

from game.jobs import Job
from game.rules import Code
from game.solver.sets.groups import Group, ScoreMark, marks
from game.solver.sets.scorer import PER_EXACT
from game.solver.sets.space import CodeSet, Space

# Each split is as large as the game, once for every score. Those kept stay within this many codes.
ROOM = 4_000_000


class Probes:
    def __init__(self, space: Space) -> None:
        self._space = space
        self._splits: dict[Code, dict[ScoreMark, CodeSet]] = {}

    def ranked(self, group: Group) -> Job[Iterator[tuple[int, Code]]]:
        """Guesses, each with the number of answers that it can get, the most first.

        It leaves out mirror images, and any guess that tells no codes apart that an earlier one did
        not. That may be one of the group's own, whose chance to win it knows nothing of.
        """
        if len(self._splits) * self._space.everything.bit_length() > ROOM:
            self._splits = {code: self._splits[code] for code in group if code in self._splits}
        can_get: dict[ScoreMark, CodeSet] = {}
        for code in group:
            if code not in self._splits:
                self._splits[code] = self._split(code)
                yield
            for mark, guesses in self._splits[code].items():
                can_get[mark] = can_get.get(mark, 0) | guesses
        yield
        # Each guess's count in binary: item n holds the guesses in whose count bit n is on.
        digits = [0] * len(can_get).bit_length()
        for carry in can_get.values():
            for n, digit in enumerate(digits):
                digits[n], carry = digit ^ carry, digit & carry
        return self._descending(group, [self._splits[code] for code in group], digits)

    def _split(self, code: Code) -> dict[ScoreMark, CodeSet]:
        split = self._space.partition(self._space.everything, code)
        return {exact * PER_EXACT + exact + color: part for (exact, color), part in split.items()}

    def _descending(
        self, group: Group, splits: list[dict[ScoreMark, CodeSet]], digits: list[CodeSet]
    ) -> Iterator[tuple[int, Code]]:
        @cache
        def confuse(a: int, b: int) -> CodeSet:
            """The guesses that get the same answer from these two codes."""
            shared = splits[a].keys() & splits[b].keys()
            return reduce(or_, (splits[a][mark] & splits[b][mark] for mark in shared))

        left = self._unmirrored(group)
        while left:
            leaders, answers = left, 0
            for n in reversed(range(len(digits))):
                if higher := leaders & digits[n]:
                    leaders, answers = higher, answers | 1 << n
            while leaders := leaders & left:
                guess, no_better = self._space.last(leaders), left
                yield answers, guess
                got = marks(group, guess)
                for n, mark in enumerate(got):
                    if (first := got.index(mark)) < n:
                        no_better &= confuse(first, n)
                left ^= no_better

    def _unmirrored(self, group: Group) -> CodeSet:
        """If swapping two symbols leaves the group as it is, a guess need not favour the lower."""
        space, codes = self._space, set(group)
        columns = list(zip(*group, strict=True))
        guesses, alike = space.everything, dict[tuple[int, ...], int]()
        for high in range(space.symbols):
            counts = tuple(column.count(high) for column in columns)
            if (low := alike.get(counts)) is not None:
                swap = {low: high, high: low}
                if all(tuple(map(swap.get, code, code)) in codes for code in group):
                    for lows, highs in zip(space.at_least[low], space.at_least[high], strict=True):
                        guesses ^= guesses & (lows ^ lows & highs)
            alike[counts] = high
        return guesses
