"""A puzzle is its rows. It is written out in full wherever it is kept, so it outlives its maker."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from game.rules.codes import Clue, spell
from game.rules.difficulty import Difficulty, board_of
from game.rules.refusals import Refused
from game.rules.tokens import sealed, unsealed

LINK_VERSION = 1
MOST_CLUES = 20
SHAPE = "[3-6][2-9a][rn]"  # slots, symbols in hex, r(epeats) or n(one)
# Then each row: its guess, its Exact and its Color.
TEXT = re.compile(rf"{SHAPE}(-[0-9]{{5,8}}){{1,{MOST_CLUES}}}")


def shape_text(board: Difficulty) -> str:
    return f"{board.slots}{board.symbols:x}{'r' if board.repeats else 'n'}"


def read_rows(shape: str, rows: Iterable[str]) -> tuple[Difficulty, tuple[Clue, ...]]:
    numbers = (tuple(map(int, row)) for row in rows)
    board = board_of(int(shape[0]), int(shape[1], 16), shape[2] == "r")
    return board, tuple((row[:-2], (row[-2], row[-1])) for row in numbers)


@dataclass(frozen=True)
class Puzzle:
    """Scored rows on a board. How many codes fit them is for the solver to say."""

    board: Difficulty
    clues: tuple[Clue, ...]

    def __post_init__(self) -> None:
        for guess, (exact, color) in self.clues:
            self.board.check(guess)
            if exact + color > self.board.slots:
                raise ValueError("more markers than slots")

    @classmethod
    def on(cls, board: Difficulty, clues: tuple[Clue, ...]) -> "Puzzle":
        """An allowance of guesses is no part of a puzzle, so boards of one shape are one board."""
        return cls(board_of(board.slots, board.symbols, board.repeats), clues)

    @property
    def text(self) -> str:
        """
        >>> Puzzle(board_of(4, 6, True), (((0, 0, 1, 1), (1, 0)), ((2, 3, 4, 5), (0, 3)))).text
        '46r-001110-234503'
        """
        return "-".join(
            [shape_text(self.board), *(spell(guess + got) for guess, got in self.clues)]
        )

    @classmethod
    def parse(cls, text: str) -> "Puzzle":
        """Raises ValueError."""
        if not TEXT.fullmatch(text):
            raise ValueError("not a puzzle")
        shape, *rows = text.split("-")
        return cls(*read_rows(shape, rows))

    @property
    def token(self) -> str:
        return sealed(LINK_VERSION, self.text)

    @classmethod
    def read(cls, token: str) -> "Puzzle":
        """Raises Refused, with the reason."""
        text = unsealed(LINK_VERSION, token)
        try:
            return cls.parse(text)
        except ValueError:
            raise Refused(code="link_damaged") from None
