"""What a player and the host say to each other. These cross the wire, so they only ever grow.

Times are seconds remaining when the message was made, because a device's clock may be wrong.
"""

from dataclasses import dataclass, field
from typing import Literal

from game.codec import SPARSE
from game.host.match.terms import Terms, Wanted
from game.host.notice import Error
from game.league.result import RoundSummary
from game.league.settlement import Award
from game.rules import Code
from game.rules.feedback import Feedback
from game.rules.match import Moves, Outcome, Phase, Seat

# From a seat to its table.


@dataclass(frozen=True, slots=True)
class Guess:
    """`match` and `turn` repeat the view being answered, so a guess sent twice counts once."""

    match: str
    turn: int
    digits: Code


@dataclass(frozen=True, slots=True)
class Resign:
    match: str


@dataclass(frozen=True, slots=True)
class Proceed:
    """On the device only: leaves Practice's Round Result, or ends a simulated player's pause."""

    match: str


SeatMessage = Guess | Resign | Proceed

# From the host to a player.


@dataclass(frozen=True, slots=True)
class SeatStatus:
    name: str
    simulated: bool
    rounds_won: int
    forfeited: bool
    seconds_to_return: float | None  # while the seat counts as disconnected
    place: int | None  # once the match is over


@dataclass(frozen=True, slots=True)
class SeenRow:
    seat: Seat
    digits: Code
    feedback: Feedback | None  # None on another seat's row


# A void match leaves no record: everyone's connection ran out, or the host had to stop.
TableEnding = Literal["decided", "walkover", "cancelled", "void"]


@dataclass(frozen=True, slots=True)
class Verdict:
    ending: TableEnding
    outcome: Outcome
    award: Award | None  # in the league


@dataclass(frozen=True, slots=True)
class SeatView:
    """All that one seat may know. Each view replaces the last, so a lost one does no harm."""

    match: str
    terms: Terms
    you: Seat
    seats: tuple[SeatStatus, ...]
    phase: Phase
    turn: int
    mover: Seat | None  # whose turn it is; during Round Result, who starts next
    seconds_left: float | None  # of the turn or of Round Result, where clocks apply
    paused: bool  # no person is connected, so `seconds_left` stands still
    idle_warning: bool
    guesses_left: int
    rows: tuple[SeenRow, ...]  # of the last of `rounds`
    rounds: tuple[RoundSummary, ...]  # every round begun
    verdict: Verdict | None  # once the match is over
    moves: Moves = field(default=(), metadata=SPARSE)  # of every round, once the match is over

    @property
    def your_turn(self) -> bool:
        return self.phase == "turn" and self.mover == self.you

    @property
    def playing(self) -> bool:
        """Whether this seat still has a match to lose."""
        return self.phase != "over" and not self.seats[self.you].forfeited


@dataclass(frozen=True, slots=True)
class Waiter:
    name: str
    simulated: bool


@dataclass(frozen=True, slots=True)
class Waiting:
    """The seats of a player's queue that are filled so far."""

    wanted: Wanted
    seated: tuple[Waiter, ...]
    you: int


Delivery = tuple[Seat, SeatView | Error]
