"""A finished match, row by row: what one seat knew, and what it could have read from the others."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.jobs import Job
from game.rules import Code
from game.rules.feedback import Feedback, Level, feedback
from game.rules.match import Round, Seat
from game.solver.sets.digits import digit_space


@dataclass(frozen=True, slots=True)
class Tell:
    """How an opponent's guess differs from their last. If it `fits` their tiles, it shows them."""

    since: int  # the index of that last row
    fits: bool
    kept: Code  # in the code
    unmoved: Code  # in place, which only Standard shows. They are not also in `kept`.
    dropped: Code  # not in the code


@dataclass(frozen=True, slots=True)
class Left:
    """How many untried codes were possible."""

    by_tiles: int  # that the seat saw
    by_reading: int  # by those, and by every opponent's guess that fitted their own


@dataclass(frozen=True, slots=True)
class ReviewedRow:
    seat: Seat
    guess: Code
    told: Feedback
    own: bool  # the seat saw these tiles
    won: bool
    before: Left
    after: Left
    ruled_out_by: int | None  # the index of a row that showed an own guess could not win
    unread: bool  # an own guess that only the opponents' guesses ruled out
    tell: Tell | None

    @property
    def missed_certain(self) -> bool:
        return self.own and not self.won and self.before.by_tiles == 1

    @property
    def missed_reading(self) -> bool:
        return self.unread and self.before.by_reading == 1

    @property
    def regret(self) -> tuple[bool, bool, bool, float]:
        """Sorts rows by how much there is to learn from them."""
        gain = self.before.by_tiles / self.before.by_reading if self.unread else 0
        return self.missed_certain, self.missed_reading, self.ruled_out_by is not None, gain


ReviewedRounds = list[list[ReviewedRow]]  # by round


def review_match(rounds: Sequence[Round], level: Level, seat: Seat | None) -> Job[ReviewedRounds]:
    """For `seat`, or with None for players who all saw every tile."""
    reviewed = []
    for round in rounds:
        reviewed.append((yield from _review_round(round, level, seat)))
    return reviewed


def key_moment(review: ReviewedRounds) -> tuple[int, int] | None:
    """The indexes of the round and the row that teach most, if any row was a missed chance."""
    rows = {(r, n): row for r, rows in enumerate(review) for n, row in enumerate(rows)}
    missed = [at for at, row in rows.items() if any(row.regret)]
    return max(missed, key=lambda at: rows[at].regret, default=None)


def _review_round(round: Round, level: Level, seat: Seat | None) -> Job[list[ReviewedRow]]:
    space = digit_space(len(round.code))
    codes = read = space.everything
    left = Left(codes.bit_count(), read.bit_count())
    rows: list[ReviewedRow] = []
    for row in round.rows:
        guess, own, tell = row.guess, seat in (None, row.seat), None
        told, only = feedback(level, round.code, guess), space.only(guess)
        unread = own and bool(codes & only) and not read & only
        ruled_out_by = _ruling_out(rows, level, guess) if own else None
        if own:
            codes = space.tiled(codes, level, guess, told)
        elif earlier := [n for n, before in enumerate(rows) if before.seat == row.seat]:
            shown = yield from space.given_away(level, [rows[n].guess for n in earlier], guess)
            fits = bool(shown & space.only(round.code))
            read &= shown if fits else read
            tell = _tell(earlier[-1], rows[earlier[-1]].guess, guess, level, fits)
        won = guess == round.code
        codes = only if won else codes ^ codes & only
        read &= codes
        before, left = left, Left(codes.bit_count(), read.bit_count())
        rows.append(
            ReviewedRow(row.seat, guess, told, own, won, before, left, ruled_out_by, unread, tell)
        )
        yield
    return rows


def _ruling_out(rows: Sequence[ReviewedRow], level: Level, guess: Code) -> int | None:
    for n, row in enumerate(rows):
        if row.guess == guess or (row.own and feedback(level, guess, row.guess) != row.told):
            return n
    return None


def _tell(since: int, before: Code, guess: Code, level: Level, fits: bool) -> Tell:
    same = (old for old, new in zip(before, guess, strict=True) if old == new)
    unmoved = tuple(same) if level == "standard" else ()
    kept = tuple(digit for digit in before if digit in guess and digit not in unmoved)
    return Tell(since, fits, kept, unmoved, tuple(d for d in before if d not in guess))
