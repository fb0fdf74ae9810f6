"""What every socket to a relay has in common. docs/messages.md is the reference."""

from dataclasses import dataclass, replace
from typing import Any

from game import codec
from game.host.match.messages import SeatView, TableEnding
from game.host.match.terms import Kind
from game.host.notice import Notice
from game.host.party.messages import DifficultyName, PartyPhase
from game.league.result import LeagueKind
from game.league.standing import Achievement
from game.rules.feedback import Level
from game.rules.match import Ending, Outcome, Phase
from game.rules.tiling import Tile

VERSION = 1
# A released version is served for ever, because an installed page may never be updated.
SERVED_VERSIONS = (1,)


@dataclass(frozen=True, slots=True)
class Ping:
    """A page cannot send a websocket's own ping, so it asks for a Pong with this."""

    id: int = 0


@dataclass(frozen=True, slots=True)
class Pong:
    id: int = 0


@dataclass(frozen=True, slots=True)
class Maintenance:
    """The relay starts no more matches, and stops in `seconds_left` at the latest."""

    seconds_left: float


@dataclass(frozen=True, slots=True)
class Goodbye(Notice):
    """The relay's last message on a socket. With `retry`, another socket may soon fare better."""

    retry: bool = False


UNKNOWN_VERSION = Goodbye("unknown_version")
MAINTENANCE = Goodbye("maintenance")
SERVER_ERROR = Goodbye("server_error")


# A page may be months older than its relay. Each stand-in is the value that claims least.
FROM_A_LATER_RELAY = codec.Leniency(
    stand_ins={
        Achievement: codec.LEFT_OUT,
        DifficultyName: "standard",
        Ending: "decided",
        Kind: "casual",
        LeagueKind: "casual",
        Level: "hardcore",
        Outcome: "drawn",
        PartyPhase: "standings",
        Phase: "turn",  # the player may try a guess, and the relay is the judge
        TableEnding: "decided",
        Tile: "present",
    },
)


def frame(message: object) -> str:
    """
    >>> frame(Ping(3))
    '{"type":"ping","id":3}'
    """
    return codec.serialise({"type": codec.tag(type(message)), **codec.encode(message)})


def read_answer(kind: Any, text: str) -> Any:
    """The `kind` that a relay sent, as far as this release understands it, or else None."""
    try:
        return codec.decode(kind, codec.parse(text), FROM_A_LATER_RELAY)
    except codec.Malformed:
        return None


def read_frame(kind: Any, text: str) -> Any:
    """A message of the union `kind`, or None for one to pass over: the next view is whole.

    >>> read_frame(Pong | Goodbye, '{"type":"pong","id":3,"load":0.5}')
    Pong(id=3)
    >>> read_frame(Pong | Goodbye, '{"type":"applause"}')
    """
    match message := read_answer(kind, text):
        case SeatView(phase="turn") if message.verdict:
            return replace(message, phase="over")
        case SeatView(phase="turn", mover=None):
            return None
    return message
