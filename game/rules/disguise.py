"""The same position with its symbols renamed and its slots reordered. No score changes."""

from typing import NamedTuple

from game.rules.codes import Code
from game.rules.difficulty import Difficulty
from game.rules.puzzle import Puzzle
from game.rules.seeds import Dice


class Disguise(NamedTuple):
    symbols: list[int]  # the new name of each
    slots: list[int]  # for each, the one that it was

    @classmethod
    def drawn(cls, board: Difficulty, dice: Dice) -> "Disguise":
        return cls(dice.shuffled(range(board.symbols)), dice.shuffled(range(board.slots)))

    @classmethod
    def none(cls, board: Difficulty) -> "Disguise":
        return cls([*range(board.symbols)], [*range(board.slots)])

    def on(self, code: Code) -> Code:
        """
        >>> Disguise([2, 0, 1], [1, 2, 0]).on((0, 0, 1))
        (2, 0, 2)
        """
        return tuple(self.symbols[code[slot]] for slot in self.slots)

    def off(self, code: Code) -> Code:
        return tuple(self.symbols.index(code[self.slots.index(slot)]) for slot in range(len(code)))

    def over(self, puzzle: Puzzle) -> Puzzle:
        return Puzzle(puzzle.board, tuple((self.on(guess), got) for guess, got in puzzle.clues))
