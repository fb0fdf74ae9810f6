"""Today's puzzle. Its rows are data, so no change to the maker or the reasoner moves a date.

When the list runs out it starts again, with the symbols renamed and the slots and rows reordered.
"""

from datetime import date
from pkgutil import get_data

from game.rules.disguise import Disguise
from game.rules.puzzle import Puzzle
from game.rules.seeds import Dice

FIRST_MONDAY = date(2026, 12, 21)
WEEK_TIERS = 1, 2, 3, 3, 4, 5, 5


def puzzle_on(day: date) -> Puzzle:
    texts = (get_data("game.solver", "generated/dated-puzzles.txt") or b"").decode().split()
    lap, line = divmod((day - FIRST_MONDAY).days, len(texts))
    puzzle = Puzzle.parse(texts[line])
    return _disguised(puzzle, Dice(day.isoformat())) if lap else puzzle


def _disguised(puzzle: Puzzle, dice: Dice) -> Puzzle:
    clues = Disguise.drawn(puzzle.board, dice).over(puzzle).clues
    return Puzzle(puzzle.board, tuple(dice.shuffled(clues)))
