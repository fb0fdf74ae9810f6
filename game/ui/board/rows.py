"""The parts of a board of symbols: rows, the row being typed, and the keys."""

from collections.abc import Collection
from typing import NamedTuple

from htpy import Element, Node, button, div, li, span
from markupsafe import Markup

from game.rules import Clue, Code, Difficulty
from game.rules.draft import Draft
from game.ui.board.symbols import chip, code_chips, code_name, markers, numbers, symbol_name
from game.ui.kit.actions import Action
from game.ui.kit.controls import press
from game.ui.kit.icons import icon
from game.ui.kit.words import rich
from game.words import cached_words, t

KEYS_IN_ONE_ROW = 8


class Put(Action):
    symbol: int


class Pick(Action):
    slot: int


class MoveCursor(Action):
    by: int


class Erase(Action): ...


class Clear(Action): ...


class ToggleHold(Action): ...


class Submit(Action): ...


class CopyRow(Action):
    row: int
    over_typing: bool = False


class Light(NamedTuple):
    """On a row that the coach points to, with `above` and `below` it so many others.

    The symbols in the `earning` slots are known to earn a marker, and the `idle` ones not to.
    The coach has `named` some slots. A supposition has `broken` the row.
    """

    above: int
    below: int
    earning: tuple[int, ...] = ()
    idle: tuple[int, ...] = ()
    named: tuple[int, ...] = ()
    broken: bool = False


@cached_words(64)
def row_number(index: int) -> Markup:
    digits = f"{index + 1:02}"
    words = rich("<unseen>Guess </unseen>{number}", unseen=span(".unseen"), number=digits)
    return Markup(span(".row-number")[words])


def slot_name(slot: int, content: str | None) -> str:
    if content is None:
        return t("Slot {slot}: empty", slot=slot + 1)
    return t("Slot {slot}: {content}", slot=slot + 1, content=content)


def shake(refusals: int) -> str | None:
    """The class that shakes a row. Two take turns, so that each refusal shakes it again."""
    return f"refused-{refusals % 2}" if refusals else None


# Rows and keys are cached as markup, because each key press draws the whole board.


def scored_row(
    index: int,
    clue: Clue,
    *more: Node,
    light: Light | None = None,
    kind: str = "",
    follow: str = "",
) -> Markup:
    guess, (exact, color) = clue
    return Markup(
        li(
            class_=[row_kinds(light), exact == len(guess) and "cracked", kind],
            id=f"row-{index}",
            style=pinned(light),
            data_testid="row",
            data_guess=numbers(guess),
            data_exact=exact,
            data_color=color,
            data_follow=follow or None,
        )[row_face(index, clue, light), more]
    )


def pinned(light: Light | None) -> str | None:
    """The style that keeps a lit row in sight."""
    return light and f"--above:{light.above};--below:{light.below}"


def row_kinds(light: Light | None) -> str:
    return "row sent" + (" lit" + " broken" * light.broken if light else "")


def row_face(index: int, clue: Clue, light: Light | None) -> Node:
    guess, answer = clue
    chips = _lit_chips(guess, light) if light else code_chips(guess)
    return row_number(index), chips, markers(answer, len(guess))


def _lit_chips(guess: Code, light: Light) -> Element:
    kinds = dict.fromkeys(light.earning, "earning") | dict.fromkeys(light.idle, "idle")
    return span(".code", role="img", aria_label=code_name(guess))[
        (
            chip(s, kinds.get(slot, "") + " named" * (slot in light.named))
            for slot, s in enumerate(guess)
        )
    ]


@cached_words(64)
def sent_row(
    index: int, clue: Clue, *, copyable: bool = False, light: Light | None = None
) -> Markup:
    """Only its symbols copy it. People tap the markers while they count them."""
    copy = button(
        ".row-copy.on-symbols",
        aria_label=t("Copy guess {number}", number=index + 1),
        data_action=CopyRow(index).wire,
    )
    return scored_row(index, clue, copyable and copy, light=light)


def draft_row(
    index: int, draft: Draft, *, refusals: int = 0, follow: str = "", label: Node = None
) -> Element:
    """It shakes each time that `refusals` rises, and scrolls into view when `follow` changes.

    A `label` takes the place of its number.
    """
    return li(
        class_=["row draft", shake(refusals)],
        id="draft",
        data_testid="draft",
        data_guess=numbers(draft.slots),
        data_follow=f"{index} {numbers(draft.slots)} {follow}",
    )[
        span(".row-number")[label] if label else row_number(index),
        span(".code")[slot_buttons(draft)],
    ]


def slot_buttons(draft: Draft) -> list[Markup]:
    return [
        _slot(slot, symbol, slot == draft.cursor, slot in draft.held)
        for slot, symbol in enumerate(draft.slots)
    ]


@cached_words(256)
def _slot(slot: int, symbol: int | None, picked: bool, held: bool) -> Markup:
    name = slot_name(slot, None if symbol is None else symbol_name(symbol))
    return Markup(
        button(
            class_=["slot", symbol is not None and "filled"],
            id=f"slot-{slot}",
            aria_label=t("{slot}, held", slot=name) if held else name,
            aria_current=picked and "true",
            data_action=Pick(slot).wire,
        )[symbol is not None and chip(symbol), held and icon("lock")]
    )


@cached_words(32)
def rows_to_come(first: int, difficulty: Difficulty) -> Markup:
    dots = span(".code")[[span(".dot")] * difficulty.slots]
    return Markup().join(
        li(".row.to-come", id=f"to-come-{index}", aria_hidden="true")[row_number(index), dots]
        for index in range(first, difficulty.guesses)
    )


@cached_words(16)
def symbol_keys(symbols: int, crossed_out: Collection[int] = (), noting: bool = False) -> Markup:
    columns = symbols if symbols <= KEYS_IN_ONE_ROW else (symbols + 1) // 2
    return Markup(
        div(class_=["keys", noting and "noting"], style=f"--columns:{columns}")[
            (
                button(
                    class_=["key", symbol in crossed_out and "crossed-out"],
                    aria_label=t("{symbol}, crossed out", symbol=symbol_name(symbol))
                    if symbol in crossed_out
                    else symbol_name(symbol),
                    data_action=Put(symbol).wire,
                )[chip(symbol)]
                for symbol in range(symbols)
            )
        ]
    )


def input_keys(full: bool, extra: Node = None, send: str = "", clear: str = "") -> Element:
    """Submit stays enabled on a short row, so that it can say why it does nothing."""
    return div(".input-keys")[
        extra,
        press(icon("erase"), Erase(), aria_label=t("Backspace")),
        press(clear or t("Clear"), Clear()),
        press(send or t("Submit"), Submit(), "send primary" if full else "send"),
    ]
