"""What a screen gives the loader, so that it can be shown and used before Python runs.

The loader notes every input, and Python plays them later. A still only says how some of them look.
After any other input it stays as it is, and shows that it is waiting. The speaker always works.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeVar

from htpy import Node

from game.ui.kit.actions import Action

State = TypeVar("State", bound=Hashable)
Input = Action | str  # a control's action, which its key shares, or the name of a key
# A number puts that symbol. An aside waits for Python, but leaves the row alone, so typing goes on.
EarlyInput = int | Literal["erase", "clear", "send", "aside"]
RowMarkup = tuple[str, Sequence[str]]  # a row's `data-guess`, and its slots


class Typing(NamedTuple):
    """A row that fills in one order, and empties in the reverse.

    The still has two views: with none of `order` filled, and with all. The row is the element
    `#draft`, and each of its slots has an id.
    """

    order: Sequence[int]  # the slots that are to fill
    typed: Sequence[int]  # the symbols that are in the first of them already
    repeats: bool
    moves: Mapping[Action, EarlyInput]
    idle: Sequence[Action | None]  # as each slot is next, an action that then changes nothing
    steps: Sequence[RowMarkup]  # with none of them filled, then one more each, up to all
    filled: Sequence[RowMarkup]  # for each symbol, with it in all of them


class Still(NamedTuple):
    views: Iterable[Node]  # each is drawn before the next is asked for
    turns: Sequence[Mapping[Input, int]] = ()  # for each view, the view that an input leads to
    typing: Typing | None = None
    dated: bool = False  # another day has other rows, so only the device can draw it, a day ahead


def explored(
    start: State, view: Callable[[State], Node], moves: Callable[[State], Mapping[Input, State]]
) -> Still:
    """Every state that can be reached from `start`, for a screen that has few.

    >>> explored(0, str, lambda count: {"Enter": min(count + 1, 2)}).turns
    [{'Enter': 1}, {'Enter': 2}, {'Enter': 2}]
    """
    states, places = [start], {start: 0}
    turns: list[dict[Input, int]] = []
    for state in states:
        turns.append({})
        for move, after in moves(state).items():
            if after not in places:
                places[after] = len(states)
                states.append(after)
            turns[-1][move] = places[after]
    return Still(map(view, states), turns)
