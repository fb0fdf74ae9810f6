"""What Nudge has to say, given the rows and the player's own notes."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from game.jobs import Job
from game.rules import Clue, Code, Difficulty, score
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
from game.solver.reasoner.reasoning import Reasoning, truth_of
from game.solver.reasoner.steps import Step
from game.solver.reasoner.techniques import Reason, Rows, Technique, only_as_played
from game.solver.sets.space import CodeSet, space_of

# So many codes can be read one by one. Among more, a guess is better than a supposition.
FEW_CODES = 6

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
    """Another guess is easier than what else may follow, if anything does.

    The rest is what a guess could find out. `unsure` symbols may or may not be in the code, and
    some of those are `untried`. `unplaced` ones are in it. `uncounted` ones may be in it again.
    """

    codes: CodeSet
    untried: tuple[int, ...]
    unsure: tuple[int, ...]
    unplaced: tuple[int, ...]
    uncounted: tuple[int, ...]


@dataclass(frozen=True)
class FewLeft:
    """Only these `codes` fit, and no short step tells them apart. The `guess` does, or nearly."""

    codes: tuple[Code, ...]
    guess: Code


Nudge = Step | HastyNotes | Cracked | GuessAgain | FewLeft | Clash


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
    rows, few = dict(enumerate(clues)), codes.bit_count() <= FEW_CODES
    reasoning = Reasoning(difficulty, rows, truth, noted(notes))
    if reasoning.solved:
        return Cracked(space.nth(codes, 0))
    worthwhile = (IN_SLOT | NOT_IN_SLOT | AT_LEAST) & ~reasoning.start
    while not reasoning.known & worthwhile:
        if not (reason := (yield from _next_reason(reasoning, rows, few=few))):
            if few:
                left = tuple(space.members(codes))
                return FewLeft(left, (yield from _telling_apart(difficulty, left)))
            return _guess_again(difficulty, clues, reasoning.start, codes)
        if reason.technique is Technique.MARKERS_USED:
            worthwhile |= reason.found & _NO_SECOND & ~reasoning.known
        reasoning.take(reason)
    # "At most three 5s" is said only when a later step leans on it.
    return reasoning.settled(reasoning.telling(reasoning.known & worthwhile)[0])


def retraced(difficulty: Difficulty, clues: Sequence[Clue], facts: Facts) -> Job[tuple[Step, ...]]:
    """The steps by which Nudge leads from empty notes to these facts, as far as it does."""
    rows = dict(enumerate(clues))
    reasoning = Reasoning(difficulty, rows, (yield from truth_of(difficulty, clues)))
    while facts & ~reasoning.known and (reason := (yield from _next_reason(reasoning, rows))):
        reasoning.take(reason)
        yield
    return reasoning.telling(facts & reasoning.known)


def still_says(step: Step, notes: Notes) -> bool:
    """Whether the notes hold what a step rests on, and lack what it finds."""
    shown = Reasoning(step.difficulty, {}, 0, noted(notes)).start
    return not step.reason.given & ~shown and bool(step.reason.found & ~shown)


def _next_reason(reasoning: Reasoning, rows: Rows, *, few: bool = True) -> Job[Reason | None]:
    plain = (
        reasoning.easiest("one_row")
        or only_as_played(reasoning.difficulty, rows, reasoning.known)
        or reasoning.easiest()
    )
    if plain or not few:
        return plain
    return (yield from reasoning.supposition(brief=not reasoning.one_code, gentle=True))


def _telling_apart(difficulty: Difficulty, codes: tuple[Code, ...]) -> Job[Code]:
    """The guess with the most answers: one of the codes, or else one with a slot changed."""

    def answers(guess: Code) -> int:
        return len({score(code, guess) for code in codes})

    best = max(codes, key=answers)
    for code, slot in product(codes, range(difficulty.slots)):
        if answers(best) == len(codes):
            break
        others = (s for s in range(difficulty.symbols) if difficulty.repeats or s not in code)
        best = max([best, *((*code[:slot], s, *code[slot + 1 :]) for s in others)], key=answers)
        yield
    return best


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
    difficulty: Difficulty, clues: Sequence[Clue], known: Facts, codes: CodeSet
) -> GuessAgain:
    counts = {symbol: copies_of(known, symbol) for symbol in range(difficulty.symbols)}
    played = {symbol for guess, _ in clues for symbol in guess}
    unsure = tuple(s for s, (fewest, most) in counts.items() if not fewest and most)
    return GuessAgain(
        codes,
        untried=tuple(s for s in unsure if s not in played),
        unsure=unsure,
        unplaced=tuple(s for s, (n, _) in counts.items() if n > (known & places(s)).bit_count()),
        uncounted=tuple(s for s, (fewest, most) in counts.items() if 0 < fewest < most),
    )
