"""What the earlier rows had shown before a guess, and why they ruled it out, by the reasoner."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from htpy import Node, div, h3, li, p, ul
from markupsafe import Markup

from game.jobs import Job
from game.rules import Clue, Difficulty
from game.solver.reasoner import (
    AtLeast,
    AtMost,
    Fact,
    InSlot,
    NotInSlot,
    Step,
    StepLevel,
    ruled_out,
)
from game.solver.reasoner.facts import bit
from game.solver.reasoner.reasoning import reason_out
from game.solver.sets.space import space_of
from game.solver.wording.facts import clauses, stated
from game.ui.coach.drawing import shown
from game.ui.coach.misfit import misfit
from game.ui.coach.walk import Walk
from game.words import t

# A longer proof adds nothing to the row that a code plainly breaks.
SHORT_PROOF = 3


class ReasonCard(NamedTuple):
    title: str
    testid: str
    words: Node
    walk: Walk | None


def reasons_view(reasons: Sequence[ReasonCard]) -> Markup:
    return Markup().join(
        div(".reasons", data_testid=testid)[h3(".label")[title], words, walk and walk.opener(n)]
        for n, (title, testid, words, walk) in enumerate(reasons)
    )


def reasons_for(difficulty: Difficulty, clues: Sequence[Clue], row: int) -> Job[list[ReasonCard]]:
    earlier, guess = clues[:row], clues[row][0]
    known = yield from _known(difficulty, earlier)
    yield
    if not (why := ruled_out(difficulty, earlier, guess)):
        return [known]
    words: list[Node] = [misfit(guess, why.row, earlier)]
    walk = None
    if why.against and len(why.steps) <= SHORT_PROOF:
        words.append(p[shown(t("It also ignores that {facts}.", facts=stated([why.against])))])
        walk = Walk.through(why.steps, earlier)
    return [ReasonCard(t("Why it could not win"), "ruled-out", words, walk), known]


def _known(difficulty: Difficulty, clues: Sequence[Clue]) -> Job[ReasonCard]:
    yield
    codes = yield from space_of(difficulty).narrowing(clues)
    # Supposing is hard work, so it is asked of the player only where it gives the whole code.
    hardest: StepLevel = "suppose" if codes.bit_count() == 1 else "two_rows"
    reasoning = yield from reason_out(difficulty, clues, hardest)
    facts = [fact for last in reasoning.steps()[-1:] for fact in _worth_knowing(last)]
    yield
    title = t("What the earlier rows show")
    if not facts:
        nothing = p(".aside")[t("No simple step put a symbol in or out of the code yet.")]
        return ReasonCard(title, "deduced", nothing, None)
    listed = ul(".reasoning.known")[[li[shown(clause)] for clause in clauses(facts)]]
    walk = Walk.through(reasoning.telling(sum(map(bit, facts))), clues)
    return ReasonCard(title, "deduced", listed, walk)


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
