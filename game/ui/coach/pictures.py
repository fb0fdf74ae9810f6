"""Rows one above the other, with what their symbols earn. The sentence beside each says it too."""

from collections.abc import Iterable, Sequence

from htpy import Element, Node, b, div, li, small, span, ul
from markupsafe import Markup

from game.rules import Clue, Code, score
from game.rules.codes import earning_slots
from game.solver.reasoner import Comparison, Step, Technique, comparison
from game.solver.reasoner.comparison import Compared, Part
from game.ui.board.symbols import chip, code_chips, marker, markers
from game.words import t


def picture(step: Step, clues: Sequence[Clue]) -> Markup | None:
    """For a step that reads two rows."""
    if pair := comparison(step, clues):
        sides = sorted((pair.ahead, pair.behind))
        return _table(len(pair.ahead.parts), _heading(pair), *map(_side, sides))
    if step.technique not in (Technique.SUM_FOUND, Technique.SUM_NEEDED):
        return None
    size = step.difficulty.slots
    return _table(
        size,
        [span] * (size + 1) + [small[t("Markers")]],
        *(
            _line(row + 1, map(chip, clues[row][0]), b[sign, sum(clues[row][1])])
            for row, sign in zip(step.rows, ("", "+"), strict=True)
        ),
    )


def _table(columns: int, *lines: Node) -> Markup:
    return Markup(div(".picture", style=f"--columns:{columns}", aria_hidden="true")[lines])


def _line(row: int, cells: Iterable[Node], total: Node) -> Node:
    return small[t("Row {row}", row=row)], cells, total


def _heading(pair: Comparison) -> Node:
    parts = pair.ahead.parts
    if pair.by_slot:
        numbers = (span(class_=not p.shared and "named")[n] for n, p in enumerate(parts, 1))
        return small[t("Slot")], numbers, small[t("Exact")]
    shared = sum(part.shared for part in parts)
    return (
        small(style=f"grid-column:span {shared + 1};justify-self:end")[t("In both")],
        [span] * (len(parts) - shared),
        small[t("Markers")],
    )


def _side(side: Compared) -> Node:
    return _line(side.row + 1, map(_part, side.parts), b[side.total])


def _part(part: Part) -> Element:
    if part.shared:
        return span(".shared")[chip(part.symbol)]
    kind, earns = {None: ("", "+1?"), 0: ("idle", "+0"), 1: ("earning", "+1")}[part.earns]
    return span(class_=["differs", kind])[chip(part.symbol), earns]


def would_earn(code: Code, row: int, guess: Code) -> Markup:
    """A row under a code that is tried, each symbol with the marker that it would earn."""
    earning = earning_slots(code, guess)

    def earned(slot: int) -> Element:
        if slot not in earning:
            return span(".shared")[chip(guess[slot])]
        return span[chip(guess[slot]), marker("exact" if code[slot] == guess[slot] else "color")]

    return _table(
        len(code),
        (small[t("Tried")], [span[chip(symbol)] for symbol in code], span),
        _line(row + 1, map(earned, range(len(code))), span),
    )


def answers_to(guess: Code, codes: Sequence[Code]) -> Element:
    """Each code, with the markers that it would give a guess."""
    return ul(".few-codes")[
        (li[code_chips(code), markers(score(code, guess), len(code))] for code in codes)
    ]
