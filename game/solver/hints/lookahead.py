"""Plays out the rest of the game over a few codes, to find the guess that solves them soonest.

The cost of a set of codes is the guesses that it takes to solve each of them once. Only codes that
could be the secret are guessed. Up to `SOLVED` codes the search is complete; above that it tries
the few guesses with the best forecast.

A group of codes is a `bytes` of their numbers, so `group.translate(marks)` scores all of it.
"""

from collections.abc import Sequence

from game.jobs import Job
from game.rules import Code
from game.solver.hints.estimate import forecast_after
from game.solver.sets.scorer import Scorer

MOST_CODES = 256
SOLVED = 16

# The cost of a code that is not found within the allowance: more than any saving of guesses.
LOST = 100_000

# Above this size, two guesses whose parts are all the same size are taken for mirror images.
MIRRORED = 40

Numbers = bytes


class Lookahead:
    """`left` is the guesses still allowed, this one included. At 0 or less there is no limit."""

    def __init__(self, codes: Sequence[Code], symbols: int, width: int) -> None:
        scorer = Scorer(codes, symbols)
        self.codes, self.width = codes, width
        self.everything: Numbers = bytes(range(len(codes)))
        self.work = 0  # guesses scored against a group
        self._marks = [scorer.marks(code).ljust(MOST_CODES) for code in codes]
        self._known: dict[tuple[Numbers, int], tuple[int, int]] = {}

    def choose(self, left: int, budget: int) -> Job[Code]:
        """The best of the guesses that `budget` is enough to play out, likeliest first."""
        best: tuple[int, int] | None = None
        for guess in self._by_forecast(self.everything):
            cost = 0
            for part in self.parts(self.everything, guess):
                cost += self.best(part, left - 1)[0]
                yield
            if best is None or cost < best[0]:
                best = cost, guess
            if self.work > budget and len(self.codes) > SOLVED:
                break
        assert best is not None
        return self.codes[best[1]]

    def best(self, group: Numbers, left: int) -> tuple[int, int]:
        """The lowest cost found for a group, and the number of the guess that gets it."""
        if len(group) <= 2:
            cost, guess = 2 * len(group) - 1, group[0]
        elif known := self._known.get((group, left)):
            cost, guess = known
        else:
            cost, guess = self._known[group, left] = self._search(group, left)
        return (cost + LOST * (len(group) - 1) if left == 1 else cost), guess

    def parts(self, group: Numbers, guess: int) -> list[Numbers]:
        """What `guess` can leave of a group, when it does not win."""
        parts: dict[int, bytearray] = {}
        marks = self._marks[guess]
        for code in group:
            if marks[code] in parts:
                parts[marks[code]].append(code)
            elif code != guess:
                parts[marks[code]] = bytearray((code,))
        return list(map(bytes, parts.values()))

    def _search(self, group: Numbers, left: int) -> tuple[int, int]:
        size = len(group)
        self.work += size
        answers = {}
        for guess in group:
            answers[guess] = len(set(group.translate(self._marks[guess])))
            if answers[guess] == size:
                return 2 * size - 1, guess
        if size <= SOLVED:
            guesses = sorted(group, key=answers.__getitem__, reverse=True)
        else:
            guesses = self._by_forecast(group)[: self.width]

        best = LOST * (size + 1), group[0]
        for guess in guesses:
            # At the very best, each part falls to one more guess and then to a last one.
            cost = 3 * size - 1 - answers[guess]
            if cost >= best[0]:
                continue
            self.work += size
            for part in self.parts(group, guess):
                if len(part) > 2 or left == 2:
                    cost += self.best(part, left - 1)[0] - (2 * len(part) - 1)
                    if cost >= best[0]:
                        break
            else:
                best = cost, guess
        return best

    def _by_forecast(self, group: Numbers) -> list[int]:
        self.work += 4 * len(group)
        forecasts: dict[object, tuple[int, int]] = {}
        for guess in group:
            marks = group.translate(self._marks[guess])
            sizes = tuple(map(marks.count, sorted(set(marks))))
            likeness = sizes if len(group) > MIRRORED else guess
            if likeness not in forecasts:
                forecasts[likeness] = forecast_after(sizes), guess
        return [guess for _, guess in sorted(forecasts.values())]
