"""Knuth's minimax: guess the code, possible or not, whose worst answer leaves the fewest."""

from collections.abc import Sequence

from game.jobs import Job
from game.rules import Clue, Code, Difficulty
from game.solver.sets.scorer import Scorer
from game.solver.sets.space import space_of


def minimax(difficulty: Difficulty, clues: Sequence[Clue]) -> Job[Code]:
    """Ties go to a code that could be the secret, then to the lowest. ValueError if none fits."""
    space = space_of(difficulty)
    codes = list(space.members(space.fitting(clues)))
    if not codes:
        raise ValueError("no code fits these clues")
    scorer, possible = Scorer(codes, difficulty.symbols), set(codes)
    options = []
    for guess in difficulty.codes() if len(codes) > 2 else codes:
        options.append((max(scorer.sizes(guess)), guess not in possible, guess))
        yield
    return min(options)[-1]
