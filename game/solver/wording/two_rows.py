"""Steps that set one row beside another. Each does the sum."""

from collections.abc import Iterable, Iterator

from game.rules import Clue
from game.solver.reasoner import AtLeast, Comparison, InSlot, Step, Technique
from game.solver.reasoner.comparison import Part
from game.solver.wording.marks import lines, rows, slots, symbol
from game.solver.wording.one_row import apart_from
from game.solver.wording.parts import gap, minus, plus, so, tallied
from game.words import listed, t, tn


def added(step: Step, first: Clue, second: Clue) -> str:
    one, other = sum(first[1]), sum(second[1])
    shown = t(
        "Rows {rows} share no symbol, and have {sum} markers.",
        rows=rows(step.rows),
        sum=plus(one, other),
    )
    if (lacking := step.difficulty.slots - one - other) < 0:
        return lines(shown, t("That is more than the code has."))
    rest = t("They miss {count} of the code’s symbols.", count=lacking)
    whole = rest if lacking else t("They hold the whole code: it has nothing that they lack.")
    return lines(shown, whole, gap(step, lacking, first[0] + second[0]))


def compared(step: Step, pair: Comparison) -> str:
    """What the rows share earns the same in both, so the rest makes the whole difference."""
    shown = _exacts_differ(pair) if pair.by_slot else _markers_differ(pair)
    if step.technique is Technique.ONE_CHANGE and step.broken:
        right = symbol(step.given[0].symbol)
        return lines(shown, t("But {symbol} there would give its row one more.", symbol=right))
    if step.technique is Technique.ONE_CHANGE:
        why = t("If either symbol there were right, its row would have one more.")
        return lines(shown, why, so(step))
    if step.broken:
        most = len(pair.ahead.able)
        short = (
            t("But it can earn only {count}.", count=most) if most else t("But it can earn none.")
        )
        return lines(shown, *_must_earn(pair), short)
    if not isinstance(step.found[0], InSlot | AtLeast):
        return lines(shown, *_cannot_earn(pair), so(step))
    able = [part.symbol for part in pair.ahead.able]
    spare = len(able) > pair.behind.fewest + pair.lead and len({*able}) > 1
    return lines(shown, *_must_earn(pair), apart_from(step, able) if spare else None, so(step))


def _exacts_differ(pair: Comparison) -> str:
    changed = [slot for slot, part in enumerate(pair.ahead.parts) if not part.shared]
    differ = tn(
        "Only slot {slots} differs.",
        "Only slots {slots} differ.",
        len(changed),
        slots=slots(changed),
    )
    both = {"ahead": pair.ahead.row + 1, "behind": pair.behind.row + 1}
    if not pair.lead:
        return lines(differ, t("Row {ahead} has as many Exact as row {behind}.", **both))
    more = tn(
        "Row {ahead} has {count} more Exact than row {behind}.",
        "Row {ahead} has {count} more Exact than row {behind}.",
        pair.lead,
        **both,
    )
    return lines(differ, more)


def _markers_differ(pair: Comparison) -> str:
    new, old = pair.ahead.differences, pair.behind.differences
    differ = (
        tn("Only {count} symbol differs.", "Only {count} symbols differ.", len(new))
        if len(new) > 1
        else t("Only {new} and {old} differ.", new=_named(new), old=_named(old))
    )
    both = {"ahead": pair.ahead.row + 1, "behind": pair.behind.row + 1}
    if not pair.lead:
        return lines(differ, t("Row {ahead} has as many markers as row {behind}.", **both))
    more = tn(
        "Row {ahead} has {count} more marker than row {behind}.",
        "Row {ahead} has {count} more markers than row {behind}.",
        pair.lead,
        **both,
    )
    return lines(differ, more)


def _must_earn(pair: Comparison) -> Iterator[str | None]:
    """The row ahead earns what the other does, and its lead."""
    yield _idle(pair, placing=True)
    if earning := [part for part in pair.behind.parts if part.earns]:
        yield t(
            # Translators: {sum} is a number, or such as "1+1=2".
            "Row {behind} earns {count} with {symbols}, so row {ahead}’s differences need {sum}.",
            count=len(earning),
            behind=pair.behind.row + 1,
            symbols=_named(earning),
            ahead=pair.ahead.row + 1,
            sum=plus(len(earning), pair.lead),
        )
    elif len(pair.ahead.able) == pair.lead == 1:
        yield t("Only {symbols} can make that difference.", symbols=_named(pair.ahead.able))
    else:
        ahead = pair.ahead.row + 1
        yield t("Row {row}’s differences must earn at least {count}.", row=ahead, count=pair.lead)


def _cannot_earn(pair: Comparison) -> Iterator[str | None]:
    """The row behind earns what the other does, less its lead."""
    most, behind = len(pair.ahead.able), pair.behind.row + 1
    yield _idle(pair, placing=False)
    if not most:
        yield t("Then no difference earns anything.")
        return
    if len(pair.ahead.differences) == 1:
        new, old = _named(pair.ahead.able), _named(pair.behind.differences)
        yield t("{new} earns at most 1, so {old} earns 1−1=0.", new=new, old=old)
        return
    yield t(
        "Row {ahead}’s differences earn at most {most}, leaving {sum} for row {behind}’s.",
        ahead=pair.ahead.row + 1,
        most=most,
        sum=minus(most, pair.lead),
        behind=behind,
    )
    if earning := [part for part in pair.behind.parts if part.earns]:
        yield t("{symbols} earns that.", symbols=_named(earning))


def _idle(pair: Comparison, *, placing: bool) -> str | None:
    """In `placing` a symbol, it is left unsaid that where one row is right the other is not."""
    idle = {slot: part for slot, part in enumerate(pair.ahead.parts) if part.earns == 0}
    if not pair.by_slot:
        return t("Notes rule out {symbols}.", symbols=_named(idle.values())) if idle else None
    wrong = [slot for slot in idle if not (placing and pair.behind.parts[slot].earns)]
    return t("It earns nothing in slot {slots}.", slots=slots(wrong, "or")) if wrong else None


def _named(parts: Iterable[Part]) -> str:
    """Each once. A further copy is "another"."""
    copies = dict.fromkeys((part.further, part.symbol) for part in parts)
    return listed(tallied([s], (s,) if further else ()) for further, s in sorted(copies))
