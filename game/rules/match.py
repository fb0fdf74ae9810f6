"""A match: seats take turns on one shared code, for two rounds or three. It knows no clock."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from game.codec import SPARSE
from game.rules.codes import Code
from game.rules.difficulty import Difficulty
from game.rules.refusals import Refused

Seat = int  # from 0, in the order of play
Phase = Literal["turn", "round_result", "over"]
Ending = Literal["decided", "walkover", "cancelled"]
Outcome = Literal["won", "lost", "drawn", "cancelled"]

ROUNDS = 3
DIGITS_FOR_SEATS = {2: 4, 3: 5, 4: 6}
# By the number of digits. The guesses are a round's, shared by all seats.
SHAPES = {
    digits: Difficulty(slots=digits, symbols=10, repeats=False, guesses=guesses)
    for digits, guesses in ((4, 10), (5, 12), (6, 15))
}


@dataclass(frozen=True, slots=True)
class Row:
    seat: Seat
    guess: Code


Moves = tuple[tuple[Row, ...], ...]  # the rows of each round


@dataclass(frozen=True, slots=True)
class Round:
    code: Code
    rows: tuple[Row, ...] = ()

    @property
    def winner(self) -> Seat | None:
        return self.rows[-1].seat if self.rows and self.rows[-1].guess == self.code else None

    @property
    def guesses_left(self) -> int:
        return SHAPES[len(self.code)].guesses - len(self.rows)

    @property
    def finished(self) -> bool:
        return self.winner is not None or not self.guesses_left

    def guesses_by(self, seat: Seat) -> int:
        return sum(row.seat == seat for row in self.rows)


@dataclass(frozen=True, slots=True)
class Guessed:
    guess: Code


@dataclass(frozen=True, slots=True)
class Skipped:
    excused: bool = field(default=False, metadata=SPARSE)  # it counts toward no idle rotation


@dataclass(frozen=True, slots=True)
class Continued:
    pass


@dataclass(frozen=True, slots=True)
class Forfeited:
    seat: Seat
    excused: bool = field(default=False, metadata=SPARSE)  # it completes no idle rotation


MatchMove = Guessed | Skipped | Continued | Forfeited


@dataclass(frozen=True)
class Match:
    seats: int
    codes: tuple[Code, ...]  # one for each round that may be played
    rounds: tuple[Round, ...]
    mover: Seat = 0
    turn: int = 0  # how many turns have ended
    forfeited: tuple[Seat, ...] = ()  # the earliest first
    skipped: frozenset[Seat] = frozenset()  # in this rotation
    idle_rotations: int = 0

    @classmethod
    def new(cls, seats: int, codes: tuple[Code, ...]) -> "Match":
        if seats not in DIGITS_FOR_SEATS or len(codes) != ROUNDS or len(codes[0]) not in SHAPES:
            raise ValueError("a match has 2 to 4 seats, and three codes of 4 to 6 digits")
        for code in codes:
            SHAPES[len(codes[0])].check(code)
        return cls(seats, codes, (Round(codes[0]),))

    @property
    def round(self) -> Round:
        """The round in play, or the one that has just finished."""
        return self.rounds[-1]

    @property
    def moves(self) -> Moves:
        return tuple(round.rows for round in self.rounds)

    @property
    def remaining(self) -> list[Seat]:
        return [seat for seat in range(self.seats) if seat not in self.forfeited]

    def rounds_won(self, seat: Seat) -> int:
        return sum(round.winner == seat for round in self.rounds)

    @property
    def leaders(self) -> list[Seat]:
        most = max(map(self.rounds_won, self.remaining))
        return [seat for seat in self.remaining if self.rounds_won(seat) == most]

    @property
    def decided(self) -> bool:
        """A sole leader ends the match after round two; round three ends it regardless."""
        played = len(self.rounds) if self.round.finished else 0
        return played == ROUNDS or (played == 2 and len(self.leaders) == 1)

    @cached_property
    def ending(self) -> Ending | None:
        if len(self.forfeited) == self.seats - 1:
            return "walkover"
        if self.idle_rotations == 2:
            return "cancelled"
        return "decided" if self.decided else None

    @cached_property
    def phase(self) -> Phase:
        return "over" if self.ending else "round_result" if self.round.finished else "turn"

    @property
    def next_starter(self) -> Seat:
        return self._first_from(len(self.rounds))

    def place(self, seat: Seat) -> int:
        """From 1. Ties share a place; those who forfeited come last, the earliest last of all."""
        if seat in self.forfeited:
            return self.seats - self.forfeited.index(seat)
        return 1 + sum(self.rounds_won(other) > self.rounds_won(seat) for other in self.remaining)

    def outcome(self, seat: Seat) -> Outcome:
        """What a match that is over means for one seat."""
        if seat in self.forfeited:
            return "lost"
        if self.ending == "cancelled":
            return "cancelled"
        if seat not in self.leaders:
            return "lost"
        return "won" if len(self.leaders) == 1 else "drawn"

    def after(self, move: MatchMove) -> "Match":
        """The match once `move` is made. Raises Refused if it cannot be made now."""
        match move, self.phase:
            case _, "over":
                raise Refused(code="match_over")
            case Guessed(guess), "turn":
                return self._guessed(guess)
            case Skipped(excused=True), "turn":
                return self._passed()
            case Skipped(), "turn":
                return replace(self, skipped=self.skipped | {self.mover})._passed()._idled()
            case Continued(), "round_result":
                opened = Round(self.codes[len(self.rounds)])
                return replace(self, rounds=(*self.rounds, opened), mover=self.next_starter)
            case Forfeited(seat, excused), phase if seat in self.remaining:
                rest = replace(self, forfeited=(*self.forfeited, seat))
                rest = rest._passed() if phase == "turn" and seat == self.mover else rest
                return rest if excused else rest._idled()
        raise Refused(code="not_now")

    def _guessed(self, guess: Code) -> "Match":
        digits = len(self.round.code)
        if len(guess) != digits:
            raise Refused(code="wrong_digit_count", digits=digits)
        if not all(0 <= digit <= 9 for digit in guess):
            raise Refused(code="no_such_digit")
        if len(set(guess)) < digits:
            raise Refused(code="digit_twice")
        played = Round(self.round.code, (*self.round.rows, Row(self.mover, guess)))
        rounds, mover = (*self.rounds[:-1], played), self._first_from(self.mover + 1)
        # Nobody is idle any longer.
        return Match(self.seats, self.codes, rounds, mover, self.turn + 1, self.forfeited)

    def _passed(self) -> "Match":
        return replace(self, mover=self._first_from(self.mover + 1), turn=self.turn + 1)

    def _idled(self) -> "Match":
        if not self.skipped.issuperset(self.remaining):
            return self
        return replace(self, skipped=frozenset(), idle_rotations=self.idle_rotations + 1)

    def _first_from(self, seat: Seat) -> Seat:
        seat %= self.seats
        return self._first_from(seat + 1) if seat in self.forfeited else seat
