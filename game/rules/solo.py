"""One player against one code."""

from dataclasses import dataclass, field, replace
from datetime import date

from game.rules.codes import Clue, Code, first_contradicted, score
from game.rules.difficulty import Difficulty
from game.rules.draft import Draft
from game.rules.notes import Notes
from game.rules.refusals import Refused
from game.rules.seeds import code_for


@dataclass(frozen=True)
class Moment:
    """An instant, and the date that the player's calendar showed at it."""

    at: float
    on: date


@dataclass(frozen=True)
class Game:
    """In an `evasive` game, `secret` is only some code that fits the rows: see solver.play."""

    difficulty: Difficulty
    seed: str
    secret: Code
    draft: Draft
    clues: tuple[Clue, ...] = ()
    strict: bool = False
    evasive: bool = False
    aided: bool = False
    hints: frozenset[int] = frozenset()  # the rows for which Hint was asked
    lens: bool = False
    notes: Notes = field(default_factory=Notes)
    seconds: float | None = None  # None until the first input starts the clock
    first_guess: Moment | None = None  # outlasts an Undo of that guess
    last_guess: Moment | None = None

    @classmethod
    def new(cls, difficulty: Difficulty, seed: str, chosen: Code | None = None) -> "Game":
        secret = chosen or code_for(seed, difficulty)
        difficulty.check(secret)
        return cls(difficulty, seed, secret, Draft.empty(difficulty.slots))

    @property
    def won(self) -> bool:
        return bool(self.clues) and self.clues[-1][1][0] == self.difficulty.slots

    @property
    def over(self) -> bool:
        return self.won or len(self.clues) == self.difficulty.guesses

    @property
    def begun(self) -> bool:
        return self.first_guess is not None

    @property
    def assisted(self) -> bool:
        return self.aided or self.strict

    def check(self, guess: Code) -> None:
        """Raises Refused unless `guess` may be played now."""
        self._check_open()
        self.difficulty.check(guess)
        if self.strict and (row := first_contradicted(guess, self.clues)) is not None:
            raise Refused(code="ruled_out", row=row + 1)

    def guessed(self, guess: Code, when: Moment) -> "Game":
        self.check(guess)
        return replace(
            self,
            clues=(*self.clues, (guess, score(self.secret, guess))),
            draft=self.draft.carried(),
            first_guess=self.first_guess or when,
            last_guess=when,
        )

    def with_draft(self, draft: Draft) -> "Game":
        self._check_open()
        return replace(self, draft=draft, seconds=self.seconds or 0.0)

    def with_row(self, code: Code) -> "Game":
        return self.with_draft(self.draft.filled_with(code))

    def hinted(self, code: Code) -> "Game":
        return replace(self.with_row(code), aided=True, hints=self.hints | {len(self.clues)})

    def undone(self) -> "Game":
        if not self.clues:
            raise Refused(code="nothing_to_undo")
        return replace(self.with_row(self.clues[-1][0]), clues=self.clues[:-1], aided=True)

    def with_lens(self, shown: bool) -> "Game":
        self._check_open()
        return replace(self, lens=shown, aided=self.aided or shown)

    def with_notes(self, notes: Notes) -> "Game":
        self._check_open()
        return replace(self, notes=notes)

    def nudged(self) -> "Game":
        self._check_open()
        return replace(self, aided=True)

    def with_twists(self, *, strict: bool, evasive: bool) -> "Game":
        """The twists are fixed by the first guess."""
        return self if self.begun else replace(self, strict=strict, evasive=evasive)

    def played_for(self, seconds: float) -> "Game":
        if self.seconds is None or self.over:
            return self
        return replace(self, seconds=round(self.seconds + seconds, 3))

    def _check_open(self) -> None:
        if self.over:
            raise Refused(code="game_over")
