"""What every socket to a relay has in common. docs/messages.md is the reference."""

from dataclasses import dataclass

from game import codec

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
class Goodbye:
    """The relay's last message on a socket. With `retry`, another socket may soon fare better."""

    code: str
    message: str
    retry: bool = False


UNKNOWN_VERSION = Goodbye("unknown_version", "The relay does not know this version of the game.")
MAINTENANCE = Goodbye("maintenance", "The relay is down for maintenance. Try again shortly.")
SERVER_ERROR = Goodbye("server_error", "Something went wrong on the relay.")


def frame(message: object) -> str:
    """
    >>> frame(Ping(3))
    '{"type":"ping","id":3}'
    """
    return codec.serialise({"type": codec.tag(type(message)), **codec.encode(message)})
