"""The least total for a group of any size, proved by ruling out every other guess. It is slow."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, takewhile

from game.jobs import finish
from game.rules import Code, Difficulty
from game.rules.disguise import Disguise
from game.solver.grading.playout import Breadth, Playout
from game.solver.hints.estimate import forecast_after
from game.solver.sets.groups import EXACT, Group, parts


class Exact:
    def __init__(self, difficulty: Difficulty) -> None:
        self._difficulty = difficulty
        self._playout = Playout(difficulty, Breadth())
        self._floor = cache(self._first_floor)
        self._best: dict[Group, tuple[int, Code]] = {}
        self._at_least: dict[Group, int] = {}
        self._least: dict[Group, int] = {}

    def total(self, group: Group, guess: Code, limit: int = 10**9) -> int:
        """The least total after starting with `guess`, or at least `limit` if it is no lower."""
        left = sorted(parts(group, guess).values(), key=len, reverse=True)
        floors = [self._counted_floor(len(part)) for part in left]
        total = len(group) + sum(floors)
        for n, part in enumerate(left):
            if total >= limit:
                return total
            floor = self._at_least.get(part) or self._floor(part)
            total, floors[n] = total + floor - floors[n], floor
        for part, floor in zip(left, floors, strict=True):
            if total >= limit:
                break
            total += self.least(part, limit - total + floor) - floor
        return total

    def least(self, group: Group, limit: int) -> int:
        """The least total, or at least `limit` if it is no lower."""
        if len(group) <= EXACT:
            return self._reached(group)
        if group in self._least:
            return self._least[group]
        best, _ = self._search(group, min(limit, self._reached(group)))
        self._at_least[group] = best
        if best < limit:
            self._least[group] = best
        return best

    def best(self, group: Group) -> tuple[int, Code]:
        """The least total and its first guess, which on a tie is a code of the group."""
        if group not in self._best:
            self._best[group] = self._search(group, self._reached(group) + 1)
        return self._best[group]

    def _reached(self, group: Group) -> int:
        return finish(self._playout.best(group))[0]

    def _search(self, group: Group, limit: int) -> tuple[int, Code]:
        best, mirrors = (limit, group[0]), list(self._mirrors(group))
        ranked = finish(self._playout.probes.ranked(group))
        hopeful = takewhile(lambda probe: probe[0] > max(1, 3 * len(group) - limit), ranked)
        guesses, seen = [], set[Code]()
        for guess in *group, *(guess for _, guess in hopeful):
            if guess not in seen:
                forecast = forecast_after(map(len, parts(group, guess).values()))
                guesses.append((guess not in group, forecast, guess))
            seen.update([guess], (mirror(guess) for mirror in mirrors))
        for *_, guess in sorted(guesses):
            if (total := self.total(group, guess, best[0])) < best[0]:
                best = total, guess
        return best

    def _counted_floor(self, size: int) -> int:
        """As if every guess could win, and got every answer."""
        slots = self._difficulty.slots
        answers = (slots + 1) * (slots + 2) // 2 - 2
        total, found = 0, 1
        while size > 0:
            total, size, found = total + size, size - found, found * answers
        return total

    def _first_floor(self, group: Group) -> int:
        if len(group) <= EXACT:
            return self._reached(group)
        answers, _ = next(finish(self._playout.probes.ranked(group)))
        return max(3 * len(group) - answers - 1, self._counted_floor(len(group)))

    def _mirrors(self, group: Group) -> Iterator[Callable[[Code], Code]]:
        """The swaps of two symbols or two slots that leave the group as it is."""
        plain = Disguise.none(self._difficulty)
        swaps = [
            *(Disguise(symbols, plain.slots).on for symbols in _swaps(plain.symbols)),
            *(Disguise(plain.symbols, slots).on for slots in _swaps(plain.slots)),
        ]
        codes = set(group)
        return (swap for swap in swaps if all(swap(code) in codes for code in group))


def _swaps(numbers: list[int]) -> Iterator[list[int]]:
    return ([{a: b, b: a}.get(n, n) for n in numbers] for a, b in combinations(numbers, 2))
