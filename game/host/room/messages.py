"""What a player and a room say to each other. These cross the wire, so they only ever grow."""

from dataclasses import dataclass, field

from game.codec import SPARSE, unchecked
from game.host.match.messages import Guess, Resign, SeatStatus, SeatView, SeenRow, TableEnding
from game.host.match.terms import TURN_SECONDS, Terms
from game.host.notice import Error
from game.host.party.messages import (
    EndRound,
    HoldRound,
    NextRound,
    PartyGuess,
    PartyNews,
    PartyRules,
    PartyView,
)
from game.host.wire import Goodbye
from game.league.result import RoundSummary
from game.rules.feedback import Level
from game.rules.match import DIGITS_FOR_SEATS, Phase, Seat

SHORTEST_TOKEN, LONGEST_TOKEN = 32, 128
# A device watches with this after its token, so that it can play in another window.
# Such a token never plays: it would be a second board for one player.
WATCHER_SUFFIX = "/watch"
MOST_PLAYERS, MOST_WATCHERS = 40, 10
FEWEST_PLAYERS = 2


@dataclass(frozen=True, slots=True)
class RoomRules:
    seats: int = 2
    level: Level = "standard"
    turn_seconds: int = 15
    party: PartyRules | None = field(default=None, metadata=SPARSE)  # played in place of a match

    def __post_init__(self) -> None:
        if self.seats not in DIGITS_FOR_SEATS:
            raise ValueError("a room has 2, 3 or 4 seats")
        if self.turn_seconds not in TURN_SECONDS:
            raise ValueError("a turn lasts 15, 30 or 60 seconds")

    @property
    def fixed_seats(self) -> int | None:
        """How many seats the game needs filled, or None if it takes everyone, at any time."""
        return None if self.party else self.seats

    def terms(self) -> Terms:
        # On a page these may be a later relay's rules, with a turn of another length.
        return unchecked(Terms, "room", self.level, DIGITS_FOR_SEATS[self.seats], self.turn_seconds)


def check_token(token: str) -> None:
    if not SHORTEST_TOKEN <= len(token) <= LONGEST_TOKEN:
        raise ValueError(f"a token has {SHORTEST_TOKEN} to {LONGEST_TOKEN} random characters")


# A socket's first message. The player draws the token, so a greeting whose answer was lost can be
# sent again without making a second copy of them.


@dataclass(frozen=True, slots=True)
class Join:
    """Returns to the token's place, or else takes a free seat or waits in line for one."""

    name: str
    token: str = field(repr=False)
    watching: bool = field(default=False, metadata=SPARSE)

    def __post_init__(self) -> None:
        check_token(self.token)


@dataclass(frozen=True, slots=True)
class Create:
    name: str
    token: str = field(repr=False)
    rules: RoomRules = field(default_factory=RoomRules)

    def __post_init__(self) -> None:
        check_token(self.token)


@dataclass(frozen=True, slots=True)
class Peek:
    """Asks what the room is doing, and does not enter."""


# From a member of the room.


@dataclass(frozen=True, slots=True)
class Start:
    # The number that the game would have in this room, from 1. With it, Start is harmless twice.
    game: int = field(default=0, metadata=SPARSE)


@dataclass(frozen=True, slots=True)
class Remove:
    member: int
    for_good: bool = field(default=False, metadata=SPARSE)  # their token is refused from then on


@dataclass(frozen=True, slots=True)
class Rematch:
    """Leaves the results for the lobby."""


@dataclass(frozen=True, slots=True)
class Leave: ...


@dataclass(frozen=True, slots=True)
class SetRules:
    rules: RoomRules


@dataclass(frozen=True, slots=True)
class AddSimulated: ...


@dataclass(frozen=True, slots=True)
class Lock:
    locked: bool


@dataclass(frozen=True, slots=True)
class SetWatching:
    watching: bool


ForTheHost = Start | Remove | SetRules | AddSimulated | Lock | NextRound | HoldRound | EndRound
ToGame = Guess | Resign | PartyGuess
ToRoom = Create | Join | Peek | ForTheHost | SetWatching | Rematch | Leave | ToGame

# From the room.


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    name: str
    away: bool
    at_table: bool  # playing or watching the game, or still at its results
    wins: int = field(default=0, metadata=SPARSE)
    simulated: bool = field(default=False, metadata=SPARSE)


@dataclass(frozen=True, slots=True)
class RoomView:
    """Each view replaces the last."""

    rules: RoomRules
    members: tuple[Member, ...]  # those with a seat, in order of joining
    you: int
    host: int
    playing: bool
    # Drawn when the relay starts. If `room_not_found` later brings another, the relay has stopped.
    relay_run: int = field(default=0, compare=False, metadata=SPARSE)
    line: tuple[Member, ...] = field(default=(), metadata=SPARSE)  # waiting for a seat, in order
    watchers: tuple[Member, ...] = field(default=(), metadata=SPARSE)
    locked: bool = field(default=False, metadata=SPARSE)
    games: int = field(default=0, metadata=SPARSE)  # how many have been started

    @property
    def everyone(self) -> tuple[Member, ...]:
        return self.members + self.line + self.watchers

    @property
    def hosting(self) -> bool:
        return self.you == self.host

    @property
    def watching(self) -> bool:
        return any(member.id == self.you for member in self.watchers)

    def member(self, id: int) -> Member:
        return next(member for member in self.everyone if member.id == id)

    @property
    def free_seats(self) -> int:
        seats = self.rules.fixed_seats
        return seats - len(self.members) if seats else 0

    @property
    def ready(self) -> bool:
        """Whether enough players are connected to start."""
        needed = self.rules.fixed_seats or FEWEST_PLAYERS
        return sum(not member.away for member in self.members) >= needed


@dataclass(frozen=True, slots=True)
class WatchView:
    """A match for someone with no seat: the part of a SeatView that is the same for every seat."""

    match: str
    terms: Terms
    seats: tuple[SeatStatus, ...]
    phase: Phase
    turn: int
    mover: Seat | None
    seconds_left: float | None = field(compare=False)
    paused: bool
    guesses_left: int
    rows: tuple[SeenRow, ...]
    rounds: tuple[RoundSummary, ...]
    ending: TableEnding | None

    @classmethod
    def of(cls, seen: SeatView) -> "WatchView":
        return cls(
            match=seen.match,
            terms=seen.terms,
            seats=seen.seats,
            phase=seen.phase,
            turn=seen.turn,
            mover=seen.mover,
            seconds_left=seen.seconds_left,
            paused=seen.paused,
            guesses_left=seen.guesses_left,
            rows=tuple(SeenRow(row.seat, row.digits, None) for row in seen.rows),
            rounds=seen.rounds,
            ending=seen.verdict.ending if seen.verdict else None,
        )


@dataclass(frozen=True, slots=True)
class Glimpse:
    """The answer to a Peek."""

    rules: RoomRules
    host_name: str
    players: int
    playing: bool
    locked: bool


GameView = SeatView | WatchView | PartyView
FromRoom = RoomView | GameView | PartyNews | Glimpse | Error

NOT_FOUND = Goodbye("room_not_found")
CODE_TAKEN = Goodbye("code_taken")
REPLACED = Goodbye("elsewhere")
IDLE = Goodbye("room_idle")
LEFT = Goodbye("left")
REMOVED = Goodbye("removed")
BARRED = Goodbye("removed", reason="barred")
LOCKED = Goodbye("room_locked")
PLAYERS_FULL = Goodbye("players_full", facts={"count": MOST_PLAYERS})
WATCHERS_FULL = Goodbye("watchers_full", facts={"count": MOST_WATCHERS})
