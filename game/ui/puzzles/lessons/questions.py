"""The kinds of question. None is told its answer: the rules and the reasoner judge each option."""

from dataclasses import dataclass
from string import ascii_lowercase
from typing import NamedTuple

from htpy import Node, b, li, ol, p
from markupsafe import Markup

from game.jobs import finish
from game.rules import Clue, Code, Difficulty, Score, score
from game.rules.codes import earning_slots, first_contradicted
from game.solver.reasoner import AtLeast, AtMost, Fact, InSlot, NotInSlot, Step, proof, slides
from game.solver.sets.space import space_of
from game.ui.board.symbols import code_chips, drawn_score, number
from game.ui.coach.drawing import drawn, joined
from game.ui.coach.misfit import misfit
from game.ui.coach.walk import telling
from game.ui.kit.words import rich
from game.words import t, tc

# Against a wrong answer, a code that fits is plainer than a proof longer than this.
MOST_STEPS = 3


class Option(NamedTuple):
    key: str  # a symbol's or a slot's number, or else a letter
    face: Node


class Judgement(NamedTuple):
    right: bool
    why: Node


class LessonRow(NamedTuple):
    symbols: Code
    answer: Score | None


@dataclass(frozen=True)
class Question:
    """The `code` scores the `guesses`. Only some kinds show it."""

    code: Code
    guesses: tuple[Code, ...]

    @property
    def slots(self) -> int:
        return len(self.code)

    @property
    def clues(self) -> list[Clue]:
        return [(guess, score(self.code, guess)) for guess in self.guesses]

    def shown_code(self) -> Code | None:
        return None

    def rows(self, picked: int | None) -> list[LessonRow]:
        return [LessonRow(*clue) for clue in self.clues]

    def row_name(self, row: int) -> str:
        return t("Row {row}", row=row + 1)

    def caption(self, picked: int | None) -> Node:
        return None

    def asked(self) -> Node:
        raise NotImplementedError

    def options(self) -> list[Option]:
        raise NotImplementedError

    def judged(self, picked: int) -> Judgement:
        raise NotImplementedError


def _lettered(*faces: Node) -> list[Option]:
    return [Option(*pair) for pair in zip(ascii_lowercase, faces, strict=False)]


def _symbol(symbol: int) -> Option:
    return Option(str(number(symbol)), drawn(symbol))


def _earned(code: Code, guess: Code, slot: int) -> Markup:
    symbol = drawn(guess[slot])
    if guess[slot] == code[slot]:
        return rich("{symbol} is in the right slot: <b>Exact</b>.", symbol=symbol, b=b)
    if slot in earning_slots(code, guess):
        return rich("{symbol} belongs in another slot: <b>Color</b>.", symbol=symbol, b=b)
    if guess[slot] in code:
        return rich("The code has no more {symbol}: no marker.", symbol=symbol)
    return rich("{symbol} is not in the code: no marker.", symbol=symbol)


# What the markers mean.


class UnderTheCode(Question):
    """One guess, under the code."""

    def shown_code(self) -> Code | None:
        return self.code

    def row_name(self, row: int) -> str:
        return tc("noun", "Guess")


class WhichExact(UnderTheCode):
    """The guess has one Exact."""

    def asked(self) -> Node:
        return t("Which symbol of the guess earns the Exact?")

    def options(self) -> list[Option]:
        return [*map(_symbol, self.guesses[0])]

    def judged(self, picked: int) -> Judgement:
        (guess,) = self.guesses
        return Judgement(guess[picked] == self.code[picked], p[_earned(self.code, guess, picked)])


class WhichExactUnseen(WhichExact):
    """The code is hidden, so any symbol could earn it. The last option says so."""

    def shown_code(self) -> Code | None:
        return None

    def options(self) -> list[Option]:
        return [*super().options(), *_lettered(t("I cannot know"))]

    @property
    def examples(self) -> list[Code]:
        """For each slot, a code that puts the Exact there."""
        (guess,) = self.guesses
        others = [symbol for symbol in self.code if symbol not in guess]
        return [(*others[:slot], guess[slot], *others[slot:]) for slot in range(self.slots)]

    def judged(self, picked: int) -> Judgement:
        (guess,), codes = self.guesses, self.examples
        if picked == self.slots:
            words = rich(
                "The code could be {codes}. Markers say how many symbols are right, never which.",
                codes=joined(map(code_chips, codes), "or"),
            )
            return Judgement(True, p[words])
        slot = (picked + 1) % self.slots
        words = rich(
            "Maybe, but the code could be {code}. Then {symbol} earns the Exact.",
            code=code_chips(codes[slot]),
            symbol=drawn(guess[slot]),
        )
        return Judgement(False, p[words])


@dataclass(frozen=True)
class WhichMarkers(UnderTheCode):
    answers: tuple[Score, ...]

    def rows(self, picked: int | None) -> list[LessonRow]:
        ((guess, answer),) = self.clues
        return [
            LessonRow(guess, answer if picked is not None and self.judged(picked).right else None)
        ]

    def asked(self) -> Node:
        return t("Which markers does the guess earn?")

    def options(self) -> list[Option]:
        return _lettered(*map(drawn_score, self.answers))

    def judged(self, picked: int) -> Judgement:
        ((guess, answer),) = self.clues
        exact_first = sorted(range(self.slots), key=lambda slot: guess[slot] != self.code[slot])
        each = ol[(li[_earned(self.code, guess, slot)] for slot in exact_first)]
        if self.answers[picked] == answer:
            return Judgement(True, each)
        chosen = rich(
            "You chose {markers}. Count again:", markers=drawn_score(self.answers[picked])
        )
        return Judgement(False, [p[chosen], each])


# What follows from the rows.


@dataclass(frozen=True)
class Deduction(Question):
    """Each option claims a fact, which is right if the reasoner proves it."""

    symbols: int

    @property
    def board(self) -> Difficulty:
        return Difficulty(self.slots, self.symbols, repeats=True, guesses=10)

    def caption(self, picked: int | None) -> Node:
        every = Markup().join(map(drawn, range(self.symbols)))
        return rich("Symbols: {symbols}. They may repeat.", symbols=every)

    def options(self) -> list[Option]:
        return [*map(_symbol, range(self.symbols))]

    def claim(self, picked: int) -> tuple[Fact, Fact]:
        """What the option says, and the opposite."""
        raise NotImplementedError

    def judged(self, picked: int) -> Judgement:
        claim, denial = self.claim(picked)
        if steps := finish(proof(self.board, self.clues, claim)):
            return Judgement(True, self._explained(steps))
        steps = finish(proof(self.board, self.clues, denial))
        if 0 < len(steps) <= MOST_STEPS and not isinstance(denial, AtLeast):
            return Judgement(False, self._explained(steps))
        space = space_of(self.board)
        other = next(c for c in space.members(space.fitting(self.clues)) if holds(denial, c))
        words = rich("The code could be {code}, which fits every row.", code=code_chips(other))
        return Judgement(False, p[words])

    def _explained(self, steps: tuple[Step, ...]) -> Node:
        return [telling(slide, self.clues) for slide in slides(steps)]


def holds(fact: Fact, code: Code) -> bool:
    match fact:
        case InSlot(slot, symbol):
            return code[slot] == symbol
        case NotInSlot(slot, symbol):
            return code[slot] != symbol
        case AtLeast(symbol, copies):
            return code.count(symbol) >= copies
        case AtMost(symbol, copies):
            return code.count(symbol) <= copies


@dataclass(frozen=True)
class WhatIsIn(Deduction):
    slot: int

    def asked(self) -> Node:
        return t("Which symbol is in slot {slot}?", slot=self.slot + 1)

    def claim(self, picked: int) -> tuple[Fact, Fact]:
        return InSlot(self.slot, picked), NotInSlot(self.slot, picked)


@dataclass(frozen=True)
class WhereIs(Deduction):
    symbol: int

    def asked(self) -> Node:
        return rich("Which slot must have {symbol}?", symbol=drawn(self.symbol))

    def options(self) -> list[Option]:
        return [Option(str(slot), t("Slot {slot}", slot=slot)) for slot in range(1, self.slots + 1)]

    def claim(self, picked: int) -> tuple[Fact, Fact]:
        return InSlot(picked, self.symbol), NotInSlot(picked, self.symbol)


class WhichIsIn(Deduction):
    def asked(self) -> Node:
        return t("Which symbol must be in the code?")

    def claim(self, picked: int) -> tuple[Fact, Fact]:
        return AtLeast(picked, 1), AtMost(picked, 0)


class WhichIsOut(Deduction):
    def asked(self) -> Node:
        return t("Which symbol cannot be in the code?")

    def claim(self, picked: int) -> tuple[Fact, Fact]:
        return AtMost(picked, 0), AtLeast(picked, 1)


@dataclass(frozen=True)
class WhichFits(Question):
    codes: tuple[Code, ...]

    def asked(self) -> Node:
        return t("Which code fits every row?")

    def options(self) -> list[Option]:
        return _lettered(*map(code_chips, self.codes))

    def judged(self, picked: int) -> Judgement:
        code = self.codes[picked]
        row = first_contradicted(code, self.clues)
        if row is None:
            return Judgement(
                True, p[t("With this code, every row earns the markers that it shows.")]
            )
        return Judgement(False, misfit(code, row, self.clues))


# What to guess.


@dataclass(frozen=True)
class WhichTells(Question):
    """The `guesses` are the options, and the rows are the codes that are `left`."""

    left: tuple[Code, ...]

    def rows(self, picked: int | None) -> list[LessonRow]:
        if picked is None:
            return [LessonRow(code, None) for code in self.left]
        return [LessonRow(code, score(code, self.guesses[picked])) for code in self.left]

    def row_name(self, row: int) -> str:
        return t("Code")

    def caption(self, picked: int | None) -> Node:
        if picked is None:
            return t("The code is one of these.")
        return rich("The markers if you guess {guess}:", guess=code_chips(self.guesses[picked]))

    def asked(self) -> Node:
        return t("Which guess is sure to tell you the code?")

    def options(self) -> list[Option]:
        return _lettered(*map(code_chips, self.guesses))

    def judged(self, picked: int) -> Judgement:
        rows = self.rows(picked)
        answers = [row.answer for row in rows]
        common = max(answers, key=answers.count)
        alike = [row.symbols for row in rows if row.answer == common]
        if len(alike) == 1:
            return Judgement(True, p[t("Each code gives this guess different markers.")])
        words = rich(
            "{codes} give this guess the same markers. You would not know which is the code.",
            codes=joined(map(code_chips, alike)),
        )
        return Judgement(False, p[words])
