"""What a person would write down about a code, as one int with a bit for each fact.

A symbol has twelve bits: "it is in this slot" for six slots, then "it has at least this many
copies" for one to six. The upper half of the int holds the opposites, in the same order.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from game.rules import Code, Difficulty
from game.rules.difficulty import SLOTS, SYMBOLS
from game.rules.notes import Copies, Notes
from game.solver.sets.space import CodeSet, Space

Facts = int

_SLOTS, _SYMBOLS = SLOTS[-1], SYMBOLS[-1]
_HALF = 2 * _SLOTS * _SYMBOLS
_LOWER = (1 << _HALF) - 1


@dataclass(frozen=True, order=True)
class InSlot:
    slot: int
    symbol: int


@dataclass(frozen=True, order=True)
class NotInSlot:
    slot: int
    symbol: int


@dataclass(frozen=True, order=True)
class AtLeast:
    symbol: int
    copies: int


@dataclass(frozen=True, order=True)
class AtMost:
    symbol: int
    copies: int


Fact = InSlot | NotInSlot | AtLeast | AtMost


def in_slot(slot: int, symbol: int) -> Facts:
    return 1 << 2 * _SLOTS * symbol + slot


def at_least(symbol: int, copies: int) -> Facts:
    return 1 << 2 * _SLOTS * symbol + _SLOTS + copies - 1


def opposite(facts: Facts) -> Facts:
    return facts >> _HALF | (facts & _LOWER) << _HALF


def places(symbol: int, slots: int = _SLOTS) -> Facts:
    """The symbol in each slot."""
    return in_slot(slots, symbol) - in_slot(0, symbol)


def copies(symbol: int, most: int = _SLOTS) -> Facts:
    """A first copy of the symbol, a second, and so on."""
    return at_least(symbol, most + 1) - at_least(symbol, 1)


def placing(code: Code) -> Facts:
    """Each symbol of a code in its slot. Those that hold of the secret are its Exacts."""
    return sum(in_slot(slot, symbol) for slot, symbol in enumerate(code))


def holding(code: Code) -> Facts:
    """Each copy in a code. Those that hold of the secret are its markers, Exact or Color."""
    return sum(copies(symbol, code.count(symbol)) for symbol in set(code))


IN_SLOT = sum(map(places, range(_SYMBOLS)))
AT_LEAST = sum(map(copies, range(_SYMBOLS)))
NOT_IN_SLOT, AT_MOST = opposite(IN_SLOT), opposite(AT_LEAST)
# Bounds such as "at most twice", which cross nothing out.
LOOSE = AT_MOST & ~opposite(sum(at_least(symbol, 1) for symbol in range(_SYMBOLS)))


def each(facts: Facts) -> Iterator[Facts]:
    while facts:
        yield (lowest := facts & -facts)
        facts ^= lowest


@cache
def named(fact: Facts) -> Fact:
    denied, index = divmod(fact.bit_length() - 1, _HALF)
    symbol, n = divmod(index, 2 * _SLOTS)
    if n < _SLOTS:
        return NotInSlot(n, symbol) if denied else InSlot(n, symbol)
    return AtMost(symbol, n - _SLOTS) if denied else AtLeast(symbol, n - _SLOTS + 1)


def bit(fact: Fact) -> Facts:
    """The reverse of `named`."""
    match fact:
        case InSlot(slot, symbol):
            return in_slot(slot, symbol)
        case NotInSlot(slot, symbol):
            return opposite(in_slot(slot, symbol))
        case AtLeast(symbol, fewest):
            return at_least(symbol, fewest)
        case AtMost(symbol, most):
            return opposite(at_least(symbol, most + 1))


def listed(facts: Facts) -> tuple[Fact, ...]:
    return tuple(map(named, each(facts)))


@lru_cache(maxsize=4096)
def meaning(facts: Facts) -> Facts:
    """The facts, with what goes without saying: a slot that is 3 is not 4, and has a 3."""
    if facts & facts - 1:
        for fact in each(facts):
            facts |= meaning(fact)
        return facts
    match facts and named(facts):
        case InSlot(slot, symbol):
            others = sum(in_slot(slot, other) for other in range(_SYMBOLS)) - facts
            return facts | opposite(others) | at_least(symbol, 1)
        case AtLeast(symbol, fewest):
            return copies(symbol, fewest)
        case AtMost(symbol, most):
            return opposite(copies(symbol) - copies(symbol, most) + (0 if most else places(symbol)))
    return facts


@cache
def claims(difficulty: Difficulty) -> Facts:
    """Every "in this slot" and "at least" that a code of this board can make true."""
    most = difficulty.slots if difficulty.repeats else 1
    return sum(places(s, difficulty.slots) | copies(s, most) for s in range(difficulty.symbols))


def at_start(difficulty: Difficulty) -> Facts:
    return opposite(_LOWER & ~claims(difficulty))


def true_of(codes: CodeSet, space: Space) -> Facts:
    """The facts that all of these codes share."""
    shared = 0
    for symbol in range(space.symbols):
        for n in range(space.slots):
            for fact, mask in (
                (in_slot(n, symbol), space.at[n][symbol]),
                (at_least(symbol, n + 1), space.at_least[symbol][n + 1]),
            ):
                some = codes & mask
                shared |= (fact if some == codes else 0) | (0 if some else opposite(fact))
    return shared


def possible_in(known: Facts, slot: int, symbols: int) -> frozenset[int]:
    denied = opposite(known)
    return frozenset(s for s in range(symbols) if not denied & in_slot(slot, s))


def copies_of(known: Facts, symbol: int) -> tuple[int, int]:
    ladder = copies(symbol)
    return (known & ladder).bit_count(), (ladder & ~opposite(known)).bit_count()


def noted(notes: Notes) -> Facts:
    """What the notes say, word for word."""
    held = (copies(n.symbol, n.fewest) for n in notes.copies)
    denied = {
        *(at_least(symbol, 1) for symbol in notes.everywhere),
        *(in_slot(slot, symbol) for slot, symbol in notes.in_slot),
        *(at_least(n.symbol, n.most + 1) for n in notes.copies if n.most < _SLOTS),
    }
    return sum(held) | opposite(sum(denied))


def as_notes(known: Facts, difficulty: Difficulty) -> Notes:
    """Notes that say this much. A symbol gets a count only if something is known of it."""
    slots, symbols = range(difficulty.slots), range(difficulty.symbols)
    possible = [possible_in(known, slot, difficulty.symbols) for slot in slots]
    absent = frozenset(s for s in symbols if not any(s in left for left in possible))
    crossed = frozenset((i, s) for i in slots for s in {*symbols} - absent - possible[i])
    counts = []
    for symbol in {*symbols} - absent:
        fewest, most = copies_of(known, symbol)
        room = sum(symbol in left for left in possible) if difficulty.repeats else 1
        if fewest or most < room:
            counts.append(Copies(symbol, fewest, most))
    return Notes(absent, crossed, tuple(sorted(counts)))
