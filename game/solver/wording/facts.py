"""The reasoner's facts as clauses."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from game.solver.reasoner import AtLeast, AtMost, Fact, InSlot, NotInSlot
from game.solver.wording import marks
from game.solver.wording.marks import symbols
from game.words import listed, t, tn


def pegs(which: Iterable[tuple[int, int]]) -> str:
    """Each is a slot and its symbol."""
    return listed(
        t("{symbol} in slot {slot}", symbol=marks.symbol(symbol), slot=marks.slot(slot))
        for slot, symbol in sorted(which)
    )


def clauses(facts: Sequence[Fact], present: Iterable[int] = ()) -> list[str]:
    """Facts of a kind share a clause. Of `present` symbols, "at most once" is "only once"."""
    fewest: dict[int, int] = {}
    most: dict[int, int] = {}
    for fact in facts:
        if isinstance(fact, AtLeast):
            fewest[fact.symbol] = max(fact.copies, fewest.get(fact.symbol, 0))
        elif isinstance(fact, AtMost):
            most[fact.symbol] = min(fact.copies, most.get(fact.symbol, fact.copies))
    once = [s for s, n in most.items() if n == 1]
    once = once if {*once} <= {*present, *fewest} else []
    placed = _grouped((f.symbol, f.slot) for f in sorted(f for f in facts if isinstance(f, InSlot)))
    return [
        *(_is_in(symbol, slots) for symbol, slots in placed.items()),
        *(_at_least(n, which) for n, which in _by_count(fewest, but=once)),
        *_is_not_in([fact for fact in facts if isinstance(fact, NotInSlot)]),
        *(_at_most(n, which) for n, which in _by_count(most, but=once)),
        *([_only_once(once)] if once else []),
    ]


def stated(facts: Sequence[Fact], present: Iterable[int] = ()) -> str:
    """The clauses as one, for a sentence's `{facts}`."""
    *first, last = clauses(facts, present)
    # Translators: joins the clauses, such as "3 is in slot 1", that fill a place named {facts}.
    return t("{first}, and {last}", first=listed(first, "comma"), last=last) if first else last


def _grouped(pairs: Iterable[tuple[int, int]]) -> dict[int, list[int]]:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return groups


def _by_count(counts: dict[int, int], but: list[int]) -> list[tuple[int, list[int]]]:
    return sorted(_grouped((n, s) for s, n in counts.items() if s not in but).items())


def _is_in(symbol: int, slots: list[int]) -> str:
    return tn(
        "{symbol} is in slot {slots}",
        "{symbol} is in slots {slots}",
        len(slots),
        symbol=marks.symbol(symbol),
        slots=marks.slots(slots),
    )


def _is_not_in(facts: list[NotInSlot]) -> Iterable[str]:
    by_symbol = _grouped((fact.symbol, fact.slot) for fact in sorted(facts))
    alike = defaultdict(list)
    for symbol, slots in by_symbol.items():
        alike[tuple(slots)].append(symbol)
    for slots_left_out, which in alike.items():
        yield tn(
            "{symbols} is not in slot {slots}",
            "{symbols} are not in slot {slots}",
            len(which),
            symbols=symbols(which),
            slots=marks.slots(slots_left_out, "or"),
        )


def times(copies: int) -> str:
    if copies <= 2:
        return t("once") if copies == 1 else t("twice")
    return tn("{count} time", "{count} times", copies)


def _at_least(copies: int, which: list[int]) -> str:
    count, named = len(which), symbols(which)
    if copies == 1:
        return tn("{symbols} is in the code", "{symbols} are in the code", count, symbols=named)
    return tn(
        # Translators: {times} is "once", "twice" or "3 times".
        "{symbols} is in the code at least {times}",
        "{symbols} are each in the code at least {times}",
        count,
        symbols=named,
        times=times(copies),
    )


def _at_most(copies: int, which: list[int]) -> str:
    count, named = len(which), symbols(which)
    if copies == 0:
        return tn(
            "{symbols} is not in the code", "{symbols} are not in the code", count, symbols=named
        )
    return tn(
        "{symbols} is in the code at most {times}",
        "{symbols} are each in the code at most {times}",
        count,
        symbols=named,
        times=times(copies),
    )


def _only_once(which: list[int]) -> str:
    return tn(
        "{symbols} is in the code only once",
        "{symbols} are each in the code only once",
        len(which),
        symbols=symbols(which),
    )
