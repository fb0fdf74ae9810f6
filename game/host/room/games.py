"""The games that a room can hold. A new kind meets `RoomGame`, and is named in this file."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Any, Protocol

from game.host.match.messages import Guess, Resign
from game.host.match.table import MATCH_OVER, Table
from game.host.notice import Error
from game.host.party.game import PartyGame
from game.host.party.messages import ROUND_OVER, PartyGuess
from game.host.room.company import MemberId
from game.host.room.match_game import MatchGame
from game.host.room.messages import FromRoom, RoomRules
from game.league.player import Player


class RoomGame(Protocol):
    """The room says what happens, and then collects the `post`.

    Each method that takes the time first does whatever has fallen due.
    """

    name: str  # for the log
    takes: tuple[type, ...]  # the messages for `receive`

    @property
    def over(self) -> bool: ...

    @property
    def deadline(self) -> float | None:
        """When `advance` next has something to do."""

    @property
    def winners(self) -> Collection[MemberId]:
        """Once it is over."""

    @property
    def thinker(self) -> Table | None:
        """Where simulated players have work to do in the relay's spare moments."""

    def place(self, member: MemberId) -> int:
        """Once it is over. The last give up their seats to the line."""

    def keeps(self, member: MemberId) -> bool:
        """Whether someone who has left would come back to a board or points."""

    def join(self, member: MemberId, name: str, now: float, *, watching: bool) -> None:
        """A member has come, or has a new connection or role. They are owed a whole view."""

    def drop(self, member: MemberId, now: float) -> None:
        """They have lost their connection."""

    def leave(self, member: MemberId, now: float, *, struck: bool = False) -> None:
        """They have left the room. If `struck`, the game need show them no longer."""

    def receive(self, member: MemberId, message: Any, now: float) -> Error | None: ...

    def advance(self, now: float) -> None: ...

    def abandon(self, now: float) -> None:
        """The relay is stopping."""

    def post(
        self, audience: Collection[MemberId], now: float
    ) -> Sequence[tuple[MemberId, FromRoom]]:
        """What is owed to the connected members who follow the game."""


# The answer to a move in a kind of game that the room does not hold.
TOO_LATE: dict[type, Error] = {Guess: MATCH_OVER, Resign: MATCH_OVER, PartyGuess: ROUND_OVER}


def new_game(
    rules: RoomRules,
    players: Mapping[MemberId, Player],
    before: RoomGame | None,
    rng: Random,
    now: float,
) -> RoomGame:
    """`rng` must be unpredictable. The first `post` has everyone's first view."""
    if rules.party:
        return PartyGame(rules.party, {id: each.name for id, each in players.items()}, rng, now)
    rematches = before.rematches + 1 if isinstance(before, MatchGame) else 0
    return MatchGame(rules.terms(), players, rematches, rng, now)
