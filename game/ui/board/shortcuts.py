"""What the keyboard does on a board, for a screen that has room to say so."""

from collections.abc import Iterable

from htpy import Element, dd, div, dl, dt, h2, kbd

from game.ui.kit.icons import icon
from game.words import Phrase, t

Shortcut = tuple[tuple[str | Phrase, ...], Phrase]  # its keys, each a sign or a name; what they do

ARROWS = {"left": Phrase("Left arrow"), "right": Phrase("Right arrow"), "up": Phrase("Up arrow")}
ENTER = Phrase("key", "Enter")
TYPING: tuple[Shortcut, ...] = (
    ((ENTER,), Phrase("Submit")),
    ((Phrase("key", "Backspace"),), Phrase("Erase")),
    ((Phrase("key", "Delete"),), Phrase("Clear")),
    (("left", "right"), Phrase("Pick a slot")),
)
GUESSING: tuple[Shortcut, ...] = (
    (("up",), Phrase("Copy the last row")),
    (("H",), Phrase("Hold a slot")),
)
NOTING: tuple[Shortcut, ...] = ((("N",), Phrase("Notes on or off")),)


def filling(first: int, last: int) -> Shortcut:
    return (f"{first}–{last}",), Phrase("Fill a slot")


def shortcuts(listed: Iterable[Shortcut]) -> Element:
    lines = (div[dt[map(_key, keys)], dd[does()]] for keys, does in listed)
    return div(".shortcuts")[h2(".label")[t("Keyboard")], dl[lines]]


def _key(key: str | Phrase) -> Element:
    if isinstance(key, Phrase):
        return kbd[key()]
    if key in ARROWS:
        arrow = icon("next" if key == "right" else "back")
        return kbd(class_=key, role="img", aria_label=ARROWS[key]())[arrow]
    return kbd(translate="no")[key]
