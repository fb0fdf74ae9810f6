"""Sets of codes as Python ints.

Read a code as a number in base `symbols`, first slot first. A set of codes is an int with that bit
on for each member. Intersection is `&` and size is `int.bit_count()`, and both run in C over
thousands of codes at a time.

Two families of masks are made once: "symbol s in slot i" and "at least k copies of s". A guess
picks one mask of each family per slot, and counting how many of those a code belongs to gives its
Exact and its symbols in common. `tally` does that counting for all codes at once.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache, reduce

from game.jobs import Job
from game.rules import Clue, Code, Difficulty, Score

CodeSet = int

# Its multiples fall evenly between whole numbers, and in no repeating pattern.
GOLDEN = 0.6180339887498949


def tally(within: CodeSet, masks: Sequence[CodeSet]) -> list[CodeSet]:
    """Splits `within` so that item n holds the codes that are in exactly n of `masks`."""
    exactly = [within]
    for mask in masks:
        carried = 0
        for n, codes in enumerate(exactly):
            hit = codes & mask
            exactly[n] = codes ^ hit | carried
            carried = hit
        exactly.append(carried)
    return exactly


class Space:
    """Every code of one shape, and the masks that select among them."""

    def __init__(self, slots: int, symbols: int, repeats: bool) -> None:
        self.slots, self.symbols = slots, symbols
        self._bits: int = symbols**slots
        self.everything: CodeSet = (1 << self._bits) - 1
        self.at = [self._slot_masks(slot) for slot in range(slots)]
        self.at_least = [self._copy_masks(symbol) for symbol in range(symbols)]
        if not repeats:
            for copies in self.at_least:
                self.everything &= ~copies[2]

    def _slot_masks(self, slot: int) -> list[CodeSet]:
        # A slot keeps each symbol for a run of codes, and the runs repeat: double the pattern.
        run = self.symbols ** (self.slots - 1 - slot)
        mask, period = (1 << run) - 1, run * self.symbols
        while period < self._bits:
            mask |= mask << period
            period *= 2
        mask &= self.everything
        return [mask << run * symbol for symbol in range(self.symbols)]

    def _copy_masks(self, symbol: int) -> list[CodeSet]:
        at_least = [self.everything] + [0] * self.slots
        for slot, masks in enumerate(self.at):
            for copies in range(slot + 1, 0, -1):
                at_least[copies] |= at_least[copies - 1] & masks[symbol]
        return at_least

    def by_exact(self, codes: CodeSet, guess: Code) -> list[CodeSet]:
        """`codes`, split by how many slots agree with `guess`."""
        return tally(codes, [self.at[slot][symbol] for slot, symbol in enumerate(guess)])

    def by_common(self, codes: CodeSet, guess: Code) -> list[CodeSet]:
        """`codes`, split by how many symbols they share with `guess`, in any slot."""
        return tally(
            codes, [self.at_least[s][guess[: slot + 1].count(s)] for slot, s in enumerate(guess)]
        )

    def partition(self, codes: CodeSet, guess: Code) -> dict[Score, CodeSet]:
        """`codes`, split by the score that each would give `guess`. No part is empty."""
        by_common = self.by_common(codes, guess)
        return {
            (exact, common - exact): part
            for exact, placed in enumerate(self.by_exact(codes, guess))
            for common in range(exact, self.slots + 1)
            if (part := placed & by_common[common])
        }

    def sizes(self, codes: CodeSet, guess: Code) -> dict[Score, int]:
        """How many of `codes` give `guess` each score."""
        return {got: part.bit_count() for got, part in self.partition(codes, guess).items()}

    def check(self, guess: Code) -> None:
        if len(guess) != self.slots or min(guess) < 0 or max(guess) >= self.symbols:
            raise ValueError(f"a guess is {self.slots} numbers from 0 to {self.symbols - 1}")

    def narrow(self, codes: CodeSet, clue: Clue) -> CodeSet:
        guess, (exact, color) = clue
        self.check(guess)
        if exact < 0 or color < 0 or exact + color > self.slots:
            return 0
        return self.by_common(self.by_exact(codes, guess)[exact], guess)[exact + color]

    def fitting(self, clues: Iterable[Clue]) -> CodeSet:
        return reduce(self.narrow, clues, self.everything)

    def narrowing(self, clues: Iterable[Clue]) -> Job[CodeSet]:
        """`fitting` as a job, for hints and reviews, which ask about the same rows many times."""
        codes, rows = self.everything, tuple((guess, (e, c)) for guess, (e, c) in clues)
        for played in range(1, len(rows) + 1):
            codes = _remembered(self, rows[:played])
            yield
        return codes

    def only(self, code: Code) -> CodeSet:
        """The set of just this code."""
        index = 0
        for symbol in code:
            index = index * self.symbols + symbol
        return 1 << index

    def members(self, codes: CodeSet) -> Iterator[Code]:
        """The codes of a set, ascending."""
        bits = f"{codes:b}"[::-1]
        index = bits.find("1")
        while index >= 0:
            yield self._code(index)
            index = bits.find("1", index + 1)

    def nth(self, codes: CodeSet, n: int) -> Code:
        """The member that `members` would give after n others."""
        return next(self._ranked(codes, [n]))

    def first(self, codes: CodeSet) -> Code:
        """The lowest member."""
        return self.last(codes & -codes)

    def page(self, codes: CodeSet, ranks: range) -> Iterator[Code]:
        """The members that `members` would give at these places."""
        return self._ranked(codes, list(ranks))

    def last(self, codes: CodeSet) -> Code:
        """The highest member."""
        return self._code(codes.bit_length() - 1)

    def spread(self, codes: CodeSet, most: int) -> list[Code]:
        return list(self.sample(codes, most))

    def sampling(self, codes: CodeSet, most: int) -> Job[list[Code]]:
        """`spread`, as a job."""
        sample = []
        for code in self.sample(codes, most):
            sample.append(code)
            if len(sample) % 50 == 0:
                yield
        return sample

    def sample(self, codes: CodeSet, most: int) -> Iterator[Code]:
        """Up to `most` members, from all over the set. The same set always gives the same ones."""
        size = codes.bit_count()
        taken = min(size, most)
        # One from each stretch, but not the same place in each: those codes would all end alike.
        stretches = (range(i * size // taken, (i + 1) * size // taken) for i in range(taken))
        ranks = [span[int(i * GOLDEN % 1 * len(span))] for i, span in enumerate(stretches, 1)]
        return self._ranked(codes, ranks)

    def _ranked(self, codes: CodeSet, ranks: list[int]) -> Iterator[Code]:
        """The members at these ascending ranks, found together by halving the set."""
        # Each piece comes with its first bit's index, and the count of the members before it.
        pieces = [(codes, 0, 0, ranks)] if ranks else []
        while pieces:
            piece, index, before, ranks = pieces.pop()
            while piece > 1:
                half = piece.bit_length() // 2
                low = piece & (1 << half) - 1
                middle = before + low.bit_count()
                if ranks[-1] < middle:
                    piece = low
                elif ranks[0] >= middle:
                    piece, index, before = piece >> half, index + half, middle
                else:
                    cut = bisect_left(ranks, middle)
                    pieces.append((piece >> half, index + half, middle, ranks[cut:]))
                    piece, ranks = low, ranks[:cut]
            yield self._code(index)

    def _code(self, index: int) -> Code:
        symbols = []
        for _ in range(self.slots):
            index, symbol = divmod(index, self.symbols)
            symbols.append(symbol)
        return tuple(reversed(symbols))


@lru_cache(maxsize=40)
def _remembered(space: Space, clues: tuple[Clue, ...]) -> CodeSet:
    """On a million codes, each clue takes milliseconds."""
    return space.narrow(_remembered(space, clues[:-1]), clues[-1]) if clues else space.everything


_space = cache(Space)


def space_of(difficulty: Difficulty) -> Space:
    return _space(difficulty.slots, difficulty.symbols, difficulty.repeats)
