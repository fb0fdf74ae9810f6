"""What the sentences of several techniques share."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.rules import Code
from game.solver.reasoner import AtLeast, AtMost, InSlot, NotInSlot, Step, Technique
from game.solver.reasoner.facts import copies_of
from game.solver.wording.facts import clauses, pegs, stated, times
from game.solver.wording.marks import lines, symbol, symbols
from game.words import listed, t, tn

# More clauses than this cannot be checked at a glance.
MOST_CLAUSES = 2


def so(step: Step) -> str:
    crossed = [(fact.slot, fact.symbol) for fact in step.found if isinstance(fact, NotInSlot)]
    placed = [(fact.slot, fact.symbol) for fact in step.found if isinstance(fact, InSlot)]
    count = len(clauses(step.found))
    if crossed and count > 1:
        return t("So cross out {pegs}.", pegs=pegs(crossed))
    if count > 1 and all(isinstance(fact, AtLeast) for fact in step.found):
        copies = (s for s in concerned(step) for _ in range(copies_of(step.after, s)[0]))
        return t("So the code holds {symbols}.", symbols=tallied(copies))
    if placed and count > MOST_CLAUSES:
        return t("So these are right: {pegs}.", pegs=pegs(placed))
    return t("So {facts}.", facts=stated(step.found, present_in(step)))


def present_in(step: Step) -> list[int]:
    """The symbols that were known to be in the code before it."""
    return [s for s in range(step.difficulty.symbols) if copies_of(step.before, s)[0]]


def known(step: Step) -> str:
    return stated(step.cited, present_in(step))


def held(step: Step) -> list[int]:
    """The copies that are given as in the code, one by one."""
    return [fact.symbol for fact in step.given if isinstance(fact, AtLeast)]


def given_pegs(step: Step) -> list[tuple[int, int]]:
    return [(f.slot, f.symbol) for f in step.given if isinstance(f, InSlot | NotInSlot)]


def concerned(step: Step) -> list[int]:
    """The symbols that it finds something about."""
    return sorted({fact.symbol for fact in step.found})


def new_most(step: Step) -> int:
    return min(fact.copies for fact in step.found if isinstance(fact, AtMost))


def still_allowed(step: Step) -> Code:
    """Each symbol, as many times as the code may hold it."""
    board = step.difficulty
    most = dict.fromkeys(range(board.symbols), board.slots if board.repeats else 1)
    most |= {fact.symbol: fact.copies for fact in step.cited if isinstance(fact, AtMost)}
    return tuple(s for s, copies in most.items() for _ in range(copies))


def less(code: Sequence[int], taken: Sequence[int]) -> list[int]:
    """The symbols of a code, less one copy for each that is taken."""
    return [s for i, s in enumerate(code) if code[: i + 1].count(s) > taken.count(s)]


def tallied(copies: Iterable[int], played: Code = ()) -> str:
    """Each symbol once, with its number. Of a symbol that was `played`, these are further copies.

    Those come last, since "another 1 and 4" would read as another of each.
    """
    counts = sorted(Counter(copies).items(), key=lambda item: (item[0] in played, item))
    return listed(_copies(symbol(s), count, s in played) for s, count in counts)


def _copies(mark: str, count: int, further: bool) -> str:
    if further:
        return (
            tn("{symbol} {count} more time", "{symbol} {count} more times", count, symbol=mark)
            if count > 1
            else t("another {symbol}", symbol=mark)
        )
    # Translators: an item in a list. {times} is "twice" or "3 times".
    return t("{symbol} {times}", symbol=mark, times=times(count)) if count > 1 else mark


def filled(step: Step, gap: int, played: Code = ()) -> str:
    """So many symbols are wanted beyond those `played`, and few are left to choose from."""
    left, wanted = less(still_allowed(step), played), concerned(step)
    if step.broken and not left:
        return t("But no symbol is left to fill the gap.")
    if step.broken:
        return tn(
            "But the notes allow only {count} of them: {symbols}.",
            "But the notes allow only {count} of them: {symbols}.",
            len(left),
            symbols=tallied(left, played),
        )
    others = [s for s in left if s not in wanted]
    if len(wanted) > 1 or len(left) == gap:
        enough = t("The notes allow just enough: {symbols}.", symbols=tallied(left, played))
    elif others:
        enough = tn(
            "Apart from {symbol}, the notes allow only {count} of them: {others}.",
            "Apart from {symbol}, the notes allow only {count} of them: {others}.",
            len(others),
            symbol=symbols(wanted),
            others=tallied(others, played),
        )
    else:
        enough = t("Only {symbols} can fill the gap.", symbols=tallied(wanted, played))
    return lines(enough, so(step))


def gap(step: Step, lacking: int, played: Code) -> str:
    """The code has so many symbols beyond those `played`. They are known, or must be found."""
    if step.technique in (Technique.MISSING_NEEDED, Technique.SUM_NEEDED):
        return filled(step, lacking, played)
    extras = tallied(held(step), played)
    if step.broken:
        count = len(held(step))
        return tn(
            "But the code has {count} more: {symbols}.",
            "But the code has {count} more: {symbols}.",
            count,
            symbols=extras,
        )
    room, wanted = lacking - len(held(step)), concerned(step)
    if not extras:
        taken = None
    elif room:
        taken = tn(
            "{symbols} is one of them, leaving {room}.",
            "{symbols} are {count} of them, leaving {room}.",
            len(held(step)),
            symbols=extras,
            room=room,
        )
    else:
        taken = t("The notes show which: {symbols}.", symbols=extras)
    if room:
        return lines(taken, _among_missing(wanted, played.count(wanted[0]), room), so(step))
    rest = tn("The row misses no other symbol.", "They miss no other symbol.", len(step.rows))
    return lines(taken, rest if lacking else None, so(step))


def _among_missing(which: list[int], played: int, room: int) -> str:
    """Each of these symbols was `played` so often. A long list is left to the conclusion."""
    if played and len(which) == 1:
        return t(
            "{symbol} was played {times}, and only {room} more can be missing.",
            room=room,
            symbol=symbols(which),
            times=times(played),
        )
    if played:
        return t("Unplayed copies would be among them.")
    if len(which) > MOST_CLAUSES:
        return t("Unplayed symbols would be among them.")
    return t("Every {symbols} is missed: none was played.", symbols=symbols(which, "or"))


def plus(first: int, second: int) -> str:
    return f"{first}+{second}={first + second}" if first and second else str(first + second)


def minus(first: int, second: int) -> str:
    return f"{first}−{second}={first - second}" if second else str(first)
