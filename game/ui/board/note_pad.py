"""The notes as a grid beside the board, where a pointer crosses a symbol out in one click.

It repeats the notes under the row, so screen readers and the Tab key pass it by.
"""

from htpy import button, div, h2, span
from markupsafe import Markup

from game.rules import Difficulty
from game.rules.notes import Notes
from game.ui.board.notes import Cross
from game.ui.board.symbols import chip
from game.words import cached_words, t


@cached_words(2)
def note_pad(notes: Notes, board: Difficulty) -> Markup:
    slots, symbols = range(board.slots), range(board.symbols)
    left = [[s for s in symbols if not notes.crosses_out(slot, s)] for slot in slots]

    def state(slot: int, symbol: int) -> str:
        return "out" if symbol not in left[slot] else "only" if len(left[slot]) == 1 else ""

    return Markup(
        div(".note-pad", aria_hidden="true")[
            h2(".label")[t("Notes")],
            div(".slot-heads")[span, (span[slot + 1] for slot in slots)],
            (_line(s, tuple(state(slot, s) for slot in slots)) for s in symbols),
        ]
    )


@cached_words(64)
def _line(symbol: int, states: tuple[str, ...]) -> Markup:
    return Markup(
        div(class_=[{*states} == {"out"} and "gone"], style=f"--dot:var(--s{symbol})")[
            button(tabindex="-1", data_action=Cross(symbol, None).wire)[chip(symbol)],
            (
                button(class_=state, tabindex="-1", data_action=Cross(symbol, slot).wire)
                for slot, state in enumerate(states)
            ),
        ]
    )
