"""The result on each tile of a match guess."""

from typing import Literal

from game.rules.codes import Code

Tile = Literal["correct", "present", "wrong"]


def tiles(secret: Code, guess: Code) -> tuple[Tile, ...]:
    """Standard tiles. Neither code repeats a digit, so no copy needs counting.

    >>> tiles((0, 4, 7, 3), (0, 7, 1, 2))
    ('correct', 'present', 'wrong', 'wrong')
    """
    return tuple(
        "correct" if digit == hidden else "present" if digit in secret else "wrong"
        for hidden, digit in zip(secret, guess, strict=True)
    )
