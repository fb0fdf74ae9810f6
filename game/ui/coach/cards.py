"""What Nudge shows, and where each tap leads."""

from typing import NamedTuple

from htpy import Element, Node, p

from game.jobs import Job
from game.rules import Code
from game.rules.notes import Notes
from game.solver.reasoner import Clash, Cracked, FewLeft, GuessAgain, HastyNotes, Nudge, Step, nudge
from game.solver.reasoner.facts import meaning, noted
from game.solver.reasoner.nudges import retraced, still_says
from game.solver.wording.marks import slots, slots_named, symbol, symbols
from game.solver.wording.said import clashing
from game.ui.board.board import Position, Remark
from game.ui.board.rows import Light
from game.ui.coach import actions
from game.ui.coach.drawing import shown, spoken
from game.ui.coach.guessing import among_few, among_many, typed_row
from game.ui.coach.panel import close_button, lit, panel
from game.ui.coach.slate import Slate
from game.ui.coach.techniques import pointer, technique_name
from game.ui.coach.walk import Walk
from game.ui.kit.actions import Action
from game.ui.kit.controls import press
from game.ui.kit.words import as_sentence, sentences
from game.words import cached_words, t, tn


class Card(NamedTuple):
    remark: Remark
    spoken: str


class Talk(NamedTuple):
    """What Nudge `found`. A step is pointed to, then told in a `walk`, and then `done`.

    The first slides of the walk may be `earlier` steps, to which a fact was traced.
    """

    found: Nudge
    walk: Walk | None = None
    done: bool = False
    earlier: int = 0

    def told(self, now: Position) -> "Talk":
        """It goes straight to the step, if there is one."""
        steps = [self.found] if isinstance(self.found, Step) else []
        return self._replace(walk=Walk.through(steps, now.clues)) if steps else self

    def holds(self, notes: Notes) -> bool:
        """Whether it is still true and new, after the player changed the notes."""
        return isinstance(self.found, Step) and not self.done and still_says(self.found, notes)

    @property
    def offers(self) -> bool:
        """To change the notes, or to fill the row."""
        return isinstance(self.found, Step | HastyNotes | Cracked)

    @property
    def code(self) -> Code | None:
        return self.found.code if isinstance(self.found, Cracked) else None

    def noted(self, notes: Notes) -> Notes:
        if isinstance(self.found, Step):
            return notes.with_all(self.found.notes)
        return notes.without(self.found.notes) if isinstance(self.found, HastyNotes) else notes

    def traced(self, trace: actions.Trace) -> "Job[Talk | None]":
        """None for a note of the player's own, which Nudge would not have reached."""
        if not (walk := self.walk):
            return self
        if walk.after(trace) == walk:
            own, facts = walk.slides[self.earlier :], int(trace.facts, 16)
            steps = yield from retraced(walk.slide.step.difficulty, walk.clues, facts)
            before = Walk.through(steps, walk.clues).slides
            walk = Walk(walk.clues, (*before, *own), walk.at - self.earlier + len(before))
            self = self._replace(earlier=len(before))
        return self._replace(walk=walk.after(trace)) if walk.after(trace) != walk else None


def talk_at(now: Position, *, told: bool) -> Job[Talk]:
    talk = Talk((yield from nudge(now.difficulty, now.clues, now.notes)))
    return talk.told(now) if told else talk


@cached_words(4)
def card(talk: Talk, now: Position) -> Card:
    next_step = _onward(t("Next step"))
    match found := talk.found:
        case Step() if talk.done:
            return _card(technique_name(found.technique), t("It is in your notes now."), next_step)
        case Step() if talk.walk:
            return _slide_card(talk.walk, traced=talk.walk.at < talk.earlier)
        case Step():
            words = pointer(found)
            notes = _numbered(now, words)
            title, tell = technique_name(found.technique), _onward(t("Tell me"))
            return _card(
                title, words, tell, lights=lit(() if found.supposed else found.rows), notes=notes
            )
        case HastyNotes() if talk.done:
            return _card(t("Check your notes"), t("That note is gone now."), next_step)
        case HastyNotes(hasty):
            words, remove = _still_allowed(hasty), _onward(t("Remove the note"))
            return _card(t("Check your notes"), words, remove, notes=_numbered(now, words))
        case Cracked(code) if typed_row(now) == code:
            return _card(t("One code is left"), t("It is in the row. Submit it."))
        case Cracked():
            words = t("Your notes leave one symbol for each slot.")
            return _card(t("One code is left"), words, _onward(t("Fill the row")))
        case GuessAgain():
            words, chart = among_many(found, now)
            return _card(t("Time to guess"), words, picture=chart)
        case FewLeft():
            words, codes = among_few(found, now)
            return _card(t("Time to guess"), words, picture=codes, notes=_numbered(now, words))
        case Clash():
            return _card(t("No code fits"), clashing(found), lights=lit(found.rows))


def _onward(name: str, action: Action | None = None) -> Element:
    return press(name, action or actions.AskNudge(), "solver", id=None if action else "nudge-on")


def _card(
    title: str,
    words: str,
    controls: Node = None,
    *,
    picture: Node = None,
    lights: dict[int, Light] | None = None,
    notes: Node = None,
) -> Card:
    controls = [controls, close_button(actions.CloseNudge())]
    shown_as = panel(title, [p[shown(words)], picture], controls, testid="nudge")
    return Card(Remark(shown_as, lights or {}, notes), sentences(as_sentence(title), spoken(words)))


def _slide_card(walk: Walk, *, traced: bool) -> Card:
    """Next keeps its place, so that tapping on goes through the whole answer."""
    if walk.at_end:
        onward = [_onward(t("Note it")), _onward(t("Next"), actions.NextStep())]
    else:
        onward = [_onward(t("Back to it") if len(walk.ahead) == 1 else t("Next"))]
    title = t("Earlier: {step}", step=walk.title) if traced else walk.title
    controls: Node = [onward, close_button(actions.CloseNudge())]
    shown_as = panel(title, walk.telling(), controls, testid="nudge", kind=walk.kind)
    said = sentences(as_sentence(title), spoken(walk.words))
    return Card(Remark(shown_as, walk.lights, walk.notes()), said)


def _numbered(now: Position, words: str) -> Node:
    """The player's notes, with numbers on the slots if the words name any."""
    named = slots_named(words)
    return Slate(now.difficulty, meaning(noted(now.notes)), named).view() if named else None


def _still_allowed(hasty: Notes) -> str:
    if hasty.everywhere:
        return tn(
            "You crossed out {symbols}, but the rows still allow it.",
            "You crossed out {symbols}, but the rows still allow them.",
            len(hasty.everywhere),
            symbols=symbols(sorted(hasty.everywhere)),
        )
    if hasty.in_slot:
        where, (which, *_) = zip(*sorted(hasty.in_slot), strict=True)
        return tn(
            "You crossed out {symbol} in slot {slots}, but the rows still allow it there.",
            "You crossed out {symbol} in slots {slots}, but the rows still allow it there.",
            len(where),
            symbol=symbol(which),
            slots=slots(where),
        )
    return t(
        "Your notes count the copies of {symbols}, but the rows allow other counts too.",
        symbols=symbols(count.symbol for count in hasty.copies),
    )
