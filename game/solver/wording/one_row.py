"""Steps that read one row."""

from game.rules import Clue
from game.solver.reasoner import AtLeast, AtMost, Step, Technique
from game.solver.wording.facts import clauses, pegs, times
from game.solver.wording.marks import lines, markers, slots, symbol, symbols
from game.solver.wording.parts import (
    MOST_CLAUSES,
    concerned,
    gap,
    given_pegs,
    held,
    known,
    less,
    minus,
    new_most,
    so,
)
from game.words import t, tn


def exacts_used(step: Step, clue: Clue) -> str:
    row, exact, right = step.rows[0] + 1, clue[1][0], pegs(given_pegs(step))
    if step.broken and not exact:
        return t("But row {row} has no Exact, and {pegs} would earn one.", row=row, pegs=right)
    if step.broken:
        return t(
            "But row {row} has only {exacts}, and {pegs} would each earn one.",
            row=row,
            exacts=markers(exact),
            pegs=right,
        )
    if not exact:
        return lines(t("Row {row} has no Exact.", row=row), so(step))
    shown = tn(
        "Row {row} has {exacts}, and {pegs} earns it.",
        "Row {row} has {exacts}, and {pegs} earn them.",
        exact,
        row=row,
        exacts=markers(exact),
        pegs=right,
    )
    return lines(shown, so(step))


def exacts_needed(step: Step, clue: Clue) -> str:
    (guess, (exact, _)), row = clue, step.rows[0] + 1
    wrong = sorted(where for where, _ in given_pegs(step))
    if not wrong:
        return lines(t("Every symbol of row {row} is Exact.", row=row), so(step))
    if step.broken:
        needs = t("But row {row} needs {exacts}.", row=row, exacts=markers(exact))
    else:
        needs = t("Row {row} has {exacts}.", row=row, exacts=markers(exact))
    if not (left := len(guess) - len(wrong)):
        return lines(needs, t("The notes rule out each of its symbols where it stands."))
    crossed = tn(
        "The notes rule out its symbol in slot {slots}.",
        "The notes rule out its symbols in slots {slots}.",
        len(wrong),
        slots=slots(wrong),
    )
    if step.broken:
        return lines(needs, crossed, t("That leaves only {count} to be Exact.", count=left))
    rest = tn("The other one must be Exact.", "The others must be Exact.", left)
    return lines(needs, crossed, rest if len(step.found) < 4 else None, so(step))


def markers_used(step: Step, clue: Clue) -> str:
    row, total, earning = step.rows[0] + 1, sum(clue[1]), held(step)
    if not total:
        ending = t("But {facts}.", facts=known(step)) if step.broken else so(step)
        return lines(t("Row {row} has no markers.", row=row), ending)
    if step.broken:
        return tn(
            "But row {row} has only {count} marker, and {symbols} would each earn one.",
            "But row {row} has only {count} markers, and {symbols} would each earn one.",
            total,
            row=row,
            symbols=symbols(earning),
        )
    if len(earning) == total:
        shown = tn(
            "Row {row} has {count} marker, and {symbols} earns it.",
            "Row {row} has {count} markers, and {symbols} earn them.",
            total,
            row=row,
            symbols=symbols(earning),
        )
        return lines(shown, t("The rest of the row earns nothing."), so(step))
    which, too_many = concerned(step), new_most(step) + 1
    others = [s for s in earning if s not in which]
    shown = tn(
        "Row {row} has only {count} marker.", "Row {row} has only {count} markers.", total, row=row
    )
    earned = tn(
        "{symbols} earns {count} already.",
        "{symbols} earn {count} already.",
        len(others),
        symbols=symbols(others),
    )
    over = tn(
        # Translators: {times} is "twice" or "3 times".
        "With {symbols} in the code {times}, the row would have {count} marker.",
        "With {symbols} in the code {times}, the row would have {count} markers.",
        len(earning) + too_many - earning.count(which[0]),
        symbols=symbols(which, "or"),
        times=times(too_many),
    )
    return lines(shown, earned if others else None, over, so(step))


def markers_needed(step: Step, clue: Clue) -> str:
    (guess, answer), row = clue, step.rows[0] + 1
    total, left = sum(answer), less(guess, [fact.symbol for fact in step.given])
    if not left:
        return tn(
            "But row {row} needs {count} marker, and none of its symbols is in the code.",
            "But row {row} needs {count} markers, and none of its symbols is in the code.",
            total,
            row=row,
        )
    if step.broken:
        needs = tn(
            "But row {row} needs {count} marker.",
            "But row {row} needs {count} markers.",
            total,
            row=row,
        )
        short = t("Only {symbols} can still earn one.", symbols=symbols(left))
        return lines(needs, _we_know(step), short)
    if len(left) > total:
        enough = apart_from(step, left)
    elif step.given:
        enough = tn(
            "Only {symbols} can earn it.",
            "Only {symbols} can earn them.",
            total,
            symbols=symbols(left),
        )
    else:
        enough = t("That is one for each of its symbols.")
    has = tn("Row {row} has {count} marker.", "Row {row} has {count} markers.", total, row=row)
    return lines(has, _we_know(step), enough, so(step))


def apart_from(step: Step, left: list[int]) -> str:
    """Of the symbols that are `left` to earn markers, the others cannot earn enough."""
    [which] = concerned(step)
    if others := [s for s in left if s != which]:
        return t(
            # Translators: {count} is a number of markers.
            "{others} can earn at most {count}, and {symbol} must earn the rest.",
            others=symbols(others),
            count=len(others),
            symbol=symbol(which),
        )
    return t("Only {symbol} can earn a marker.", symbol=symbol(which))


def _we_know(step: Step) -> str | None:
    """A longer list is left to the notes, where it is lit."""
    if not 0 < len(clauses(step.cited)) <= MOST_CLAUSES + 1 - max(1, len(clauses(step.found))):
        return None
    return t("We know {facts}.", facts=known(step))


def no_color(step: Step, clue: Clue) -> str:
    row, which = step.rows[0] + 1, step.given[0].symbol
    if step.broken:
        return t(
            "But row {row} has no Color, and its {symbol} would earn one: {facts}.",
            row=row,
            symbol=symbol(which),
            facts=known(step),
        )
    if not step.difficulty.repeats and isinstance(step.given[0], AtMost):
        shown = t("Row {row} has no Color, and no symbol repeats.", row=row)
    else:
        shown = lines(t("Row {row} has no Color.", row=row), _we_know(step))
    if step.technique is Technique.NO_COLOR_NO_MORE and new_most(step):
        why = t(
            "With {symbol} in the code {times}, one would earn a Color.",
            symbol=symbol(which),
            times=times(new_most(step) + 1),
        )
    elif any(isinstance(fact, AtLeast) for fact in step.given):
        why = tn(
            "{symbol} earns a marker in that row, which can only be Exact.",
            "{symbol} earns {count} markers in that row, which can only be Exact.",
            len(held(step)),
            symbol=symbol(which),
        )
    else:
        played = [where for where, s in enumerate(clue[0]) if s == which]
        why = t(
            "Anywhere but in slot {slots}, {symbol} would earn a Color.",
            symbol=symbol(which),
            slots=slots(played, "or"),
        )
    return lines(shown, why, so(step))


def missing(step: Step, clue: Clue) -> str:
    total, size = sum(clue[1]), step.difficulty.slots
    shown = tn(
        "With {count} marker, row {row} misses {sum} of the code’s symbols.",
        "With {count} markers, row {row} misses {sum} of the code’s symbols.",
        total,
        row=step.rows[0] + 1,
        sum=minus(size, total),
    )
    return lines(shown, gap(step, size - total, clue[0]))
