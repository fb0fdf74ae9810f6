"""Typing a row, by touch or by keyboard, and being told what came of it. Every board uses this."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from game.rules import Code, Difficulty, Refused
from game.rules.draft import Draft
from game.solver.sets.split import Split
from game.ui.app.platform import Cue
from game.ui.app.refusals import why_refused
from game.ui.board.message import Message, Tone
from game.ui.board.rows import (
    Clear,
    CopyRow,
    Erase,
    MoveCursor,
    Pick,
    Put,
    Submit,
    ToggleHold,
    slot_name,
)
from game.ui.board.symbols import code_name, symbol_for, symbol_name
from game.ui.kit.actions import Action
from game.ui.kit.words import as_sentence, sentences
from game.words import t

Edit = Put | Pick | MoveCursor | Erase | Clear
Arrangement = Edit | CopyRow | ToggleHold

KEYS: dict[str, Action] = {
    "Enter": Submit(),
    "Backspace": Erase(),
    "Delete": Clear(),
    "ArrowLeft": MoveCursor(-1),
    "ArrowRight": MoveCursor(1),
}


def action_for(key: str) -> Action | None:
    return Put(symbol_for(int(key))) if key.isdecimal() else KEYS.get(key)


class RowInput:
    """The screen keeps the draft. This changes it, speaks each change, and holds the message."""

    def __init__(
        self,
        say: Callable[[str], None],
        cue: Callable[[Cue], None],
        name_of: Callable[[int], str] = symbol_name,
    ) -> None:
        self._say, self._cue, self._name_of = say, cue, name_of
        self._refusals = 0
        self.message = Message()

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Around each action. It clears the message, and turns Refused into the next one."""
        self.clear()
        try:
            yield
        except Refused as refusal:
            self.refuse(why_refused(refusal))

    def edit(self, draft: Draft, edit: Edit, difficulty: Difficulty) -> Draft:
        """Raises Refused."""
        after = _edited(draft, edit, difficulty)
        self._say(self._spoken_change(draft, after))
        if isinstance(edit, Put):
            self._cue("symbol")
        return after

    def arrange(
        self, draft: Draft, action: Arrangement, difficulty: Difficulty, sent: Sequence[Code]
    ) -> Draft:
        """`edit`, on a board where a slot can be held and a row of `sent` copied."""
        on_filled = draft.cursor < len(draft.slots) and draft.slots[draft.cursor] is not None
        match action:
            case Pick(slot) if slot == draft.cursor and on_filled:
                return self._held(draft, slot)
            case ToggleHold():
                return self._held(draft, draft.cursor if on_filled else max(draft.cursor - 1, 0))
            case CopyRow(row):
                return self._copied(draft, action, sent) if row < len(sent) else draft
        after = self.edit(draft, action, difficulty)
        if isinstance(action, Pick) and after.slots[action.slot] is not None:
            self.tell(
                t("Pick a symbol to change it, or tap it again to stop holding it.")
                if action.slot in after.held
                else t("Pick a symbol to change it, or tap it again to hold it for the next row.")
            )
        return after

    def clear(self) -> None:
        self.message = Message()

    def tell(self, text: str, tone: Tone = "") -> None:
        self.message = Message(text, tone)
        self._say(text)

    def refuse(self, reason: str, *, written: bool = True) -> None:
        self._refusals += 1
        self.message = Message(reason if written else "", "refusal", self._refusals)
        self._say(reason)
        self._cue("refusal")

    def think(self) -> None:
        self.message = Message(t("Thinking…"), "advice")

    def hinted(self, advice: Split) -> None:
        self._say(t("Hint: {code}.", code=code_name(advice.guess)))
        self.tell(_reason_for(advice), "advice")

    def _held(self, draft: Draft, slot: int) -> Draft:
        after = draft.with_hold_toggled(slot)
        self.tell(
            t("Slot {slot} is held for the next row.", slot=slot + 1)
            if slot in after.held
            else t("Slot {slot} is no longer held.", slot=slot + 1)
        )
        return after

    def _copied(self, draft: Draft, copy: CopyRow, sent: Sequence[Code]) -> Draft:
        """A stray tap must not cost what the player has typed."""
        number = copy.row + 1
        if copy.over_typing or len(draft.symbols) == len(draft.held) or draft.symbols in sent:
            self.tell(t("Guess {number} is copied. Tap a slot to change it.", number=number))
            return draft.filled_with(sent[copy.row])
        self.tell(t("To copy guess {number}, clear your row first.", number=number))
        return draft

    def _spoken_change(self, before: Draft, after: Draft) -> str:
        changed = [i for i, symbol in enumerate(after.slots) if symbol != before.slots[i]]
        if len(changed) > 1 and not after.symbols:
            return t("Row cleared.")
        slots = changed or [min(after.cursor, len(after.slots) - 1)]
        names = ((i, None if (s := after.slots[i]) is None else self._name_of(s)) for i in slots)
        return sentences(*(as_sentence(slot_name(i, name)) for i, name in names))


def _edited(draft: Draft, edit: Edit, difficulty: Difficulty) -> Draft:
    match edit:
        case Put(symbol):
            if symbol >= difficulty.symbols:
                raise Refused(code="no_such_symbol", symbols=difficulty.symbols)
            return draft.put(symbol, repeats=difficulty.repeats)
        case Pick(slot):
            return draft.picked(slot)
        case MoveCursor(by):
            return draft.picked(draft.cursor + by)
        case Erase():
            return draft.erased()
        case Clear():
            return draft.cleared()


def _reason_for(advice: Split) -> str:
    if advice.codes == 1:
        return t("Only this code fits every row.")
    if advice.largest == 1:
        return t(
            "One of {codes} that fit. If it is wrong, its answer will show the code.",
            codes=advice.codes,
        )
    return t(
        "Could be the code. If not, at most {worst} of {codes} remain.",
        worst=advice.largest,
        codes=advice.codes,
    )
