"""The deep search behind the book: a race between guesses, bounded by work and never by time.

Many guesses are played out cheaply, and the leaders are played out again with more care.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules import Code, Score, score
from game.solver.hints.estimate import forecast_after
from game.solver.hints.lookahead import LOST, MOST_CODES, SOLVED, Lookahead, Numbers
from game.solver.sets.scorer import Scorer


@dataclass(frozen=True)
class Effort:
    """`heats` are run in order: that many of the leading guesses, played out with that effort.

    The `finalists` are played out with this effort itself. `width` is the `Lookahead`'s.
    """

    width: int
    finalists: int
    heats: tuple[tuple[int, "Effort"], ...] = ()


@dataclass(frozen=True)
class Plan:
    """How to solve `size` codes. `then` leaves out the answers that the live search solves."""

    size: int
    cost: int
    guess: Code
    then: dict[Score, "Plan"]


class Search:
    def __init__(self, symbols: int) -> None:
        self.symbols = symbols

    def plan(self, codes: Sequence[Code], left: int, effort: Effort) -> Plan:
        """The cheapest plan found for these codes, with `left` guesses allowed."""
        if len(codes) <= MOST_CODES:
            ahead = Lookahead(codes, self.symbols, effort.width)
            return _unfold(ahead, ahead.everything, left)
        scorer = Scorer(codes, self.symbols)
        leaders = _by_forecast(scorer, codes)
        plans: list[Plan] = []
        for runners, care in (*effort.heats, (effort.finalists, effort)):
            heat = [self.play(scorer, codes, guess, left, care) for guess in leaders[:runners]]
            leaders = [plan.guess for plan in sorted(heat, key=lambda plan: plan.cost)]
            plans += heat
        return min(plans, key=lambda plan: plan.cost)

    def play(
        self, scorer: Scorer, codes: Sequence[Code], guess: Code, left: int, effort: Effort
    ) -> Plan:
        """The cheapest plan found that starts with `guess`."""
        parts: dict[int, list[Code]] = {}
        for code, mark in zip(codes, scorer.marks(guess), strict=True):
            if code != guess:
                parts.setdefault(mark, []).append(code)
        then = {score(part[0], guess): self.plan(part, left - 1, effort) for part in parts.values()}
        cost = len(codes) + sum(plan.cost for plan in then.values())
        if left == 1:
            cost += LOST * (len(codes) - 1)
        return Plan(len(codes), cost, guess, {a: p for a, p in then.items() if p.size > SOLVED})


def _by_forecast(scorer: Scorer, codes: Sequence[Code]) -> list[Code]:
    """Best first, and only one of those that split the codes alike: they are mirror images."""
    distinct: dict[tuple[int, ...], Code] = {}
    for code in codes:
        distinct.setdefault(tuple(scorer.sizes(code)), code)
    return [distinct[sizes] for sizes in sorted(distinct, key=forecast_after)]


def _unfold(ahead: Lookahead, group: Numbers, left: int) -> Plan:
    cost, number = ahead.best(group, left)
    guess = ahead.codes[number]
    then = {
        score(ahead.codes[part[0]], guess): _unfold(ahead, part, left - 1)
        for part in ahead.parts(group, number)
        if len(part) > SOLVED
    }
    return Plan(len(group), cost, guess, then)
