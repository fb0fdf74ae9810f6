"""The row being typed, on any board."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.rules.codes import Code
from game.rules.difficulty import Difficulty
from game.rules.refusals import Refused


@dataclass(frozen=True)
class Draft:
    """`cursor` is the slot that the next symbol fills; past the last slot, there is none.

    A `held` slot carries its symbol into the next row.
    """

    slots: tuple[int | None, ...]
    cursor: int = 0
    held: frozenset[int] = frozenset()

    def __post_init__(self) -> None:
        filled = {i for i, symbol in enumerate(self.slots) if symbol is not None}
        if not 0 <= self.cursor <= len(self.slots) or not self.held <= filled:
            raise ValueError("the cursor or a hold is off the row")

    @classmethod
    def empty(cls, length: int) -> "Draft":
        return cls((None,) * length)

    @property
    def symbols(self) -> Code:
        """What is filled so far."""
        return tuple(symbol for symbol in self.slots if symbol is not None)

    @property
    def full(self) -> bool:
        return None not in self.slots

    def code(self) -> Code:
        if not self.full:
            raise Refused(code="row_not_full", slots=len(self.slots))
        return self.symbols

    def new_code(self, sent: Iterable[tuple[int, Code]]) -> Code:
        """`sent` is the player's own rows, each with its index on the board.

        Only the input minds a repeat. A game that holds one still opens.
        """
        code = self.code()
        for row, guess in sent:
            if guess == code:
                raise Refused(code="sent_before", row=row + 1)
        return code

    def check(self, difficulty: Difficulty) -> None:
        """Raises ValueError unless this could have been typed on such a board."""
        typed = self.symbols
        if len(self.slots) != difficulty.slots:
            raise ValueError("the row has the wrong length")
        if not {*typed} <= {*range(difficulty.symbols)}:
            raise ValueError("no such symbol")
        if not difficulty.repeats and len(set(typed)) < len(typed):
            raise ValueError("a repeat in the row")

    def put(self, symbol: int, *, repeats: bool) -> "Draft":
        """Fills the slot under the cursor, which moves on to the next gap."""
        at = self.cursor
        if at == len(self.slots):
            raise Refused(code="row_full")
        if not repeats and symbol in self.slots and self.slots[at] != symbol:
            raise Refused(code="already_in_row")
        return self._with(at, symbol)._at_gap(after=at)

    def erased(self) -> "Draft":
        """Backspace: empties the picked slot, else the nearest filled one before the cursor."""
        length = len(self.slots)
        order = [*range(min(self.cursor, length - 1), -1, -1), *range(length - 1, self.cursor, -1)]
        for at in order:
            if self.slots[at] is not None and (at == self.cursor or at not in self.held):
                return replace(self._with(at, None), cursor=at)
        return self

    def cleared(self) -> "Draft":
        return Draft.empty(len(self.slots))

    def carried(self) -> "Draft":
        """The start of the next row: only what is held."""
        kept = tuple(s if i in self.held else None for i, s in enumerate(self.slots))
        return Draft(kept, held=self.held)._at_gap(after=-1)

    def filled_with(self, code: Code) -> "Draft":
        """A whole code in the row. A hold survives where its symbol does."""
        return Draft(code, len(code), frozenset(i for i in self.held if self.slots[i] == code[i]))

    def picked(self, slot: int) -> "Draft":
        return replace(self, cursor=max(0, min(slot, len(self.slots) - 1)))

    def with_hold_toggled(self, slot: int) -> "Draft":
        if self.slots[slot] is None:
            raise Refused(code="nothing_to_hold")
        return replace(self, held=self.held ^ {slot})._at_gap(after=slot)

    def _with(self, at: int, symbol: int | None) -> "Draft":
        slots = (*self.slots[:at], symbol, *self.slots[at + 1 :])
        return Draft(slots, self.cursor, self.held - {at} if symbol is None else self.held)

    def _at_gap(self, after: int) -> "Draft":
        length = len(self.slots)
        onward = [*range(after + 1, length), *range(after + 1)]
        return replace(self, cursor=next((i for i in onward if self.slots[i] is None), length))
