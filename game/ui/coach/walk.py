"""Steps walked on a board, a slide at a tap: a solution, a review's reasons, a contradiction.

A screen keeps a `Walk`, and passes it each action. It shows the walk's `lights` on its own rows,
with `notes()` under them and `card()` beside them, or else lets `Walks` show it in a dialog.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from htpy import Element, Node, div, li, ol, p, span
from markupsafe import Markup

from game.rules import Clue
from game.solver.reasoner import Slide, Step, showed, slides
from game.solver.wording.marks import slots_named
from game.solver.wording.said import said
from game.ui.board.rows import Light, pinned, row_face, row_kinds
from game.ui.coach.actions import CloseWalk, OpenWalk, Trace, WalkBy
from game.ui.coach.drawing import shown, spoken
from game.ui.coach.panel import lights_for, panel
from game.ui.coach.pictures import picture
from game.ui.coach.slate import Slate
from game.ui.coach.techniques import technique_name
from game.ui.kit.actions import Action
from game.ui.kit.controls import modal, press
from game.ui.kit.icons import icon
from game.ui.kit.words import sentences, spaced
from game.words import t, tn


class Walk(NamedTuple):
    """After a fact was traced, forward leads through the slides that are `ahead`, and so back."""

    clues: tuple[Clue, ...]
    slides: tuple[Slide, ...]
    at: int = 0
    ahead: tuple[int, ...] = ()

    @classmethod
    def through(cls, steps: Iterable[Step], clues: Sequence[Clue]) -> "Walk":
        """There must be a step."""
        return cls(tuple(clues), slides(steps))

    @property
    def slide(self) -> Slide:
        return self.slides[self.at]

    @property
    def steps(self) -> int:
        return self.slides[-1].number

    @property
    def at_end(self) -> bool:
        return self.at == len(self.slides) - 1

    def after(self, action: Action) -> "Walk":
        match action:
            case WalkBy(1) if self.ahead:
                return self._replace(at=self.ahead[0], ahead=self.ahead[1:])
            case WalkBy(by):
                return self._replace(at=max(0, min(self.at + by, len(self.slides) - 1)))
            case Trace(facts) if sources := showed(int(facts, 16), self.slides[: self.at]):
                return self._replace(at=sources[0], ahead=(*sources[1:], self.at, *self.ahead))
        return self

    @property
    def words(self) -> str:
        return said(self.slide, self.clues)

    @property
    def title(self) -> str:
        if self.slide.step.broken:
            return t("Contradiction")
        if self.slide.phase == "wipe":
            return t("Pencil erased")
        return t("Then…") if self.in_chain else technique_name(self.slide.step.technique)

    @property
    def in_chain(self) -> bool:
        return bool(self.slide.pencil) and self.slide.phase == "follow"

    @property
    def spoken(self) -> str:
        place = t("Step {number} of {steps}.", number=self.slide.number, steps=self.steps)
        return sentences(place, spoken(self.words))

    @property
    def lights(self) -> dict[int, Light]:
        return lights_for(self.slide, self.clues, slots_named(self.words))

    @property
    def kind(self) -> str:
        """The card's class."""
        return "broken" if self.slide.step.broken else "pencil" if self.slide.pencil else ""

    def notes(self) -> Markup:
        slide, step = self.slide, self.slide.step
        news = (step.supposed,) if step.supposed and slide.phase == "suppose" else step.found
        named = slots_named(self.words)
        return Slate(step.difficulty, slide.after, named, slide.uses, news, slide.pencil).view()

    def telling(self) -> Node:
        supposing = self.slide.phase == "suppose"
        return [
            telling(self.slide, self.clues),
            supposing and p[t("It is only in orange pencil. Follow it to a contradiction.")],
        ]

    def card(self, close: Node = None) -> Markup:
        place = t("{number} of {steps}", number=self.slide.number, steps=self.steps)
        controls = [span(".caption")[place], close]
        return panel(self.title, self.telling(), controls, testid="step", kind=self.kind)

    def buttons(self) -> list[Element]:
        back = press(
            icon("back"),
            WalkBy(-1),
            "step-back",
            aria_label=t("Step back"),
            aria_disabled=not self.at and "true",
        )
        goal = self.ahead and t("To step {number}", number=self.slides[self.ahead[0]].number)
        forward = press(
            [goal or t("Step"), icon("next")],
            WalkBy(1),
            "solver",
            id="step-forward",
            aria_label=goal or t("Step forward"),
            aria_disabled=self.at_end and not self.ahead and "true",
            data_focus=True,
        )
        return [back, forward]

    def dialog(self, title: str) -> Element:
        """With just the rows that it reads."""
        lights, board = self.lights, self.slide.step.difficulty
        rows = (
            li(class_=row_kinds(lights.get(row)), style=pinned(lights.get(row)))[
                row_face(row, self.clues[row], lights.get(row))
            ]
            for row in sorted({row for slide in self.slides for row in slide.rows})
        )
        return modal(
            title,
            CloseWalk(),
            div(".scroll", style=f"--slots:{board.slots}", tabindex="0")[
                ol(".rows", aria_label=t("Rows"))[rows]
            ],
            self.notes(),
            self.card(),
            div(".buttons")[press(t("Close"), CloseWalk()), self.buttons()],
            name="walk",
        )

    def opener(self, which: int = 0) -> Element:
        name = tn("Why, in {count} step", "Why, in {count} steps", self.steps)
        return press(name, OpenWalk(which), "solver", aria_haspopup="dialog")


class Walks:
    """The part of a screen that shows a walk in a dialog. It is offered each action."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._open: tuple[str, Walk] | None = None

    def open(self, title: str, walk: Walk) -> None:
        self._open = title, walk
        self._say(walk.spoken)

    def act(self, action: Action) -> None:
        if isinstance(action, CloseWalk):
            self._open = None
        elif self._open and isinstance(action, WalkBy | Trace):
            self.open(self._open[0], self._open[1].after(action))

    def view(self) -> Node:
        return self._open and self._open[1].dialog(self._open[0])


def telling(slide: Slide, clues: Sequence[Clue]) -> Markup:
    """A slide's picture and words. Its last sentence, which concludes, stands out."""
    *reasons, conclusion = said(slide, clues).splitlines()
    parts = (span(".sentence")[shown(part)] if part.strip() else part for part in spaced(reasons))
    return Markup(
        div(".reasoning")[
            picture(slide.step, clues), bool(reasons) and p[parts], p(".so")[shown(conclusion)]
        ]
    )
