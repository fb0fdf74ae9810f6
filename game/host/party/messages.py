"""What a player and a party say to each other. These cross the wire, so they only ever grow."""

from dataclasses import dataclass, replace
from typing import Literal

from game.host.notice import Error
from game.rules import DIFFICULTIES, Clue, Code, Difficulty, Score
from game.rules.party import place_of

ROUND_COUNTS = (1, 3, 5)
ROUND_SECONDS = (90, 180, 300)

DifficultyName = Literal["easy", "standard", "hard", "expert"]
PartyPhase = Literal["round", "standings", "over"]


@dataclass(frozen=True, slots=True)
class PartyRules:
    difficulty: DifficultyName = "standard"
    rounds: int = 3
    seconds: int = 180
    shared_code: bool = False  # one code for all, in place of one each
    full_standings: bool = False  # the big screen ranks everyone, and not only the first five

    def __post_init__(self) -> None:
        if self.rounds not in ROUND_COUNTS:
            raise ValueError("a party has 1, 3 or 5 rounds")
        if self.seconds not in ROUND_SECONDS:
            raise ValueError("a round lasts 90, 180 or 300 seconds")

    @property
    def board(self) -> Difficulty:
        return DIFFICULTIES[self.difficulty]


@dataclass(frozen=True, slots=True)
class PartyGuess:
    """`row` is how many guesses came before it this round, so a guess sent twice counts once."""

    party: str
    round: int
    row: int
    symbols: Code


@dataclass(frozen=True, slots=True)
class NextRound:
    """The host ends the wait after `round`."""

    party: str
    round: int


@dataclass(frozen=True, slots=True)
class HoldRound:
    """The host makes the wait after `round` last until NextRound."""

    party: str
    round: int


@dataclass(frozen=True, slots=True)
class EndRound:
    """The host ends a round that waits only for players who have lost their connection."""

    party: str
    round: int


ToParty = PartyGuess | NextRound | HoldRound | EndRound


@dataclass(frozen=True, slots=True)
class Contestant:
    id: int  # as a member of the room
    name: str
    away: bool
    scores: tuple[Score, ...]  # of this round's guesses
    guesses: tuple[Code, ...] | None  # None for another player, until the round is over
    first: bool  # to crack this round's code
    earned: int  # in this round
    points: int  # in all rounds, this one included
    code: Code = ()  # once the round is over, if they were in it

    @property
    def cracked(self) -> bool:
        return self.earned > 0

    @property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(zip(self.guesses or (), self.scores, strict=False))


@dataclass(frozen=True, slots=True)
class PastRound:
    """The viewer's own part in it."""

    code: Code  # () for one who had none
    guesses: tuple[Code, ...]
    seconds: float  # until the last of them


@dataclass(frozen=True, slots=True)
class PartyNews:
    """The players who have changed within a round. Each replaces the one with its id."""

    party: str
    round: int
    players: tuple[Contestant, ...]
    gone: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class PartyView:
    """All that one player or watcher may know."""

    party: str
    rules: PartyRules
    you: int | None  # None for a watcher
    phase: PartyPhase
    round: int  # from 1
    seconds_left: float | None  # of the round, or until the next
    paused: bool  # it is held or no player is connected, so `seconds_left` stands still
    players: tuple[Contestant, ...]
    past: tuple[PastRound, ...]  # the rounds that are over
    cut_short: bool
    held: bool = False  # the next round waits for the host
    # Players with no connection, once all the others have finished, and the time they have left.
    waiting_for: tuple[int, ...] = ()
    seconds_to_return: float = 0

    @property
    def own(self) -> Contestant | None:
        return next((player for player in self.players if player.id == self.you), None)

    def place(self, player: Contestant) -> int:
        return place_of(player.points, (other.points for other in self.players))

    def finished(self, player: Contestant) -> bool:
        return player.cracked or len(player.scores) == self.rules.board.guesses

    def after(self, news: PartyNews) -> "PartyView":
        if (news.party, news.round) != (self.party, self.round):
            return self
        players = {player.id: player for player in (*self.players, *news.players)}
        return replace(self, players=tuple(p for p in players.values() if p.id not in news.gone))


ROUND_OVER = Error("round_over")
