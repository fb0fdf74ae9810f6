"""Find the step: in a walked solution, the player tries each step before it is shown."""

from htpy import Element, Node, button, div, p, span

from game.rules.notes import Notes
from game.rules.solving import Solving
from game.rules.training.steps import StepTries
from game.saves.training.drills import note_step
from game.solver.puzzles.follows import can_be_tried, claim, follows, is_known
from game.solver.puzzles.tiers import TACTICS
from game.solver.reasoner import AtLeast, InSlot
from game.solver.reasoner.facts import as_notes
from game.ui.app.page import Page
from game.ui.board.notes import PickNotes, notes_row
from game.ui.board.row_input import action_for
from game.ui.board.rows import MoveCursor, Put, symbol_keys
from game.ui.coach.actions import CloseWalk
from game.ui.coach.panel import close_button, panel
from game.ui.coach.techniques import technique_name
from game.ui.coach.walk import Walk
from game.ui.kit.actions import Action
from game.ui.kit.controls import press
from game.ui.kit.icons import icon
from game.ui.kit.words import sentences
from game.words import t, tc, tn


class FindSteps(Action):
    on: bool = True


class ChooseMark(Action):
    placing: bool


class ShowStep(Action): ...


def finding_offer() -> Element:
    return button(".onward-offer", type="button", data_action=FindSteps().wire, data_testid="next")[
        span[t("Find the steps of the solution")], icon("next")
    ]


class Finder:
    """For one puzzle. While it is `asking`, it stands in for the walk's card and notes."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self.on = self.asking = False
        self._shown: set[int] = set()  # the steps that the player has seen
        self._slot: int | None = None
        self._placing = self._found = False
        self._remark = ""

    def arrive(self, walk: Walk) -> None:
        slide = walk.slide
        self.asking = self.on and slide.number not in self._shown and can_be_tried(slide.step)
        self._slot, self._remark = None, ""
        if self.asking:
            self._placing = isinstance(slide.step.found[0], InSlot | AtLeast)
            self._page.say(sentences(_question(walk), self._prompt()))
        else:
            self._show(walk)

    def _show(self, walk: Walk) -> None:
        self.asking = False
        self._shown.add(walk.slide.number)
        self._page.say(sentences(self._remark, walk.spoken))

    def key(self, key: str) -> Action | None:
        keys = {"Enter": ShowStep(), "n": ChooseMark(not self._placing)}
        return keys.get(key) or action_for(key)

    def act(self, action: Action, walk: Walk, solving: Solving) -> None:
        if not self.asking:
            return
        step, self._remark = walk.slide.step, ""
        match action:
            case ChooseMark(placing):
                self._placing = placing
            case PickNotes(slot):
                self._slot = None if slot == self._slot else slot
            case MoveCursor(by):
                ring = [None, *range(step.difficulty.slots)]
                self._slot = ring[(ring.index(self._slot) + by) % len(ring)]
            case Put(symbol) if symbol < step.difficulty.symbols:
                fact = claim(symbol, self._slot, placing=self._placing)
                if is_known(fact, step):
                    self._remark = t("The notes already say that. Find something new.")
                elif follows(fact, step, walk.clues):
                    self._remark = t("Right, that follows.")
                    self._answer(walk, solving, found=True)
                else:
                    self._remark = t("That does not follow from these rows.")
                    self._answer(walk, solving, found=False)
            case ShowStep():
                self._answer(walk, solving, found=False)
        if self.asking:
            self._page.say(self._remark or self._prompt())

    def _answer(self, walk: Walk, solving: Solving, *, found: bool) -> None:
        letter, self._found = TACTICS[walk.slide.step.technique].value, found
        steps = {str(walk.slide.number): letter.upper() if found else letter}
        tries = StepTries(self._page.now(), solving.skills if solving.missed else "", steps)
        note_step(self._page.device, solving.text, tries)
        self._show(walk)

    def verdict(self) -> Node:
        """For above the step that was just tried."""
        picture = icon("check" if self._found else "close")
        classes = ["tried", self._found and "found"]
        return self._remark and p(class_=classes, data_testid="tried")[picture, self._remark]

    def switch(self) -> Element:
        pressed = str(self.on).lower()
        name = t("Find the step")
        return press(
            icon("pencil"),
            FindSteps(not self.on),
            "quiet close",
            aria_label=name,
            title=name,
            aria_pressed=pressed,
        )

    def notes(self, walk: Walk) -> Node:
        return notes_row(_before(walk), walk.slide.step.difficulty, True, self._slot)

    def question(self, walk: Walk) -> Node:
        step, placing, notes = walk.slide.step, self._placing, _before(walk)
        slots = range(step.difficulty.slots) if self._slot is None else [self._slot]
        symbols = range(step.difficulty.symbols)
        crossed = frozenset(s for s in symbols if all(notes.crosses_out(slot, s) for slot in slots))
        words = p[sentences(_question(walk), self._remark or self._prompt())]
        return [
            panel(technique_name(step.technique), words, close_button(CloseWalk()), testid="find"),
            symbol_keys(len(symbols), crossed, not placing),
            div(".buttons.marks")[
                press(t("Cross out"), ChooseMark(False), aria_pressed=str(not placing).lower()),
                press(tc("verb", "Place"), ChooseMark(True), aria_pressed=str(placing).lower()),
                press(t("Show me"), ShowStep(), "solver", id="show-step", data_focus=True),
            ],
        ]

    def _prompt(self) -> str:
        if self._slot is None:
            return (
                t("Tap a symbol that must be in the code, or pick a slot first.")
                if self._placing
                else t("Tap a symbol that cannot be in the code, or pick a slot first.")
            )
        return (
            t("Tap the symbol that must be in slot {slot}.", slot=self._slot + 1)
            if self._placing
            else t("Tap a symbol that cannot be in slot {slot}.", slot=self._slot + 1)
        )


def _before(walk: Walk) -> Notes:
    return as_notes(walk.slide.step.before, walk.slide.step.difficulty)


def _question(walk: Walk) -> str:
    rows = len(walk.slide.step.rows)
    return tn("What follows from the lit row?", "What follows from the lit rows?", rows)
