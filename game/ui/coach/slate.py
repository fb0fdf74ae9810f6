"""The notes while the coach speaks: slots have numbers, and what a step uses is lit."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from htpy import Element, Node, b, button, div, i, p, small, span
from markupsafe import Markup

from game.rules import Difficulty
from game.solver.reasoner import AtLeast, AtMost, Fact, InSlot, NotInSlot
from game.solver.reasoner.facts import Facts, bit, copies_of, in_slot, places, possible_in
from game.ui.board.notes import copies_words, left_for
from game.ui.board.symbols import chip
from game.ui.coach.actions import Trace
from game.words import t


class Slate(NamedTuple):
    """All that is `known`, some of it in `pencil`. A step `uses` some, and its `news` is some."""

    board: Difficulty
    known: Facts
    named: Collection[int] = ()
    uses: tuple[Fact, ...] = ()
    news: tuple[Fact, ...] = ()
    pencil: Facts = 0

    def view(self) -> Markup:
        slots, counts = range(self.board.slots), [*map(self._count, range(self.board.symbols))]
        numbers = (span(class_=slot in self.named and "named")[slot + 1] for slot in slots)
        return Markup(
            div("#slate.slate", style=f"--slots:{self.board.slots}", data_testid="notes")[
                div(".rows")[
                    div(".slate-slots", aria_hidden="true")[numbers, small[t("Slot")]],
                    div(".slate-cells")[map(self._cell, slots), small[t("Notes")]],
                    p(".slate-counts")[any(counts) and small[t("Copies:")], counts],
                    bool(self.uses) and p(".slate-tip")[t("Tap a lit note to see why it is true.")],
                ]
            ]
        )

    def _placed(self, symbol: int) -> int:
        return (self.known & places(symbol)).bit_count()

    def _in_cell(self, facts: Iterable[Fact], slot: int) -> list[Fact]:
        """A symbol that is in the code is lit where it stands, if that shows as much."""
        return [
            fact
            for fact in facts
            if (isinstance(fact, InSlot | NotInSlot) and fact.slot == slot)
            or (self._stands(fact) and self.known & in_slot(slot, fact.symbol))
        ]

    def _stands(self, fact: Fact) -> bool:
        return isinstance(fact, AtLeast) and fact.copies <= self._placed(fact.symbol)

    def _cell(self, slot: int) -> Element:
        every = range(self.board.symbols)
        left = tuple(sorted(possible_in(self.known, slot, self.board.symbols)))
        used, news = self._in_cell(self.uses, slot), self._in_cell(self.news, slot)
        settled = next((s for s in left if self.known & in_slot(slot, s)), None)
        marks: Node = [self._mark(slot, s) for s in every] if settled is None else chip(settled)
        pencilled = settled is not None and self.pencil & in_slot(slot, settled)
        kinds = ["slate-cell", settled is not None and "settled", pencilled and "pencil"]
        return _note([*kinds, bool(news) and "new"], left_for(slot, left), marks, used)

    def _mark(self, slot: int, symbol: int) -> Node:
        """A symbol that is crossed out stays in sight while that matters."""
        crossed = NotInSlot(slot, symbol)
        if not self.known & bit(crossed):
            return i[chip(symbol)]
        if self.pencil & bit(crossed):
            return i(".crossed.pencil")[chip(symbol)]
        if {crossed, AtMost(symbol, 0)} & {*self.news} or crossed in self.uses:
            return i(".crossed")[chip(symbol)]
        return i

    def _count(self, symbol: int) -> Element | None:
        """None where the slots above say as much, unless the step speaks of it."""
        used, news = (
            [f for f in facts if f.symbol == symbol and self._is_count(f)]
            for facts in (self.uses, self.news)
        )
        fewest, most = copies_of(self.known, symbol)
        fewest = max(fewest, min(self._placed(symbol), most))
        slots = range(self.board.slots)
        room = sum(not self.known & bit(NotInSlot(slot, symbol)) for slot in slots)
        limit = self.board.slots if self.board.repeats else 1
        if not (used or news or fewest > self._placed(symbol) or most < min(room, limit)):
            return None
        if most >= room > 2 and not any(isinstance(fact, AtMost) for fact in (*used, *news)):
            most = limit
        short, whole = copies_words(symbol, fewest, most, limit)
        bounds = bit(AtMost(symbol, most)) * (most < limit) | bit(AtLeast(symbol, fewest or 1))
        kinds = ["slate-count", self.pencil & bounds and "pencil", bool(news) and "new"]
        return _note(kinds, whole, [chip(symbol), span(aria_hidden="true")[short]], used)

    def _is_count(self, fact: Fact) -> bool:
        return isinstance(fact, AtLeast | AtMost) and not self._stands(fact)


def _note(kinds: Iterable[object], name: str, face: Node, used: list[Fact]) -> Element:
    classes = " ".join(kind for kind in kinds if isinstance(kind, str))
    if not used:
        return span(class_=classes, role="img", aria_label=name)[face]
    trace = Trace(f"{sum(map(bit, {*used})):x}")
    why = t("{note}. Show why.", note=name)
    return button(class_=f"{classes} used", type="button", data_action=trace.wire)[
        b(".unseen")[why], face
    ]
