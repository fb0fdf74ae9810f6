"""What `game.solver` gives programmers: the jobs of the page, run to their end."""

from collections.abc import Sequence
from random import Random

from game.jobs import finish
from game.rules import Clue, Code, Difficulty, Tile
from game.rules.feedback import LEVELS, Feedback, Level
from game.rules.match import SHAPES
from game.rules.rivals import STRENGTHS, Strength
from game.solver.grading.values import needed
from game.solver.hints.advice import hint as hint
from game.solver.puzzles.maker import make
from game.solver.reasoner import Step, deduction
from game.solver.rivals import draw, shortlist
from game.solver.sets.lens import candidates as candidates
from game.solver.sets.lens import count as count
from game.solver.sets.lens import split as split
from game.solver.strategies.evaluation import evaluate as evaluate
from game.solver.strategies.named import STRATEGIES as STRATEGIES
from game.solver.wording.plain import plain_steps


def deduce(difficulty: Difficulty, clues: Sequence[Clue]) -> list[Step]:
    """The reasoner's steps, until nothing more follows. Raises ValueError if no code fits."""

    return finish(deduction(difficulty, clues))


def explain(difficulty: Difficulty, clues: Sequence[Clue]) -> list[str]:
    """Each step of `deduce` in words, with a symbol as [0]. Raises ValueError if no code fits."""
    return plain_steps(difficulty, clues, "[{}]".format)


def puzzle(difficulty: Difficulty, tier: int, seed: str) -> list[Clue]:
    """Rows that one code fits, with none to spare. ValueError if the board has no such tier."""

    return list(finish(make(difficulty, tier, seed)).puzzle.clues)


def guesses_needed(difficulty: Difficulty, clues: Sequence[Clue], guess: Code) -> float:
    """The guesses that playing `guess` needs on average, itself included, with best play after it.

    Any code may be played, and there is no limit on guesses. The figure is exact with up to 12
    codes left, and estimated above that. Raises ValueError if no code fits the clues.

    >>> from game.rules import DIFFICULTIES
    >>> clues = [((5, 3, 3, 5), (2, 0)), ((2, 3, 0, 5), (2, 0))]
    >>> guesses_needed(DIFFICULTIES["standard"], clues, (1, 3, 5, 4))
    2.25
    """

    return finish(needed(difficulty, clues, tuple(guess)))


def rival_guess(
    strength: Strength,
    rows: Sequence[tuple[int, Code, Sequence[Tile] | None, int | None]],
    you: int,
    seats: int,
    digits: int,
    level: Level,
    dice: Random,
) -> Code:
    """A simulated player's next guess. Each row of the round is (seat, digits, tiles, exact).

    Only the tiles of seat `you` are read. Raises ValueError if no code fits them.
    """

    if strength not in STRENGTHS or level not in LEVELS or digits not in SHAPES:
        raise ValueError("no such strength, level or number of digits")
    if not {you, *(row[0] for row in rows)} <= {*range(seats)}:
        raise ValueError("a seat is not at the table")
    seen = []
    for seat, guess, tiles, exact in rows:
        SHAPES[digits].check(tuple(guess))
        told = Feedback(tuple(tiles), exact) if tiles and seat == you else None
        seen.append((seat, tuple(guess), told))
    return draw(digits, finish(shortlist(strength, digits, level, seen)), dice)
