"""Best play over a group of codes, where any code may be guessed, also one that cannot win.

A group's total is the guesses that it takes to solve each of its codes once. Up to `EXACT` codes
the search is complete. Above that it plays out only the likeliest guesses, so a total is one that
some plan really reaches, and may be a little more than the least.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, islice

from game.jobs import Job
from game.rules import Code, Difficulty
from game.solver.grading.climb import Yardstick, climb
from game.solver.hints.estimate import forecast_after
from game.solver.sets.groups import EXACT, Group, marks, parts
from game.solver.sets.probes import Probes
from game.solver.sets.space import space_of

# With more codes than this, too many guesses get every answer for `Probes` to tell them apart.
PROBED = 48


@dataclass(frozen=True)
class Breadth:
    """How many guesses are looked at, and how many of those are played out."""

    probes: int = 30
    width: int = 3
    climbs: int = 150  # these two are for groups above `PROBED`
    climbed_width: int = 1


class Playout:
    def __init__(self, difficulty: Difficulty, breadth: Breadth) -> None:
        self.difficulty, self.breadth = difficulty, breadth
        self.probes = Probes(space_of(difficulty))
        self._known: dict[Group, tuple[int, Code]] = {}
        self._totals: dict[object, int] = {}

    def best(self, group: Group) -> Job[tuple[int, Code]]:
        """The lowest total found, and its first guess. On a tie, that is a code of the group."""
        if len(group) <= 2:
            return 2 * len(group) - 1, group[0]
        if group not in self._known:
            search = self._complete if len(group) <= EXACT else self._likeliest
            self._known[group] = yield from search(group)
        return self._known[group]

    def total(self, group: Group, guess: Code, limit: float = float("inf")) -> Job[int]:
        """The total after starting with `guess`. It stops counting once that reaches `limit`."""
        left = sorted(parts(group, guess).values(), key=len, reverse=True)
        total = len(group) + sum(map(_floor, left))
        for part in left:
            if total >= limit or len(part) <= 2:
                break
            shape = _renamed(part) if len(part) <= EXACT else part
            if shape not in self._totals:
                self._totals[shape], _ = yield from self.best(part)
            total += self._totals[shape] - _floor(part)
        yield
        return total

    def best_of(self, group: Group, guesses: Iterable[Code]) -> Job[tuple[int, Code]]:
        """The first of `guesses` that has the lowest total."""
        best = len(group) ** 2 + len(group), group[0]
        for guess in guesses:
            if (total := (yield from self.total(group, guess, best[0]))) < best[0]:
                best = total, guess
        return best

    def likely(self, group: Group, measure: Yardstick) -> Job[list[Code]]:
        """The guesses that are worth playing out."""
        breadth = self.breadth
        if len(group) > PROBED:
            leaders = yield from climb(self.difficulty, group, measure, breadth.climbs)
            return leaders[: breadth.climbed_width]
        probes = islice((yield from self.probes.ranked(group)), breadth.probes)
        found: dict[tuple[int, ...], Code] = {}
        for guess in *group, *(guess for _, guess in probes):
            answers = marks(tuple(code for code in group if code != guess), guess)
            found.setdefault(tuple(map(answers.count, sorted(set(answers)))), guess)
        yield
        return [found[sizes] for sizes in sorted(found, key=measure)[: breadth.width]]

    def _likeliest(self, group: Group) -> Job[tuple[int, Code]]:
        guesses = yield from self.likely(group, forecast_after)
        return (yield from self.best_of(group, sorted(guesses, key=lambda g: g not in group)))

    def _complete(self, group: Group) -> Job[tuple[int, Code]]:
        size = len(group)
        own = sorted(group, key=lambda guess: -len(set(marks(group, guess))))
        best = yield from self.best_of(group, own)
        # A guess that cannot win needs at least a second one for every code, and a third for all
        # but one of the codes that share an answer.
        if best[0] > 2 * size:
            for answers, guess in (yield from self.probes.ranked(group)):
                if 3 * size - answers >= best[0] or answers == 1:
                    break
                if (total := (yield from self.total(group, guess, best[0]))) < best[0]:
                    best = total, guess
        return best


def _renamed(group: Group) -> bytes:
    """Groups that differ only by the names of symbols have the same least total."""
    flat = bytes(chain.from_iterable(group))
    names = bytes(dict.fromkeys(flat))
    return flat.translate(bytes.maketrans(names, bytes(range(len(names)))))


def _floor(group: Group) -> int:
    """At the very best, one code falls to the first guess and the others to the second."""
    return 2 * len(group) - 1
