"""Playing a guess in a Solo game, including one whose code dodges."""

from collections.abc import Mapping
from dataclasses import replace

from game.rules import Code, Score
from game.rules.solo import Game, Moment
from game.solver.sets.space import space_of


def play(game: Game, guess: Code, when: Moment) -> Game:
    if game.evasive:
        game.check(guess)
        game = replace(game, secret=_evading(game, guess))
    return game.guessed(guess, when)


def evasive_answer(sizes: Mapping[Score, int]) -> Score:
    """The answer that leaves the most; on a tie, the fewest Exact, then the fewest Color."""
    return min(sizes, key=lambda answer: (-sizes[answer], answer))


def _evading(game: Game, guess: Code) -> Code:
    """A code that gives `guess` the evasive answer."""
    space = space_of(game.difficulty)
    parts = space.partition(space.fitting(game.clues), guess)
    answer = evasive_answer({answer: part.bit_count() for answer, part in parts.items()})
    return space.spread(parts[answer], 1)[0]
