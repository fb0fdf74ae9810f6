"""How every guess of the game would split a group of codes, found for all guesses at once.

A *cell* is one guess with one answer. A set of cells is an int: a `CodeSet` of guesses for each
answer, end to end. Each code of the group falls in one cell of every guess, so adding up the
codes' sets gives the size of every part of every split.

A number for each cell is kept in binary, as `Digits`: item n holds the cells in whose number bit n
is on. One `^` and one `&` then add a digit of all the numbers.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise, zip_longest

from game.jobs import Job
from game.rules import Code
from game.rules.answering import possible_answer
from game.solver.sets.space import CodeSet, Space

Cells = int
BitPlanes = list[int]

# Each of a census's caches holds about this many bits.
ROOM = 300_000_000


class Census:
    def __init__(self, space: Space) -> None:
        self._space, slots = space, space.slots
        self._width: int = space.symbols**slots
        # The win is left out: a part of one code counts for nothing in any measure.
        self._answers = [
            (exact, color)
            for exact in range(slots)
            for color in range(slots + 1)
            if possible_answer(slots, (exact, color))
        ]
        self._wants_exact = self._wanting([exact for exact, _ in self._answers])
        self._wants_common = self._wanting([sum(answer) for answer in self._answers])
        kept = ROOM // (self._width * len(self._answers))
        self._spread = lru_cache(kept)(self._for_each_answer)
        self._cells_of = lru_cache(kept)(self._find_cells)
        self._with_common = lru_cache(kept)(self._find_common)
        self._after_start = lru_cache(kept // 3)(self._find_start)

    def by_size(self, group: Sequence[Code]) -> Job[dict[int, Cells]]:
        """The cells that hold each number of codes, from two up."""
        digits = [0] * len(group).bit_length()
        for start in range(0, len(group), 32):
            digits = _with_ones(digits, map(self._cells_of, group[start : start + 32]))
            yield
        several = 0
        for digit in digits[1:]:
            several |= digit
        sized = {0: several}
        for digit in reversed(digits):
            halves, sized = sized, {}
            for size, cells in halves.items():
                if odd := cells & digit:
                    sized[2 * size + 1] = odd
                if odd != cells:
                    sized[2 * size] = cells ^ odd
        return sized

    def least_largest(self, sized: dict[int, Cells]) -> CodeSet:
        """The guesses whose largest part is smallest."""
        guesses = self._space.everything
        for size in sorted(sized, reverse=True):
            cells = sized[size]
            for bits, low in self._folds:
                cells = cells & low | cells >> bits
            if guesses & cells == guesses:
                break
            guesses ^= guesses & cells
        return guesses

    def least_sum(self, sized: dict[int, Cells], weight: Callable[[int], int]) -> CodeSet:
        """The guesses whose parts weigh least in all. `weight` rises with size, from 0 for one."""
        digits = [0] * weight(max(sized, default=1)).bit_length()
        for size, cells in sized.items():
            for n in _bits_on(weight(size)):
                digits[n] |= cells
        for bits, low in self._folds:
            digits = _sum([digit & low for digit in digits], [digit >> bits for digit in digits])
        guesses = self._space.everything
        for digit in reversed(digits):
            guesses = guesses ^ guesses & digit or guesses
        return guesses

    @cached_property
    def _folds(self) -> list[tuple[int, Cells]]:
        """Where to cut a set of cells in two, again and again, until one answer's is left."""
        folds, answers = [], len(self._answers)
        while answers > 1:
            answers = (answers + 1) // 2
            folds.append((answers * self._width, (1 << answers * self._width) - 1))
        return folds

    def _for_each_answer(self, guesses: CodeSet) -> Cells:
        return sum(guesses << n * self._width for n in range(len(self._answers)))

    def _wanting(self, counts: Sequence[int]) -> list[Cells]:
        """Item n holds the cells of the answers whose count is n."""
        wanting = [0] * (self._space.slots + 1)
        for n, count in enumerate(counts):
            wanting[count] |= self._space.everything << n * self._width
        return wanting

    def _find_cells(self, code: Code) -> Cells:
        """Each guess, with the answer that `code` gives it."""
        at = self._space.at
        last_two = at[-2][code[-2]], at[-1][code[-1]]
        [placed] = self._count_down(self._after_start(code[:-2]), last_two)
        common: Cells = self._with_common(tuple(sorted(code)))
        return placed & common

    def _find_start(self, start: Code) -> list[Cells]:
        return self._count_down(self._wants_exact, map(list.__getitem__, self._space.at, start))

    def _find_common(self, symbols: Code) -> Cells:
        at_least = self._space.at_least
        copies = (at_least[s][symbols[: n + 1].count(s)] for n, s in enumerate(symbols))
        return self._count_down(self._wants_common, copies)[0]

    def _count_down(self, wanting: list[Cells], masks: Iterable[CodeSet]) -> list[Cells]:
        """Item n holds the cells whose guess must be in n more masks. The last item drops out."""
        for mask in map(self._spread, masks):
            wanting = [now ^ (now ^ more) & mask for now, more in pairwise(wanting)]
        return wanting


def _with_ones(digits: BitPlanes, ones: Iterable[Cells]) -> BitPlanes:
    """Adds 1 for each of these sets that a cell is in, two sets at a time."""
    added = []
    for digit in digits:
        carries, pairs = [], iter(ones)
        for a, b in zip_longest(pairs, pairs, fillvalue=0):
            either = a ^ b
            carries.append(a & b | either & digit)
            digit ^= either
        added.append(digit)
        ones = carries
    return added


def _sum(first: BitPlanes, second: BitPlanes) -> BitPlanes:
    digits, carry = [], 0
    for a, b in zip(first, second, strict=True):
        either = a ^ b
        digits.append(either ^ carry)
        carry = a & b | either & carry
    return [*digits, carry] if carry else digits


@lru_cache(4096)
def _bits_on(number: int) -> list[int]:
    return [n for n in range(number.bit_length()) if number >> n & 1]


census_of = lru_cache(1)(Census)
