"""Steps that need no row."""

from game.solver.reasoner import AtLeast, InSlot, Step, Technique
from game.solver.wording.facts import pegs, stated
from game.solver.wording.marks import lines, slot, slots, symbol, symbols
from game.solver.wording.parts import concerned, filled, given_pegs, held, known, so, tallied
from game.words import t, tn


def last_symbol(step: Step) -> str:
    if step.broken:
        return t("But then no symbol is left for slot {slot}.", slot=slot(given_pegs(step)[0][0]))
    placed = [(fact.slot, fact.symbol) for fact in step.found if isinstance(fact, InSlot)]
    if len(placed) > 1:
        return t("These slots have only one symbol left: {pegs}.", pegs=pegs(placed))
    [(where, which)] = placed
    return t("Only {symbol} is left for slot {slot}.", symbol=symbol(which), slot=slot(where))


def all_placed(step: Step) -> str:
    if not step.difficulty.repeats:
        if step.broken:
            return t("But then {facts}, and no symbol may repeat.", facts=known(step))
        return lines(t("No symbol repeats, and {facts}.", facts=known(step)), so(step))
    if step.broken:
        return t("But then {facts}.", facts=known(step))
    placed = tn(
        "{symbol} is in the code only once, and that is in slot {slots}.",
        "{symbol} is in the code only {count} times, in slots {slots}.",
        len(given_pegs(step)),
        symbol=symbol(step.given[0].symbol),
        slots=slots(where for where, _ in given_pegs(step)),
    )
    return lines(placed, so(step))


def places(step: Step) -> str:
    left = sorted({*range(step.difficulty.slots)} - {where for where, _ in given_pegs(step)})
    if step.technique is Technique.FEW_PLACES and not step.broken:
        which = concerned(step)
        if not left:
            return tn(
                "No slot is left for {symbols}, so it is not in the code.",
                "No slot is left for {symbols}, so they are not in the code.",
                len(which),
                symbols=symbols(which),
            )
        room = tn(
            "Only slot {slots} is left for {symbol}.",
            "Only slots {slots} are left for {symbol}.",
            len(left),
            symbol=symbols(which),
            slots=slots(left),
        )
        return lines(room, so(step))
    needs = stated([fact for fact in step.cited if isinstance(fact, AtLeast)])
    if not left:
        return t("But {facts}, and no slot is left for it.", facts=needs)
    room = tn(
        "{facts}, and only slot {slots} is left for it.",
        "{facts}, and only slots {slots} are left for it.",
        len(left),
        facts=needs,
        slots=slots(left),
    )
    return lines(room, t("That is too few.") if step.broken else so(step))


def code_full(step: Step) -> str:
    holds, size = tallied(held(step)), step.difficulty.slots
    if step.broken:
        return t(
            "But then the code holds {symbols}. That is {count} symbols for {slots} slots.",
            symbols=holds,
            count=len(held(step)),
            slots=size,
        )
    if not (room := size - len(held(step))):
        full = t(
            "The code holds {symbols}. That fills its {slots} slots.", symbols=holds, slots=size
        )
        return lines(full, so(step))
    spare = tn(
        "The code holds {symbols}, and has room for only {count} more.",
        "The code holds {symbols}, and has room for only {count} more.",
        room,
        symbols=holds,
    )
    return lines(spare, so(step))


def code_needs(step: Step) -> str:
    size = step.difficulty.slots
    return lines(t("The code needs {slots} symbols.", slots=size), filled(step, size))
