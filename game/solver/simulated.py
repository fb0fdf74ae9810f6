"""A simulated player's move. It is given only what a person in its seat would know."""

from collections.abc import Iterable
from random import Random

from game.rules import Code
from game.rules.feedback import Feedback, Level
from game.rules.match import SHAPES
from game.solver.space import CodeSet, Space, space_of

# A row of the round: anyone's digits, with tiles where the row is the player's own.
Seen = tuple[Code, Feedback | None]


def random_code(digits: int, rng: Random) -> Code:
    return tuple(rng.sample(range(10), digits))


def simulated_guess(digits: int, level: Level, rows: Iterable[Seen], rng: Random) -> Code:
    """Any code that fits the player's own tiles and that nobody has tried, each equally likely."""
    space = space_of(SHAPES[digits])
    codes = space.everything
    for guess, told in rows:
        codes ^= codes & space.only(guess)
        if told:
            codes = _fitting(space, codes, level, guess, told)
    return space.nth(codes, rng.randrange(codes.bit_count()))


def _fitting(space: Space, codes: CodeSet, level: Level, guess: Code, told: Feedback) -> CodeSet:
    for slot, (digit, tile) in enumerate(zip(guess, told.tiles, strict=True)):
        anywhere, here = space.at_least[digit][1], space.at[slot][digit]
        if tile == "correct":
            codes &= here
        elif tile == "wrong":
            codes ^= codes & anywhere
        else:
            codes &= anywhere ^ here if level == "standard" else anywhere
    return codes if told.exact is None else space.by_exact(codes, guess)[told.exact]
