"""Scores a guess against a list of codes all at once, one byte per code.

A `Space` spends a bit on every code of the game, fitting or not. A search asks thousands of
questions about the few that are left, so it copies those into a `Scorer`. There each code has a
one-byte lane in a big int, and adding a handful of such ints scores them all.
"""

from collections.abc import Sequence
from itertools import chain

from game.rules import Code, Score
from game.rules.difficulty import SLOTS, SYMBOLS

# A lane holds `exact * PER_EXACT + common`, which is different for every score.
PER_EXACT = SLOTS[-1] + 1

_IS = [bytes(value == symbol for value in range(SYMBOLS[-1])) for symbol in range(SYMBOLS[-1])]
_AT_MOST = [bytes(min(value, most) for value in range(PER_EXACT)) for most in range(PER_EXACT)]


def score_of(mark: int) -> Score:
    exact, common = divmod(mark, PER_EXACT)
    return exact, common - exact


def _lanes(values: bytes, mapping: bytes) -> int:
    return int.from_bytes(values.translate(mapping.ljust(256)))


class Scorer:
    def __init__(self, codes: Sequence[Code], symbols: int) -> None:
        self._size, slots = len(codes), len(codes[0])
        flat = bytes(chain.from_iterable(codes))
        at = [[_lanes(flat[i::slots], _IS[s]) for s in range(symbols)] for i in range(slots)]
        copies = [sum(lanes).to_bytes(self._size) for lanes in zip(*at, strict=True)]
        self._exact = [[lanes * PER_EXACT for lanes in slot] for slot in at]
        self._common = [[_lanes(held, most) for most in _AT_MOST[: slots + 1]] for held in copies]
        self._marks = [
            exact * PER_EXACT + common
            for exact in range(slots + 1)
            for common in range(exact, slots + 1)
        ]

    def marks(self, guess: Code) -> bytes:
        """A byte for each code. Two are equal where the codes give `guess` the same score."""
        lanes = sum(map(list.__getitem__, self._exact, guess))
        for symbol in set(guess):
            lanes += self._common[symbol][guess.count(symbol)]
        return lanes.to_bytes(self._size)

    def sizes(self, guess: Code) -> list[int]:
        """How many codes give `guess` each score, zeros included. The last is the win."""
        return list(map(self.marks(guess).count, self._marks))
