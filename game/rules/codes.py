"""Codes, and the one function that scores a guess."""

from collections.abc import Sequence

Code = tuple[int, ...]
Score = tuple[int, int]  # (exact, color)
Clue = tuple[Code, Score]  # a guess, and what it scored


def score(secret: Code, guess: Code) -> Score:
    """How many symbols are in place, and how many more the two have in common.

    >>> score((0, 1, 2, 3), (0, 0, 1, 1))
    (1, 1)
    """
    exact = sum(a == b for a, b in zip(secret, guess, strict=True))
    common = sum(min(secret.count(symbol), guess.count(symbol)) for symbol in set(guess))
    return exact, common - exact


def earning_slots(secret: Code, guess: Code) -> tuple[int, ...]:
    """The slots of a guess that earn a marker: the Exact ones, then the others from the left."""
    exact_first = sorted(range(len(guess)), key=lambda slot: secret[slot] != guess[slot])
    unmatched, earning = list(secret), []
    for slot in exact_first:
        if guess[slot] in unmatched:
            unmatched.remove(guess[slot])
            earning.append(slot)
    return tuple(earning)


def first_contradicted(code: Code, clues: Sequence[Clue]) -> int | None:
    """The index of the first clue that rules `code` out, or None if it could be the secret."""
    return next((i for i, (guess, got) in enumerate(clues) if score(code, guess) != got), None)


def digit_of(symbol: int, lowest: int | None) -> int:
    """The number on a symbol, among digits from `lowest`. Shapes count from 1, and a tenth is 0."""
    return (symbol + (1 if lowest is None else lowest)) % 10


def spell(numbers: Sequence[int]) -> str:
    """As saves, links and the book write a code or a score: a digit for each, from 0."""
    return "".join(map(str, numbers))
