"""What the earlier rows had shown before a guess, and why they ruled it out, by the reasoner."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from htpy import Element, Node, div, h3, li, ol, p, ul
from markupsafe import Markup

from game.jobs import Job
from game.rules import Clue, Difficulty
from game.solver.reasoner import AtLeast, AtMost, Fact, InSlot, Level, NotInSlot, Step, ruled_out
from game.solver.reasoner.facts import each, named
from game.solver.reasoner.reasoning import reason_out
from game.solver.sets.space import space_of
from game.ui.coach.explanations import explained, why_ruled_out
from game.ui.coach.facts import clauses
from game.ui.kit.controls import press
from game.ui.review.rows_view import ShowSteps
from game.words import t, tn


@dataclass(frozen=True)
class Reasons:
    objection: Markup | None
    known: list[Markup]
    steps: list[Markup]

    def view(self, steps_shown: bool) -> Node:
        return [
            self.objection
            and div(".reasons", data_testid="ruled-out")[
                h3(".label")[t("Why it could not win")], self.objection
            ],
            div(".reasons", data_testid="deduced")[
                h3(".label")[t("What you could know")],
                ul(".reasoning.known")[(li[clause] for clause in self.known)]
                if self.known
                else p(".aside")[t("No simple step put a symbol in or out of the code yet.")],
                bool(self.known) and self._steps(steps_shown),
            ],
        ]

    def _steps(self, shown: bool) -> list[Element | None]:
        name = tn("Why, in {count} step", "Why, in {count} steps", len(self.steps))
        return [
            press(name, ShowSteps(), "solver", aria_expanded="true" if shown else "false"),
            ol(".deductions")[(li[step] for step in self.steps)] if shown else None,
        ]


def reasons_for(difficulty: Difficulty, clues: Sequence[Clue], row: int) -> Job[Reasons]:
    earlier, guess = clues[:row], clues[row][0]
    yield
    codes = yield from space_of(difficulty).narrowing(earlier)
    # Supposing is hard work, so it is asked of the player only where it gives the whole code.
    hardest: Level = "suppose" if codes.bit_count() == 1 else "two_rows"
    reasoning = yield from reason_out(difficulty, earlier, hardest)
    facts = [fact for last in reasoning.steps()[-1:] for fact in _worth_knowing(last)]
    yield
    steps = []
    for step in reasoning.steps(sum(f for f in each(reasoning.known) if named(f) in facts)):
        yield
        steps.append(explained(step, earlier))
    why = ruled_out(difficulty, earlier, guess)
    yield
    return Reasons(why_ruled_out(why, earlier) if why else None, clauses(facts), steps)


def _worth_knowing(step: Step) -> Iterator[Fact]:
    """Which symbols are in the code and which are out, and where those that are in can be."""
    possible = step.possible
    for symbol, (fewest, most) in enumerate(step.copies):
        placed = [slot for slot, left in enumerate(possible) if left == {symbol}]
        yield from (InSlot(slot, symbol) for slot in placed)
        if all(len(left) == 1 for left in possible):
            continue
        if fewest > len(placed):
            yield AtLeast(symbol, fewest)
            yield from (
                NotInSlot(slot, symbol)
                for slot, left in enumerate(possible)
                if symbol not in left and len(left) > 1
            )
        if not most:
            yield AtMost(symbol, 0)
