"""A position for the analysis board: its link, and the same rows on another board."""

import re
from dataclasses import replace

from game.rules.codes import Clue, Code, spell
from game.rules.cracking import Cracking
from game.rules.difficulty import SYMBOLS, Difficulty, board_of
from game.rules.draft import Draft
from game.rules.notes import Notes
from game.rules.puzzle import SHAPE, read_rows, shape_text
from game.rules.refusals import Refused
from game.rules.tokens import sealed, unsealed

ANALYSIS = "analysis"
LINK_VERSION = 1
# As a puzzle's, with s(hapes) or the lowest digit after the shape, and perhaps a last guess alone.
TEXT = re.compile(rf"{SHAPE}[s01](-[0-9]{{3,8}})*")


def analysis_route(
    board: Difficulty, clues: tuple[Clue, ...], guess: Code = (), lowest: int | None = None
) -> str:
    """The position after `clues`, with `guess` as the player's own.

    >>> analysis_route(board_of(4, 6, True), (((0, 0, 1, 1), (1, 0)),), (0, 2, 3, 3))
    'analysis/1-46rs-001110-0233-a9761'
    """
    rows = (spell(row) for row in (*(g + got for g, got in clues), guess) if row)
    text = "-".join([f"{shape_text(board)}{'s' if lowest is None else lowest}", *rows])
    return f"{ANALYSIS}/{sealed(LINK_VERSION, text)}"


def read_position(token: str) -> Cracking:
    """From the last part of such a route. Raises Refused, with the reason."""
    if not TEXT.fullmatch(text := unsealed(LINK_VERSION, token)):
        raise Refused(code="link_damaged")
    shape, *rows = text.split("-")
    guess = tuple(map(int, rows.pop())) if rows and len(rows[-1]) == int(shape[0]) else None
    try:
        return Cracking(
            *read_rows(shape, rows),
            draft=Draft(guess, len(guess)) if guess else None,
            lowest=None if shape[-1] == "s" else int(shape[-1]),
        )
    except ValueError:
        raise Refused(code="link_damaged") from None


def resized(position: Cracking, shape: Difficulty) -> Cracking | None:
    """The rows keep their numbers. None if they cannot be played on such a board.

    Digits start from 0 only where there are ten, a row has a 0, or the player chose that.
    """
    lowest, ten = position.lowest, SYMBOLS[-1]
    if lowest is not None and shape.symbols == ten:
        lowest = 0
    elif lowest == 0 and position.difficulty.symbols == ten:
        lowest = int(not any(0 in guess for guess, _ in position.clues))
    return _moved(position, board_of(shape.slots, shape.symbols, shape.repeats), lowest)


def redrawn(position: Cracking, lowest: int | None) -> Cracking:
    """The rows keep their numbers if the board still has them all, and else their order."""
    return _moved(position, position.difficulty, lowest) or replace(position, lowest=lowest)


def _moved(position: Cracking, board: Difficulty, lowest: int | None) -> Cracking | None:
    shift = position.digit(0) - Cracking(board, lowest=lowest).digit(0)
    clues = tuple((tuple((s + shift) % 10 for s in guess), got) for guess, got in position.clues)
    notes = Notes() if shift or board != position.difficulty else position.notes
    try:
        return Cracking(board, clues, notes=notes, lowest=lowest)
    except ValueError:
        return None
