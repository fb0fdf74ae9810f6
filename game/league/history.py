"""One player's matches, newest first."""

from dataclasses import dataclass
from typing import Literal

from game.league.result import SeatResult
from game.league.settlement import Award, MatchRecord
from game.rules.match import Seat

Filter = Literal["all", "ranked", "casual", "wins", "losses"]
PAGE_SIZE = 20


@dataclass(frozen=True, slots=True)
class Entry:
    """A match, from the side of the player whose history it is in."""

    number: int  # later matches have higher numbers
    seat: Seat
    record: MatchRecord

    def __post_init__(self) -> None:
        if self.seat not in range(len(self.record.awards)):
            raise ValueError("the player's seat is not in the match")

    @property
    def own(self) -> SeatResult:
        return self.record.result.seats[self.seat]

    @property
    def award(self) -> Award:
        return self.record.awards[self.seat]

    def passes(self, filter: Filter) -> bool:
        by_outcome = {"won": "wins", "lost": "losses"}.get(self.own.outcome)
        return filter in ("all", self.record.result.kind, by_outcome)


@dataclass(frozen=True, slots=True)
class HistoryPage:
    entries: tuple[Entry, ...]
    more: bool  # the next page holds numbers below the last entry's
