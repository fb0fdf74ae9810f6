"""What is fixed before a match starts."""

from dataclasses import dataclass, field
from typing import Literal

from game.codec import SPARSE
from game.league.result import LeagueKind
from game.rules.feedback import Level
from game.rules.match import DIGITS_FOR_SEATS, SHAPES

Kind = Literal["computer", "pass_and_play", "room", "casual", "ranked"]
TURN_SECONDS = (15, 30, 60)


@dataclass(frozen=True, slots=True)
class Terms:
    kind: Kind
    level: Level
    digits: int
    turn_seconds: int | None  # None in Practice, which has no clocks
    on_device: bool = False  # the only person at the table may cut a simulated player's pause short
    unscored: bool = field(default=False, metadata=SPARSE)  # it earns and costs nothing: no farming

    def __post_init__(self) -> None:
        if self.digits not in SHAPES:
            raise ValueError("a code has 4, 5 or 6 digits")
        if self.turn_seconds not in ((None,) if self.practice else TURN_SECONDS):
            raise ValueError("a turn lasts 15, 30 or 60 seconds, except in Practice")

    @property
    def practice(self) -> bool:
        return self.kind in ("computer", "pass_and_play")

    @property
    def league(self) -> LeagueKind | None:
        """The kind of league match, or None for a match that leaves no record."""
        return "ranked" if self.kind == "ranked" else "casual" if self.kind == "casual" else None


@dataclass(frozen=True, slots=True)
class Wanted:
    """A league match that a player asks for. There is one queue for each."""

    kind: LeagueKind
    level: Level
    seats: int

    def __post_init__(self) -> None:
        if self.seats not in DIGITS_FOR_SEATS:
            raise ValueError("a match has 2, 3 or 4 seats")

    def terms(self, *, on_device: bool = False) -> Terms:
        return Terms(self.kind, self.level, DIGITS_FOR_SEATS[self.seats], 15, on_device)
