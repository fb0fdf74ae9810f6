"""The still of a board: how its row looks as it is typed."""

from collections.abc import Callable
from dataclasses import replace

from htpy import Node

from game.rules import Difficulty
from game.rules.draft import Draft
from game.ui.app.still import EarlyInput, Still, Typing
from game.ui.board.rows import Clear, Erase, Pick, Put, Submit, slot_buttons
from game.ui.board.symbols import numbers
from game.ui.kit.actions import Action


def typing_still(
    draft: Draft, shape: Difficulty, view: Callable[[Draft], Node], *asides: Action
) -> Still:
    """`asides` are the board's actions that leave the row alone."""
    moves: dict[Action, EarlyInput] = {Submit(): "send"}
    moves |= dict.fromkeys(asides, "aside")
    moves |= {Put(symbol): symbol for symbol in range(shape.symbols)}
    start, typed = Draft.empty(shape.slots), draft.symbols
    if draft == replace(start, slots=(*typed, *start.slots[len(typed) :]), cursor=len(typed)):
        moves |= {Erase(): "erase", Clear(): "clear"}
    else:  # with a gap, a hold or a picked slot, taking back is not the reverse of typing
        start, typed = draft, ()
    steps = _filling(start, 0)
    order = [step.cursor for step in steps[:-1]]
    full = [_filling(start, symbol)[-1] for symbol in range(shape.symbols)]
    typing = Typing(
        order,
        typed,
        shape.repeats,
        moves,
        # Many a newcomer taps the slot first.
        idle=[Pick(slot) if start.slots[slot] is None else None for slot in order],
        steps=[(numbers(step.slots), slot_buttons(step)) for step in steps],
        filled=[(numbers(row.slots), slot_buttons(row)) for row in full],
    )
    return Still(map(view, (start, steps[-1])), typing=typing)


def _filling(draft: Draft, symbol: int) -> list[Draft]:
    steps = [draft]
    while steps[-1].cursor < len(draft.slots):
        steps.append(steps[-1].put(symbol, repeats=True))
    return steps
