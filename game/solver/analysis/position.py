"""What is left in a position: the codes, each symbol's share of each slot, or the rows at fault."""

from dataclasses import dataclass

from game.jobs import Job
from game.rules import Code
from game.rules.cracking import Cracking
from game.solver.sets.space import CodeSet, Space, space_of


@dataclass(frozen=True, eq=False)
class CodesLeft:
    space: Space
    codes: CodeSet
    count: int
    shares: tuple[tuple[int, ...], ...]  # for each slot, how many of the codes have each symbol

    def page(self, first: int, size: int) -> tuple[Code, ...]:
        return tuple(self.space.page(self.codes, range(first, min(first + size, self.count))))


def codes_left(position: Cracking) -> Job[CodesLeft]:
    space = space_of(position.difficulty)
    yield
    codes, shares = (yield from space.narrowing(position.clues)), []
    for masks in space.at:
        shares.append(tuple((codes & mask).bit_count() for mask in masks))
        yield
    return CodesLeft(space, codes, codes.bit_count(), tuple(shares))


def suspects(position: Cracking) -> Job[tuple[int, ...]]:
    """The rows that could be the only wrong one: without it, some code fits."""
    space, rows = space_of(position.difficulty), []
    for row in range(len(position.clues)):
        if (yield from space.narrowing(position.without(row).clues)):
            rows.append(row)
    return tuple(rows)
