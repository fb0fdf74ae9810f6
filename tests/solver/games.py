"""Random games of any shape that is small enough to check by brute force."""

from datetime import date
from random import Random

from hypothesis import strategies as st

from game.rules import Difficulty, score
from game.rules.solo import Game, Moment
from game.solver.evasion import play
from game.solver.sets.space import space_of

shapes = (
    st.tuples(st.integers(3, 6), st.integers(2, 10), st.booleans())
    .filter(lambda shape: shape[1] ** shape[0] <= 4096 and (shape[2] or shape[1] >= shape[0]))
    .map(lambda shape: Difficulty(*shape, guesses=10))
)


def codes_of(difficulty):
    return st.sampled_from(list(difficulty.codes()))


@st.composite
def games(draw, difficulties=shapes, rows=(0, 4)):
    """A difficulty, a secret and some rows played against it."""
    difficulty = draw(difficulties)
    secret = draw(codes_of(difficulty))
    guesses = draw(st.lists(codes_of(difficulty), min_size=rows[0], max_size=rows[1]))
    return difficulty, secret, played(secret, *guesses)


def played(secret, *guesses):
    return [(guess, score(secret, guess)) for guess in guesses]


def fitting(difficulty, clues):
    return [c for c in difficulty.codes() if all(score(c, g) == got for g, got in clues)]


def code(numbers):
    """A code as the screen writes it: `code("1123") == (0, 0, 1, 2)`."""
    return tuple((int(number) - 1) % 10 for number in numbers)


def random_game(difficulty, seed, *, evasive=False):
    """A finished game, by a player whose guesses fit the rows a little more often than not."""
    dice, space = Random(seed), space_of(difficulty)
    game = Game.new(difficulty, str(seed)).with_twists(strict=False, evasive=evasive)
    while not game.over:
        codes = space.fitting(game.clues if dice.random() < 0.6 else [])
        guess = space.nth(codes, dice.randrange(codes.bit_count()))
        game = play(game, guess, Moment(0, date(2027, 3, 10)))
    return game
