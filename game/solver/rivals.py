"""A simulated player's move. It is given only what a person in its seat would know.

Each strength draws at random from a shortlist. The stronger ones shorten theirs by reading the
other seats' guesses.
"""

from collections.abc import Iterator, Sequence
from random import Random

from game.jobs import Job
from game.rules import Code
from game.rules.feedback import Feedback, Level
from game.rules.match import Seat
from game.rules.rivals import Strength
from game.solver.sets.digits import DigitSpace, digit_space
from game.solver.sets.space import CodeSet, tally

# A row of the round: anyone's digits, with tiles where the row is the player's own.
SeatedRow = tuple[Seat, Code, Feedback | None]

NOVICE_ROWS = 2
# How often a Master expects a guess to be a bluff or a slip.
DOUBT = 0.2
# The explanations that a Master holds in mind at once.
THEORIES = 12


def random_code(digits: int, rng: Random) -> Code:
    return tuple(rng.sample(range(10), digits))


def draw(digits: int, codes: CodeSet, rng: Random) -> Code:
    return digit_space(digits).nth(codes, rng.randrange(codes.bit_count()))


def shortlist(
    strength: Strength, digits: int, level: Level, rows: Sequence[SeatedRow]
) -> Job[CodeSet]:
    """The codes that a player of this strength would choose among."""
    space = digit_space(digits)
    codes = space.everything
    for _, guess, _ in rows:
        codes ^= codes & space.only(guess)
    own = [(guess, told) for _, guess, told in rows if told]
    for guess, told in own[-NOVICE_ROWS:] if strength == "novice" else own:
        yield
        codes = space.tiled(codes, level, guess, told)
    if not codes:
        raise ValueError("no code fits these rows")
    if strength == "sharp":
        return _with_kept_digits(space, codes, rows)
    if strength == "master":
        return (yield from _best_explaining(space, codes, level, rows))
    return codes


def _others(rows: Sequence[SeatedRow]) -> Iterator[list[Code]]:
    """The guesses of each other seat."""
    for other in sorted({seat for seat, _, told in rows if not told}):
        yield [guess for seat, guess, _ in rows if seat == other]


def _with_kept_digits(space: DigitSpace, codes: CodeSet, rows: Sequence[SeatedRow]) -> CodeSet:
    """The codes with most of the digits that opponents kept from one guess to their latest."""
    kept = [
        space.anywhere[digit]
        for guesses in _others(rows)
        for before in guesses[-2:-1]
        for digit in guesses[-1]
        if digit in before
    ]
    return next(part for part in reversed(tally(codes, kept)) if part)


def _best_explaining(
    space: DigitSpace, codes: CodeSet, level: Level, rows: Sequence[SeatedRow]
) -> Job[CodeSet]:
    """The likeliest codes, if others mostly play a code that fits their tiles, and else any."""
    theories, everything = [(1.0, codes)], space.everything.bit_count()
    for guesses in _others(rows):
        for n in range(1, len(guesses)):
            honest = yield from space.given_away(level, guesses[:n], guesses[n])
            # How much likelier the guess is under those codes than under the rest.
            odds = 1 + (1 - DOUBT) / DOUBT * everything / honest.bit_count()
            split = [(weight * odds, part & honest) for weight, part in theories]
            split += [(weight, part ^ part & honest) for weight, part in theories]
            theories = sorted((t for t in split if t[1]), key=lambda t: -t[0])[:THEORIES]
    return theories[0][1]
