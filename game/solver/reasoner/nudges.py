"""What Nudge has to say, given the rows and the player's own notes."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.jobs import Job
from game.rules import Clue, Code, Difficulty
from game.rules.difficulty import SYMBOLS
from game.rules.notes import Notes
from game.solver.reasoner.facts import (
    AT_LEAST,
    IN_SLOT,
    NOT_IN_SLOT,
    Facts,
    at_least,
    at_start,
    copies_of,
    in_slot,
    noted,
    opposite,
    places,
    true_of,
)
from game.solver.reasoner.objections import Clash, clash
from game.solver.reasoner.reasoning import Reasoning
from game.solver.reasoner.steps import Step
from game.solver.reasoner.techniques import Technique, only_as_played
from game.solver.sets.space import space_of

_NO_SECOND = opposite(sum(at_least(symbol, 2) for symbol in range(SYMBOLS[-1])))


@dataclass(frozen=True)
class HastyNotes:
    """The rows still allow what these of the player's notes rule out."""

    notes: Notes


@dataclass(frozen=True)
class Cracked:
    """The notes leave one symbol for each slot."""

    code: Code


@dataclass(frozen=True)
class GuessAgain:
    """Nothing more follows, or with `gave_up` nothing that a short chain shows.

    The rest is what a guess could find out. `unsure` symbols may or may not be in the code, and
    some of those are `untried`. `unplaced` ones are in it. `uncounted` ones may be in it again.
    """

    codes: int
    gave_up: bool
    untried: tuple[int, ...]
    unsure: tuple[int, ...]
    unplaced: tuple[int, ...]
    uncounted: tuple[int, ...]


Nudge = Step | HastyNotes | Cracked | GuessAgain | Clash


def nudge(difficulty: Difficulty, clues: Sequence[Clue], notes: Notes) -> Job[Nudge]:
    """The first step toward something worth writing down, or why there is none."""
    if found := (yield from clash(difficulty, clues)):
        return found
    space = space_of(difficulty)
    codes = yield from space.narrowing(clues)
    truth = true_of(codes, space) | at_start(difficulty)
    if hasty := _hasty(notes, truth):
        return hasty
    yield
    rows = dict(enumerate(clues))
    reasoning = Reasoning(difficulty, rows, truth, noted(notes))
    if reasoning.solved:
        return Cracked(space.nth(codes, 0))
    worthwhile = (IN_SLOT | NOT_IN_SLOT | AT_LEAST) & ~reasoning.start
    while not reasoning.known & worthwhile:
        reason = (
            reasoning.easiest("one_row")
            or only_as_played(difficulty, rows, reasoning.known)
            or reasoning.easiest()
            or (yield from reasoning.supposition(brief=not reasoning.one_code, gentle=True))
        )
        if not reason:
            gave_up = bool(truth & worthwhile)
            return _guess_again(difficulty, clues, reasoning.start, codes.bit_count(), gave_up)
        if reason.technique is Technique.MARKERS_USED:
            worthwhile |= reason.found & _NO_SECOND & ~reasoning.known
        reasoning.take(reason)
    # "At most three 5s" is said only when a later step leans on it, and only as far as it does.
    wanted = reasoning.known & worthwhile
    step = reasoning.steps(wanted)[0]
    return step if step.after & worthwhile else reasoning.steps(wanted, trim=True)[0]


def _hasty(notes: Notes, truth: Facts) -> HastyNotes | None:
    """One kind of note at a time, and of the slot notes one symbol's, to keep it short."""
    denied = opposite(truth)
    if everywhere := frozenset(s for s in notes.everywhere if not denied & at_least(s, 1)):
        return HastyNotes(Notes(everywhere))
    if wrong := sorted(note for note in notes.in_slot if not denied & in_slot(*note)):
        return HastyNotes(Notes(in_slot=frozenset(n for n in wrong if n[1] == wrong[0][1])))
    if counts := tuple(n for n in notes.copies if noted(Notes(copies=(n,))) & ~truth):
        return HastyNotes(Notes(copies=counts))
    return None


def _guess_again(
    difficulty: Difficulty, clues: Sequence[Clue], known: Facts, codes: int, gave_up: bool
) -> GuessAgain:
    counts = {symbol: copies_of(known, symbol) for symbol in range(difficulty.symbols)}
    played = {symbol for guess, _ in clues for symbol in guess}
    unsure = tuple(s for s, (fewest, most) in counts.items() if not fewest and most)
    return GuessAgain(
        codes,
        gave_up,
        untried=tuple(s for s in unsure if s not in played),
        unsure=unsure,
        unplaced=tuple(s for s, (n, _) in counts.items() if n > (known & places(s)).bit_count()),
        uncounted=tuple(s for s, (fewest, most) in counts.items() if 0 < fewest < most),
    )
