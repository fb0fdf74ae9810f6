"""The shape of a game: its slots, its symbols and its allowance of guesses."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations, product
from math import perm

from game.rules.codes import Code
from game.rules.refusals import Refused

SLOTS = range(3, 7)
SYMBOLS = range(2, 11)
GUESSES = range(4, 21)


@dataclass(frozen=True)
class Difficulty:
    slots: int
    symbols: int
    repeats: bool
    guesses: int

    def __post_init__(self) -> None:
        for name, allowed in ("slots", SLOTS), ("symbols", SYMBOLS), ("guesses", GUESSES):
            if getattr(self, name) not in allowed:
                raise ValueError(f"a game has {allowed[0]} to {allowed[-1]} {name}")
        if not self.repeats and self.symbols < self.slots:
            raise ValueError("without repeats, a game needs a symbol for every slot")

    @property
    def name(self) -> str:
        """Its key in `DIFFICULTIES`, or "custom"."""
        return next((name for name, known in DIFFICULTIES.items() if known == self), "custom")

    @property
    def size(self) -> int:
        """How many codes there are."""
        return int(self.symbols**self.slots) if self.repeats else perm(self.symbols, self.slots)

    def codes(self) -> Iterator[Code]:
        """Every code, in ascending order."""
        symbols = range(self.symbols)
        return (
            product(symbols, repeat=self.slots)
            if self.repeats
            else permutations(symbols, self.slots)
        )

    def check(self, code: Code) -> None:
        """Raises Refused unless `code` is one of this difficulty's codes."""
        if len(code) != self.slots:
            raise Refused(code="wrong_length", slots=self.slots)
        if not all(0 <= symbol < self.symbols for symbol in code):
            raise Refused(code="no_such_symbol", symbols=self.symbols)
        if not self.repeats and len(set(code)) < len(code):
            raise Refused(code="no_repeats")


DIFFICULTIES = {
    "easy": Difficulty(slots=4, symbols=5, repeats=False, guesses=10),
    "standard": Difficulty(slots=4, symbols=6, repeats=True, guesses=10),
    "hard": Difficulty(slots=5, symbols=7, repeats=True, guesses=10),
    "expert": Difficulty(slots=5, symbols=8, repeats=True, guesses=8),
}


def board_of(slots: int, symbols: int, repeats: bool) -> Difficulty:
    """Where the allowance of guesses plays no part, boards of one shape are one board.

    One with the shape of a difficulty is that difficulty, and so gets its book.
    """
    shape = slots, symbols, repeats
    named = (b for b in DIFFICULTIES.values() if (b.slots, b.symbols, b.repeats) == shape)
    return next(named, None) or Difficulty(*shape, GUESSES[-1])
