"""Where the coach speaks, and the lights that it puts on the rows."""

from collections import Counter
from collections.abc import Collection, Sequence, Set

from htpy import Element, Node, div, h2, header, section
from markupsafe import Markup

from game.rules import Clue, Code
from game.solver.reasoner import AtLeast, AtMost, Fact, InSlot, NotInSlot, Slide
from game.solver.reasoner.facts import Facts, in_slot
from game.ui.board.rows import Light
from game.ui.kit.actions import Action
from game.ui.kit.controls import press
from game.ui.kit.icons import icon
from game.words import t


def panel(title: str, words: Node, controls: Node = None, *, testid: str, kind: str = "") -> Markup:
    return Markup(
        section(
            "#coach", class_=["coach", kind], data_testid=testid, aria_labelledby="coach-title"
        )[
            header[h2("#coach-title.label")[title], controls],
            div(".coach-words", tabindex="0", role="group", aria_labelledby="coach-title")[words],
        ]
    )


def close_button(action: Action) -> Element:
    return press(icon("close"), action, "quiet close", aria_label=t("Close"))


def lit(rows: Sequence[int]) -> dict[int, Light]:
    return {row: Light(rank, len(rows) - 1 - rank) for rank, row in enumerate(rows)}


def lights_for(slide: Slide, clues: Sequence[Clue], slots: Collection[int]) -> dict[int, Light]:
    """The rows of a slide, with the `slots` that it names and what it takes as known."""
    given, known = slide.step.given if slide.uses else (), slide.step.before
    earning = {fact for fact in given if isinstance(fact, InSlot | AtLeast)}
    return {
        row: light._replace(
            earning=_about(clues[row][0], earning, known),
            idle=_about(clues[row][0], {*given} - earning, known),
            named=() if slide.phase == "wipe" else tuple(sorted(slots)),
            broken=slide.broken,
        )
        for row, light in lit(slide.rows).items()
    }


def _about(guess: Code, facts: Set[Fact], known: Facts) -> tuple[int, ...]:
    """The slots of a row that the facts are about. A first copy is one that is `known` right."""
    slots, copies = [], Counter[int]()
    for slot, symbol in sorted(enumerate(guess), key=lambda peg: not known & in_slot(*peg)):
        copies[symbol] += 1
        counts = AtLeast(symbol, copies[symbol]), AtMost(symbol, copies[symbol] - 1)
        if facts & {InSlot(slot, symbol), NotInSlot(slot, symbol), *counts}:
            slots.append(slot)
    return tuple(slots)
