"""What the coach says on a slide, and the same as plain text."""

from collections.abc import Callable, Sequence

from game.rules import Clue
from game.solver.reasoner import Clash, Slide, Technique, comparison
from game.solver.wording import one_row, tidying, two_rows
from game.solver.wording.facts import stated
from game.solver.wording.marks import lines, rows
from game.solver.wording.parts import so
from game.words import t, tn

# Each takes the step, then the rows that it cites.
WORDING: dict[Technique, Callable[..., str]] = {
    Technique.LAST_SYMBOL: tidying.last_symbol,
    Technique.PLACED_COPIES: tidying.all_placed,
    Technique.FEW_PLACES: tidying.places,
    Technique.ALL_PLACED: tidying.all_placed,
    Technique.ONLY_PLACES: tidying.places,
    Technique.CODE_FULL: tidying.code_full,
    Technique.CODE_NEEDS: tidying.code_needs,
    Technique.NO_MARKERS: one_row.markers_used,
    Technique.NO_EXACT: one_row.exacts_used,
    Technique.EXACTS_NEEDED: one_row.exacts_needed,
    Technique.EXACTS_USED: one_row.exacts_used,
    Technique.MARKERS_NEEDED: one_row.markers_needed,
    Technique.MARKERS_USED: one_row.markers_used,
    Technique.NO_COLOR_IN_PLACE: one_row.no_color,
    Technique.NO_COLOR_NO_MORE: one_row.no_color,
    Technique.MISSING_NEEDED: one_row.missing,
    Technique.MISSING_FOUND: one_row.missing,
    Technique.SUM_FOUND: two_rows.added,
    Technique.SUM_NEEDED: two_rows.added,
}


def said(slide: Slide, clues: Sequence[Clue]) -> str:
    step = slide.step
    if step.supposed:
        supposed = stated([step.supposed])
        if slide.phase == "suppose":
            return t("Suppose {facts}.", facts=supposed)
        return lines(_what_broke(slide.rows, supposed), so(step))
    if pair := comparison(step, clues):
        return two_rows.compared(step, pair)
    return WORDING[step.technique](step, *(clues[row] for row in step.rows))


def _what_broke(broken: Sequence[int], supposed: str) -> str:
    if not broken:
        return t("We supposed that {facts}, and that cannot be.", facts=supposed)
    return tn(
        "We supposed that {facts}, and row {rows} did not fit.",
        "We supposed that {facts}, and rows {rows} did not fit.",
        len(broken),
        facts=supposed,
        rows=rows(broken),
    )


def clashing(clash: Clash) -> str:
    if len(clash.rows) > 1:
        return t("No code fits rows {rows} together.", rows=rows(clash.rows))
    return t("No code gives row {row} that answer.", row=rows(clash.rows))
