"""A guess, and how many of the codes that fit would give it each answer."""

from dataclasses import dataclass, field

from game.rules import Code, Score


@dataclass(frozen=True)
class Split:
    guess: Code
    sizes: dict[Score, int] = field(hash=False)

    @property
    def codes(self) -> int:
        return sum(self.sizes.values())

    @property
    def largest(self) -> int:
        return max(self.sizes.values())

    @property
    def could_win(self) -> bool:
        return (len(self.guess), 0) in self.sizes
