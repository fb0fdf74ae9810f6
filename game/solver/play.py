"""Playing a guess in a Solo game, including one whose code dodges."""

from dataclasses import replace

from game.rules import Code
from game.rules.solo import Game, Moment
from game.solver.space import space_of


def play(game: Game, guess: Code, when: Moment) -> Game:
    if game.evasive:
        game.check(guess)
        game = replace(game, secret=_evading(game, guess))
    return game.guessed(guess, when)


def _evading(game: Game, guess: Code) -> Code:
    """A code whose answer leaves the most; on a tie, the fewest Exact, then the fewest Color."""
    space = space_of(game.difficulty)
    parts = space.partition(space.fitting(game.clues), guess)
    answer = min(parts, key=lambda answer: (-parts[answer].bit_count(), answer))
    return space.spread(parts[answer], 1)[0]
