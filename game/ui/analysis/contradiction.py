"""Rows that no code fits: which of them to doubt, and why they cannot all be right."""

from collections.abc import Iterable
from typing import NamedTuple

from htpy import p
from markupsafe import Markup

from game.jobs import Job
from game.rules.cracking import Cracking
from game.solver.analysis.position import suspects
from game.solver.reasoner import clash
from game.solver.wording.said import clashing
from game.ui.coach.panel import panel
from game.ui.coach.walk import Walk
from game.words import listed, t, tn


class Contradiction(NamedTuple):
    """If there is a short proof, the card that says `why` opens its `walk`."""

    suspects: tuple[int, ...]
    why: Markup
    spoken: str
    walk: Walk | None


def contradiction_in(position: Cracking) -> Job[Contradiction]:
    rows = yield from suspects(position)
    found = yield from clash(position.difficulty, position.clues)
    assert found
    words = clashing(found)
    walk = Walk.through(found.steps, position.clues) if found.steps else None
    why = panel(t("Why"), [p[words], walk and walk.opener()], testid="clash")
    return Contradiction(rows, why, words, walk)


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
