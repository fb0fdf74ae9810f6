"""Rows to play, and to reason about."""

from itertools import permutations

from game.rules import score
from game.saves.puzzles import RATED
from game.solver import count
from game.solver.sets.space import space_of
from game.ui.board.symbols import numbers
from tests.solver.games import code


def rows(*shown):
    """`rows("1122 10")` is 1122 with one Exact and no Color."""
    return [(code(guess), (int(got[0]), int(got[1]))) for guess, got in map(str.split, shown)]


def random_code(board, dice):
    space = space_of(board)
    return space.nth(space.everything, dice.randrange(board.size))


def one_code_left(board, dice):
    """A secret, and random rows that only it fits, with none to spare."""
    secret, clues = random_code(board, dice), []
    while count(board, clues) > 1:
        if (guess := random_code(board, dice)) != secret:
            clues.append((guess, score(secret, guess)))
    for clue in list(clues):
        others = [other for other in clues if other is not clue]
        if count(board, others) == 1:
            clues = others
    return secret, clues


def fresh_miss(secret, sent):
    """A row, as the numbers to press, that is not the secret and has not been sent."""
    orders = map("".join, permutations("12345678"[: len(secret)]))
    return next(row for row in orders if row != secret and row not in sent)


def notes_left(tab):
    """For each slot, the numbers that the notes on screen leave."""
    names = [cell.all("b")[0].text for cell in tab.controls("Left for slot")]
    return ["".join(filter(str.isdecimal, name.partition(":")[2])) for name in names]


def puzzles_code(stored):
    """The rated puzzle's answer, as the numbers to press. `stored` reads a save."""
    puzzle = RATED.format.loads(stored(RATED.key)).puzzle
    space = space_of(puzzle.board)
    return numbers(space.last(space.fitting(puzzle.clues)))
