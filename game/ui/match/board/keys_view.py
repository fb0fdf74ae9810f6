"""The row being typed in a match, and a keypad that remembers what the player has learnt."""

from collections.abc import Iterable

from htpy import Element, Node, button, div, span
from markupsafe import Markup

from game.host.match.messages import SeenRow
from game.rules import Tile
from game.rules.draft import Draft
from game.ui.board.rows import Pick, Put, input_keys, shake, slot_name
from game.ui.match.digits import mark
from game.words import Phrase, cached_words, t

KEY_ORDER = (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)
KEY_NAMES: dict[Tile, Phrase] = {
    "correct": Phrase("{digit}, correct"),
    # Translators: A key whose digit is known to be somewhere in the code.
    "present": Phrase("{digit}, present"),
    "wrong": Phrase("{digit}, wrong"),
}


def learnt(rows: Iterable[SeenRow]) -> dict[int, Tile]:
    """The best tile that each digit has had."""
    known: dict[int, Tile] = {}
    for row in rows:
        for digit, tile in zip(
            row.digits, row.feedback.tiles if row.feedback else (), strict=False
        ):
            if known.get(digit) != "correct":
                known[digit] = tile
    return known


def draft_row(draft: Draft, name: str, *, active: bool, refusals: int) -> Element:
    """`refusals` counts up while a refusal is on show, so that each one shakes the row again."""
    typed = "".join("_" if digit is None else str(digit) for digit in draft.slots).rstrip("_")
    return div(
        "#draft",
        class_=[
            "match-row typing",
            active and "active",
            shake(refusals),
        ],
        role="group",
        aria_label=t("Your guess"),
        data_testid="draft",
        data_guess=typed,
    )[
        span(".who")[name],
        span(".tiles")[(_slot(n, digit, n == draft.cursor) for n, digit in enumerate(draft.slots))],
    ]


def keypad(known: dict[int, Tile], draft: Draft, *, your_turn: bool) -> Node:
    keys = (_key(digit, known.get(digit), digit in draft.slots) for digit in KEY_ORDER)
    return [div(".keys.digit-keys")[keys], _row_controls(your_turn and draft.full)]


@cached_words(256)
def _slot(slot: int, digit: int | None, picked: bool) -> Markup:
    return Markup(
        button(
            class_=["tile", digit is None and "blank"],
            type="button",
            aria_label=slot_name(slot, None if digit is None else str(digit)),
            aria_current=picked and "true",
            data_action=Pick(slot).wire,
        )[digit]
    )


@cached_words(256)
def _key(digit: int, tile: Tile | None, typed: bool) -> Markup:
    return Markup(
        button(
            class_=["key", tile, typed and "typed"],
            type="button",
            aria_label=KEY_NAMES[tile](digit=digit) if tile else None,
            data_action=Put(digit).wire,
        )[digit, mark(tile)]
    )


@cached_words(256)
def _row_controls(ready: bool) -> Markup:
    return Markup(input_keys(ready))
