"""The techniques. Each reads the rows as limits: of these facts, only so many can hold.

Once as many are known as a limit allows, the rest are false. That is all the logic there is, and
`Limit.applied` does it. In the examples symbols are numbered from 1, as on screen.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from itertools import combinations, permutations
from typing import Literal, NamedTuple

from game.rules import Clue, Difficulty
from game.solver.reasoner.facts import (
    AT_LEAST,
    AT_MOST,
    IN_SLOT,
    NOT_IN_SLOT,
    Facts,
    at_least,
    claims,
    copies,
    holding,
    in_slot,
    named,
    opposite,
    places,
    placing,
)

StepLevel = Literal["tidy", "one_row", "two_rows", "suppose"]
LEVELS: tuple[StepLevel, ...] = ("tidy", "one_row", "two_rows", "suppose")
Rows = Mapping[int, Clue]

# Comparing two rows by eye, a person can mind this many differences and known facts together.
FEW = 4


class Technique(Enum):
    """From the easiest to the hardest. A name may be stored; a number may change."""

    LAST_SYMBOL = 0
    PLACED_COPIES = 1
    FEW_PLACES = 2
    ALL_PLACED = 3
    ONLY_PLACES = 4
    CODE_FULL = 5
    CODE_NEEDS = 6
    NO_MARKERS = 100
    NO_EXACT = 101
    EXACTS_NEEDED = 102
    EXACTS_USED = 103
    MARKERS_NEEDED = 104
    MARKERS_USED = 105
    NO_COLOR_IN_PLACE = 106
    NO_COLOR_NO_MORE = 107
    MISSING_NEEDED = 108
    MISSING_FOUND = 109
    ONE_CHANGE = 200
    COMPARE_EXACTS = 201
    COMPARE_MARKERS = 202
    SUM_FOUND = 203
    SUM_NEEDED = 204
    SUPPOSE = 300

    @property
    def level(self) -> StepLevel:
        return LEVELS[self.value // 100]


# These only read off what the notes already show, so they count as part of the step before.
BOOKKEEPING = (Technique.LAST_SYMBOL, Technique.PLACED_COPIES, Technique.FEW_PLACES)


class Reason(NamedTuple):
    """`found` follows from the `rows` and what is `given`. Nothing found: those cannot all hold.

    With `room` left in its limit, it finds only counts that would overshoot it.
    """

    technique: Technique
    rows: tuple[int, ...]
    given: Facts
    found: Facts
    chain: tuple["Reason", ...] = ()
    room: bool = False

    def only_for(self, found: Facts) -> "Reason":
        """The reason for a part of what it finds. A count needs no count of the same symbol."""
        given = self.given
        if found and not found & (IN_SLOT | NOT_IN_SLOT) and not self.chain:
            ladder = copies(named(found & -found).symbol)
            ladder |= opposite(ladder)
            if not found & ~ladder:
                given &= ~ladder
        return Reason(self.technique, self.rows, given, found, self.chain, self.room)


@dataclass(slots=True)
class Limit:
    """At `most` so many of the `facts` hold. The technique `finds` only facts of that kind."""

    technique: Technique
    rows: tuple[int, ...]
    facts: Facts
    most: int
    finds: Facts = -1

    def applied(self, known: Facts, denied: Facts) -> Reason | None:
        """`denied` is the opposite of `known`."""
        given = self.facts & known
        room = self.most - given.bit_count()
        if room < 0:
            return Reason(self.technique, self.rows, given, 0)
        false = self.facts ^ given
        if room:
            # A third copy brings the second along, so it can be too much while there is room.
            more, fewer = false & AT_LEAST & ~denied, false & AT_MOST & ~denied
            while room and (more or fewer):
                more, fewer, room = more & more << 1, fewer & fewer >> 1, room - 1
            false = more | fewer
        if not false & ~denied or not (found := opposite(false) & self.finds) & ~known:
            return None
        room = self.most - given.bit_count()
        return Reason(self.technique, self.rows, given, found, (), room > 0).only_for(found)


def exactly(
    total: int, facts: Facts, rows: tuple[int, ...], used: Technique, needed: Technique
) -> Iterator[Limit]:
    yield Limit(used, rows, facts, total)
    yield Limit(needed, rows, opposite(facts), facts.bit_count() - total)


def last_symbol(board: Difficulty, _: Rows) -> Iterator[Limit]:
    """All but 3 are crossed out in slot 2, so slot 2 is 3."""
    for slot in range(board.slots):
        choices = sum(in_slot(slot, symbol) for symbol in range(board.symbols))
        yield Limit(Technique.LAST_SYMBOL, (), opposite(choices), board.symbols - 1)


def all_placed(board: Difficulty, _: Rows) -> Iterator[Limit]:
    """There is only one 3, and it is in slot 2. So no other slot is 3."""
    for symbol in range(board.symbols):
        ladder = copies(symbol) & claims(board)
        facts = places(symbol, board.slots) | opposite(ladder)
        yield Limit(Technique.PLACED_COPIES, (), facts, ladder.bit_count(), AT_LEAST)
        yield Limit(Technique.ALL_PLACED, (), facts, ladder.bit_count(), NOT_IN_SLOT)


def only_places(board: Difficulty, _: Rows) -> Iterator[Limit]:
    """There are two 3s, and only slots 1 and 2 are left for them. So both slots are 3."""
    for symbol in range(board.symbols):
        facts = opposite(places(symbol, board.slots)) | copies(symbol) & claims(board)
        yield Limit(Technique.FEW_PLACES, (), facts, board.slots, AT_MOST)
        yield Limit(Technique.ONLY_PLACES, (), facts, board.slots, IN_SLOT)


def whole_code(board: Difficulty, _: Rows) -> Iterator[Limit]:
    """1, 2, 2 and 5 are in the code, and it has four slots. So nothing else is."""
    every = claims(board) & AT_LEAST
    return exactly(board.slots, every, (), Technique.CODE_FULL, Technique.CODE_NEEDS)


def count_exacts(_: Difficulty, rows: Rows) -> Iterator[Limit]:
    """1413 has three Exact, and slot 2 is not 4. So the other three are in place."""
    for row, (guess, (exact, color)) in rows.items():
        used = Technique.EXACTS_USED if exact else Technique.NO_EXACT
        if exact or color:
            yield from exactly(exact, placing(guess), (row,), used, Technique.EXACTS_NEEDED)


def count_markers(_: Difficulty, rows: Rows) -> Iterator[Limit]:
    """1122 has two markers, and there is no 2. So there are at least two 1s."""
    for row, (guess, answer) in rows.items():
        used = Technique.MARKERS_USED if any(answer) else Technique.NO_MARKERS
        yield from exactly(sum(answer), holding(guess), (row,), used, Technique.MARKERS_NEEDED)


def no_color(_: Difficulty, rows: Rows) -> Iterator[Limit]:
    """1234 has no Color, and 3 is in the code. So it is where the row has it, in slot 3."""
    for row, (guess, (exact, color)) in rows.items():
        for symbol in sorted(set(guess)) if exact and not color else ():
            played = guess.count(symbol)
            facts = opposite(placing(guess) & places(symbol)) | copies(symbol, played)
            yield Limit(Technique.NO_COLOR_IN_PLACE, (row,), facts, played, IN_SLOT)
            yield Limit(Technique.NO_COLOR_NO_MORE, (row,), facts, played, AT_MOST)


def only_as_played(board: Difficulty, rows: Rows, known: Facts) -> Reason | None:
    """1234 has no Color, and there is at most one 3. So no slot but the third is 3.

    It is no limit, and says at once what would take a supposition for each slot.
    """
    for row, (guess, (_, color)) in rows.items():
        for symbol in () if color else sorted(set(guess)):
            no_more = opposite(at_least(symbol, guess.count(symbol) + 1))
            elsewhere = opposite(places(symbol, board.slots) & ~placing(guess))
            if no_more & known and elsewhere & ~known:
                return Reason(Technique.NO_COLOR_IN_PLACE, (row,), no_more, elsewhere)
    return None


def missing(board: Difficulty, rows: Rows) -> Iterator[Limit]:
    """On Easy, 1234 has three markers. So it lacks one symbol of the code, which must be 5."""
    for row, (guess, answer) in rows.items():
        if 0 < (lacking := board.slots - sum(answer)) < board.slots:
            others = claims(board) & AT_LEAST & ~holding(guess)
            yield from exactly(
                lacking, others, (row,), Technique.MISSING_FOUND, Technique.MISSING_NEEDED
            )


def _compared(technique: Technique, counts: Mapping[int, tuple[Facts, int]]) -> Iterator[Limit]:
    """What both rows share counts the same in each, so the rest makes the whole difference."""
    for (a, (ours, our_count)), (b, (theirs, their_count)) in permutations(counts.items(), 2):
        changed = (ours & ~theirs).bit_count()
        most = changed + our_count - their_count
        if ours & theirs and changed and changed + most <= FEW and our_count and their_count:
            facts = ours & ~theirs | opposite(theirs & ~ours)
            yield Limit(technique, (min(a, b), max(a, b)), facts, most)


def compare_exacts(_: Difficulty, rows: Rows) -> Iterator[Limit]:
    """1122 has one Exact and 1123 has two, so slot 4 is 3. With one each, it is not 2 or 3."""
    counts = {row: (placing(guess), exact) for row, (guess, (exact, _)) in rows.items()}
    yield from _compared(Technique.COMPARE_EXACTS, counts)
    for (a, (ours, our_count)), (b, (theirs, their_count)) in combinations(counts.items(), 2):
        if our_count == their_count and (ours ^ theirs).bit_count() == 2:
            yield Limit(Technique.ONE_CHANGE, (a, b), ours ^ theirs, 0)


def compare_markers(_: Difficulty, rows: Rows) -> Iterator[Limit]:
    """1234 has two markers and 5321 has three. So 5 is in the code, and 4 is not."""
    counts = {row: (holding(guess), sum(answer)) for row, (guess, answer) in rows.items()}
    return _compared(Technique.COMPARE_MARKERS, counts)


def add_rows(board: Difficulty, rows: Rows) -> Iterator[Limit]:
    """1122 and 3344 have two markers each. That is the whole code, so it has no 5 or 6."""
    for (a, (first, one)), (b, (second, other)) in combinations(rows.items(), 2):
        if any(one) and any(other) and not {*first} & {*second}:
            others = claims(board) & AT_LEAST & ~holding(first) & ~holding(second)
            lacking = board.slots - sum(one) - sum(other)
            yield from exactly(lacking, others, (a, b), Technique.SUM_FOUND, Technique.SUM_NEEDED)


TECHNIQUES = (
    *(last_symbol, all_placed, only_places, whole_code),
    *(count_exacts, count_markers, no_color, missing),
    *(compare_exacts, compare_markers, add_rows),
)


def limits_of(board: Difficulty, rows: Rows) -> list[Limit]:
    """The easiest first."""
    limits = (limit for technique in TECHNIQUES for limit in technique(board, rows))
    return sorted(limits, key=lambda limit: limit.technique.value)
