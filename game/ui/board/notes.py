"""Taking notes by touch or by keyboard, and showing them under the row being typed."""

from collections.abc import Callable

from htpy import Element, Node, b, button, div, h2, li, p, span
from markupsafe import Markup

from game.rules import Difficulty, Refused
from game.rules.notes import Copies, Notes
from game.ui.board.rows import Clear, MoveCursor, Pick, Put, input_keys, symbol_keys
from game.ui.board.symbols import chip, code_name, symbol_name
from game.ui.kit.actions import Action
from game.ui.kit.controls import press
from game.ui.kit.icons import icon
from game.words import cached_words, t, tn


class ToggleNotes(Action): ...


class Cross(Action):
    symbol: int
    slot: int | None


class RestoreNotes(Action): ...


class PickNotes(Action):
    slot: int | None


class Pencil:
    """While it is `on`, the keys cross symbols out: in one `slot`, or with None everywhere.

    The screen keeps the notes. It passes on each action that the pencil `takes`.
    """

    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self.on = False
        self.slot: int | None = None
        self.cleared = Notes()  # what the last Clear took, to be given back

    def put_down(self) -> None:
        self.on, self.slot = False, None

    def takes(self, action: Action) -> bool:
        return isinstance(action, ToggleNotes | PickNotes | Cross | RestoreNotes) or (
            self.on and isinstance(action, Put | Pick | MoveCursor | Clear)
        )

    def write(self, action: Action, notes: Notes, board: Difficulty) -> Notes:
        """The notes after the action. Raises Refused."""
        match action:
            case Put(symbol) if symbol >= board.symbols:
                raise Refused(code="no_such_symbol", symbols=board.symbols)
            case Put(symbol):
                return self._toggled(notes, symbol, self.slot, board.slots)
            case Cross(symbol, slot):
                return self._toggled(notes, symbol, slot, board.slots)
            case Clear():
                left = self._cleared(notes, board)
                self.cleared = notes.without(left) or self.cleared
                return left
            case RestoreNotes():
                restored, self.cleared = self.cleared.with_all(notes), Notes()
                self._say(t("Notes restored."))
                return restored
            case ToggleNotes() if self.on:
                self.put_down()
                self._say(t("Notes off."))
                return notes
            case Pick(slot) | PickNotes(slot):
                self.slot = None if slot == self.slot else slot
            case MoveCursor(by):
                ring = [None, *range(board.slots)]
                self.slot = ring[(ring.index(self.slot) + by) % len(ring)]
        self.on = True
        self._say(self.prompt())
        return notes

    def line(self) -> Element:
        """Stands by the keys while the pencil is on."""
        if self.cleared:
            restore = press(t("Restore them"), RestoreNotes(), "solver")
            return p(".message.advice.offer")[t("Notes cleared."), restore]
        return p(".message.advice")[self.prompt()]

    def prompt(self) -> str:
        if self.slot is None:
            return t("Notes: tap a symbol to cross it out everywhere, or pick a slot first.")
        return t("Notes: tap a symbol to cross it out in slot {slot}.", slot=self.slot + 1)

    def _toggled(self, notes: Notes, symbol: int, slot: int | None, slots: int) -> Notes:
        name = symbol_name(symbol)
        if slot is None:
            self._say(
                t("{symbol} restored.", symbol=name)
                if symbol in notes.everywhere
                else t("{symbol} crossed out.", symbol=name)
            )
            return notes.toggled(symbol)
        self._say(
            t("{symbol} restored in slot {slot}.", symbol=name, slot=slot + 1)
            if notes.crosses_out(slot, symbol)
            else t("{symbol} crossed out in slot {slot}.", symbol=name, slot=slot + 1)
        )
        return notes.toggled_in(slot, symbol, slots)

    def _cleared(self, notes: Notes, board: Difficulty) -> Notes:
        if self.slot is None:
            self._say(t("All notes cleared."))
            return Notes()
        self._say(t("Notes cleared in slot {slot}.", slot=self.slot + 1))
        return notes.without(Notes(in_slot=frozenset((self.slot, s) for s in range(board.symbols))))

    def row(self, notes: Notes, board: Difficulty) -> Node:
        """Goes under the draft. It takes no room until there is a note, or the pencil is on."""
        return (self.on or bool(notes)) and notes_row(notes, board, self.on, self.slot)

    def keys(self, notes: Notes, board: Difficulty, *, full: bool) -> Node:
        """All the keys of a board that takes notes."""
        crossed = notes.everywhere
        if self.slot is not None:
            crossed |= {symbol for slot, symbol in notes.in_slot if slot == self.slot}
        return [symbol_keys(board.symbols, crossed, self.on), _input_keys(full, self.on)]


@cached_words()
def _input_keys(full: bool, noting: bool) -> Markup:
    pencil = press(
        icon("pencil"), ToggleNotes(), aria_label=t("Notes"), aria_pressed=str(noting).lower()
    )
    return Markup(input_keys(full, pencil, clear=t("Clear notes") if noting else ""))


@cached_words(8)
def notes_row(
    notes: Notes,
    board: Difficulty,
    noting: bool = False,
    picked: int | None = None,
) -> Markup:
    left = [
        tuple(s for s in range(board.symbols) if not notes.crosses_out(slot, s))
        for slot in range(board.slots)
    ]
    counts = [_count(noted, left, board) for noted in notes.copies]
    return Markup(
        li("#notes", class_=["notes", noting and "open"], data_testid="notes")[
            h2(".label")[t("Notes")],
            div[
                (
                    _cell(slot, symbols, board.symbols, slot == picked)
                    for slot, symbols in enumerate(left)
                ),
                noting
                and press(
                    t("All slots"), PickNotes(None), aria_pressed=str(picked is None).lower()
                ),
            ],
            any(counts) and p(".counts")[span[t("Copies:")], counts],
        ]
    )


@cached_words(64)
def _cell(slot: int, left: tuple[int, ...], symbols: int, picked: bool) -> Markup:
    classes = ["note-cell", len(left) == 1 and "settled"]
    marks = map(chip, left) if len(left) == 1 else (_mark(s, s in left) for s in range(symbols))
    name, action, current = left_for(slot, left), PickNotes(slot).wire, picked and "true"
    return Markup(
        button(class_=classes, aria_current=current, data_action=action)[b(".unseen")[name], marks]
    )


def left_for(slot: int, left: tuple[int, ...]) -> str:
    if not left:
        return t("Left for slot {slot}: nothing", slot=slot + 1)
    return t("Left for slot {slot}: {symbols}", slot=slot + 1, symbols=code_name(left))


def _mark(symbol: int, left: bool) -> Node:
    return chip(symbol) if left else span


def _count(noted: Copies, left: list[tuple[int, ...]], board: Difficulty) -> Element | None:
    """None where the slots above say as much."""
    symbol, fewest = noted.symbol, noted.fewest
    room = min(sum(symbol in each for each in left), board.slots if board.repeats else 1)
    most = min(noted.most, room)
    if most == room and fewest <= left.count((symbol,)):
        return None
    short, whole = copies_words(symbol, fewest, most, room)
    return span(role="img", aria_label=whole)[chip(symbol), short]


def copies_words(symbol: int, fewest: int, most: int, room: int) -> tuple[str, str]:
    """A count as it is written, and as it is read out. There is `room` for so many at most."""
    name = symbol_name(symbol)
    if fewest >= most:
        whole = tn("{symbol}, {count} time", "{symbol}, {count} times", fewest, symbol=name)
        return f"×{fewest}", whole
    whole = t("{symbol}, {fewest} to {most} times", symbol=name, fewest=fewest, most=most)
    return f"×{fewest}+" if most == room else f"×{fewest}–{most}", whole
