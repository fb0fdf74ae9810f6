"""Rows that no code fits: which of them to doubt, and why they cannot all be right."""

from collections.abc import Iterable
from typing import NamedTuple

from markupsafe import Markup

from game.jobs import Job
from game.rules.cracking import Cracking
from game.solver.analysis.position import suspects
from game.solver.reasoner import clash
from game.ui.coach.explanations import why_clashing
from game.ui.coach.facts import spoken
from game.ui.coach.panel import panel
from game.words import listed, t, tn


class Contradiction(NamedTuple):
    suspects: tuple[int, ...]
    why: Markup
    spoken: str


def contradiction_in(position: Cracking) -> Job[Contradiction]:
    rows = yield from suspects(position)
    found = yield from clash(position.difficulty, position.clues)
    assert found
    why = panel(t("Why"), why_clashing(found, position.clues), testid="clash")
    return Contradiction(rows, why, spoken(why))


def where_wrong(cracking: Cracking, contradiction: Contradiction) -> str:
    """Where to look for the wrong answer."""
    if mistakes := list(cracking.mistakes()):
        return tn(
            "The answer is wrong in row {rows}.",
            "The answer is wrong in rows {rows}.",
            len(mistakes),
            rows=listed(_numbers(mistakes)),
        )
    if len(contradiction.suspects) == len(cracking.clues) > 1:
        return t("Any of the answers could be the wrong one. Pick a row to correct it.")
    if contradiction.suspects:
        rows = listed(_numbers(contradiction.suspects), "or")
        return t(
            "If just one answer is wrong, it is in row {rows}. Pick a row to correct it.", rows=rows
        )
    return t("More than one answer is wrong. Pick a row to correct it.")


def _numbers(rows: Iterable[int]) -> list[str]:
    return [str(row + 1) for row in rows]
