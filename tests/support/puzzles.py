"""Puzzles on a page, and a long history of them."""

from game.rules.puzzle import Puzzle
from game.saves.puzzles import SHEET_SIZE, SHEETS, Sheet
from game.solver import hint
from game.ui.board.symbols import numbers


def code_of(text):
    """The numbers to press."""
    puzzle = Puzzle.parse(text)
    return numbers(hint(puzzle.board, puzzle.clues))


def sheets(results, *, since=1_700_000_000):
    """Stored texts for so many results of the largest puzzles, two in three of them solved."""
    entries = [
        (at, "58r" + f"-{at % 10**7:07}" * 6, 1500, at % 3 > 0, "bcdfhj")
        for at in range(since, since + 2 * results, 2)
    ]
    return {
        (SHEETS / (n // SHEET_SIZE)).key: SHEETS.format.dumps(
            Sheet(tuple(entries[n : n + SHEET_SIZE]))
        )
        for n in range(0, results, SHEET_SIZE)
    }
