"""A step of reasoning, and how the reasons that were found become steps of one idea each."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from game.rules import Difficulty
from game.rules.notes import Notes
from game.solver.reasoner.facts import (
    LOOSE,
    AtLeast,
    AtMost,
    Fact,
    Facts,
    InSlot,
    as_notes,
    copies_of,
    each,
    listed,
    meaning,
    named,
    opposite,
    possible_in,
)
from game.solver.reasoner.techniques import BOOKKEEPING, Reason, StepLevel, Technique


@dataclass(frozen=True)
class Step:
    """By its `technique`, what is `found` follows from the `rows` and the facts `given`.

    `before` is what the board shows as it begins. A supposition has a `chain`, whose last step is
    `broken`. A step that holds several ideas is told in `parts`, which are steps of one idea.
    """

    difficulty: Difficulty
    reason: Reason
    before: Facts
    after: Facts
    parts: tuple["Step", ...] = ()

    @property
    def technique(self) -> Technique:
        return self.reason.technique

    @property
    def level(self) -> StepLevel:
        return self.technique.level

    @property
    def rows(self) -> tuple[int, ...]:
        return self.reason.rows

    @property
    def given(self) -> tuple[Fact, ...]:
        """A count comes as a fact for each copy: a first, a second, and so on."""
        return listed(self.reason.given)

    @property
    def cited(self) -> tuple[Fact, ...]:
        """What is given, as the board shows it: each count once, and as sharp as it is known."""
        return tuple(dict.fromkeys(map(self._as_shown, self.given)))

    def _as_shown(self, fact: Fact) -> Fact:
        fewest, most = copies_of(self.before, fact.symbol)
        if isinstance(fact, AtLeast):
            return AtLeast(fact.symbol, fewest)
        return AtMost(fact.symbol, most) if isinstance(fact, AtMost) else fact

    @property
    def found(self) -> tuple[Fact, ...]:
        return listed(self.reason.found & ~self.before)

    @property
    def broken(self) -> bool:
        return not self.reason.found

    @property
    def supposed(self) -> Fact | None:
        return named(opposite(self.reason.found)) if self.reason.chain else None

    @property
    def chain(self) -> tuple["Step", ...]:
        supposing = self.before | meaning(opposite(self.reason.found))
        return told(self.difficulty, self.reason.chain, supposing)

    @property
    def possible(self) -> tuple[frozenset[int], ...]:
        """After the step, the symbols left for each slot."""
        board = self.difficulty
        return tuple(possible_in(self.after, slot, board.symbols) for slot in range(board.slots))

    @property
    def copies(self) -> tuple[tuple[int, int], ...]:
        """After the step, the fewest and the most copies of each symbol."""
        return tuple(copies_of(self.after, symbol) for symbol in range(self.difficulty.symbols))

    @property
    def notes(self) -> Notes:
        """All that is known after the step, as a player's notes."""
        return as_notes(self.after, self.difficulty)


def told(difficulty: Difficulty, reasons: Iterable[Reason], shown: Facts) -> tuple[Step, ...]:
    """A step for each idea. That a symbol in two slots has two copies goes without saying."""
    steps: list[Step] = []
    for reason in reasons:
        for idea in ideas(reason, shown):
            before, shown = shown, shown | meaning(idea.found)
            if idea.technique is Technique.PLACED_COPIES and idea.found:
                steps[-1:] = (replace(last, after=shown) for last in steps[-1:])
            elif steps and (both := _said_once(steps[-1].reason, idea)):
                steps[-1] = replace(steps[-1], reason=both, after=shown)
            else:
                steps.append(Step(difficulty, idea, before, shown))
    return tuple(steps)


def ideas(reason: Reason, known: Facts) -> Iterator[Reason]:
    """The reason once for each kind of thing that it finds, with only what is new."""
    if reason.chain or not reason.found:
        yield reason
        return
    kinds: dict[tuple[int, ...], Facts] = defaultdict(int)
    for fact in each(reason.found & ~known):
        kinds[_kind(named(fact), reason)] |= fact
    for _, facts in sorted(kinds.items()):
        if found := facts & ~known:
            known |= meaning(found)
            yield reason.only_for(found)


def _kind(fact: Fact, reason: Reason) -> tuple[int, ...]:
    """Facts of a kind have the same sum behind them. Kinds sort as they are told."""
    if isinstance(fact, AtLeast):
        return 1, fact.symbol if reason.room else -1
    if isinstance(fact, AtMost):
        _, most = copies_of(meaning(reason.found), fact.symbol)
        return 2, most, copies_of(reason.given, fact.symbol)[0]
    return (0,) if isinstance(fact, InSlot) else (3,)


def _said_once(last: Reason, new: Reason) -> Reason | None:
    """Slots that are down to one symbol share a step, and so do symbols with no slot left."""
    alike = last.technique is new.technique and new.technique in BOOKKEEPING
    if alike and last.found & ~LOOSE and new.found & ~LOOSE:
        return last._replace(given=last.given | new.given, found=last.found | new.found)
    return None
