"""A simulated player's work on its next guess, which can be done a little at a time."""

from random import Random

from game.host.match.sight import TableState, seen_rows
from game.rules import Code
from game.rules.rivals import strength_of
from game.solver.rivals import draw, shortlist


class Thought:
    """It uses no dice until it is asked for the guess, so when it is done changes nothing."""

    def __init__(self, state: TableState) -> None:
        seat, terms = state.match.mover, state.terms
        rows = [(row.seat, row.digits, row.feedback) for row in seen_rows(state, seat)]
        self._job = shortlist(
            strength_of(state.players[seat].name), terms.digits, terms.level, rows
        )
        self._digits, self._codes = terms.digits, 0

    @property
    def done(self) -> bool:
        return bool(self._codes)

    def step(self) -> None:
        try:
            next(self._job)
        except StopIteration as end:
            self._codes = end.value

    def guess(self, rng: Random) -> Code:
        while not self.done:
            self.step()
        return draw(self._digits, self._codes, rng)
