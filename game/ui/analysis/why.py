"""Why: what each of the coach's steps concludes. A tap walks the board from that step."""

from typing import NamedTuple

from htpy import button, li, ol, p, small, span
from markupsafe import Markup

from game.jobs import Job
from game.rules.cracking import Cracking
from game.solver.reasoner import deduction
from game.solver.wording.said import said
from game.ui.coach.actions import OpenWalk
from game.ui.coach.drawing import shown
from game.ui.coach.techniques import technique_name
from game.ui.coach.walk import Walk
from game.words import t


class Steps(NamedTuple):
    """The `listing` opens the `walk`. The number in its `OpenWalk` is a slide."""

    listing: Markup
    walk: Walk | None


def steps_in(position: Cracking) -> Job[Steps]:
    if not position.clues:
        return Steps(Markup(p(".caption")[t("Add a row, and the coach says what follows.")]), None)
    if not (steps := (yield from deduction(position.difficulty, position.clues))):
        return Steps(Markup(p(".caption")[t("Nothing is certain yet. Add another row.")]), None)
    yield
    walk, lines = Walk.through(steps, position.clues), []
    for number in range(1, walk.steps + 1):
        yield
        places = [at for at, slide in enumerate(walk.slides) if slide.number == number]
        first, last = walk.slides[places[0]], walk.slides[places[-1]]
        conclusion = said(last, position.clues).splitlines()[-1]
        step = button(type="button", aria_haspopup="dialog", data_action=OpenWalk(places[0]).wire)
        name = technique_name(first.step.technique)
        lines.append(Markup(li[step[small[f"{number}. {name}"], span[shown(conclusion)]]]))
    return Steps(Markup(walk.opener()) + Markup(ol(".steps", data_testid="steps")[lines]), walk)
