"""What an operator may choose. Each limit is also a flag of `codebreaker serve`."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path

GOOGLE = "https://accounts.google.com"


class Unusable(Exception):
    """A file that the operator named cannot be used. The message is for them."""


def _limit(default: int, meaning: str) -> int:
    return field(default=default, metadata={"meaning": meaning})


@dataclass(frozen=True)
class Limits:
    message_bytes: int = _limit(4096, "size of one message from a client")
    nesting: int = _limit(8, "depth of lists and objects in one message")
    messages_per_second: int = _limit(30, "messages from one connection")
    unread_bytes: int = _limit(262_144, "bytes waiting for a client before it is dropped")
    connections_per_address: int = _limit(200, "open sockets from one address")
    rooms_per_address: int = _limit(50, "open rooms that one address created")
    new_rooms_per_minute: int = _limit(60, "rooms created by one address")
    failed_joins_per_minute: int = _limit(30, "wrong room codes from one address")
    rooms: int = _limit(5000, "open rooms in all")
    idle_room_seconds: int = _limit(3600, "life of a room in which nothing happens")
    league_requests_per_minute: int = _limit(1200, "HTTP requests to the league from one address")
    sign_ins_per_minute: int = _limit(120, "tries at logging in from one address")
    passwords_per_hour: int = _limit(30, "wrong passwords for one username, from anywhere")
    registrations_per_hour: int = _limit(200, "tries at registering from one address")
    recoveries_per_hour: int = _limit(30, "recovery codes tried from one address")
    session_days: int = _limit(30, "life of a session that is not used")
    drain_seconds: int = _limit(600, "time that running matches get to finish after SIGTERM")
    wrong_passwords_per_minute: int = _limit(40, "wrong passwords from one address")


@dataclass(frozen=True)
class OpenIdClient:
    """What the operator registered with Google, or with a provider in its place."""

    id: str
    secret: str = field(repr=False)
    issuer: str = GOOGLE


@dataclass(frozen=True)
class RelaySettings:
    site: Path | None = None  # a built site to serve as well
    origins: frozenset[str] = frozenset()  # of pages that may connect, besides the relay's own
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()  # whose X-Forwarded-For is believed
    limits: Limits = Limits()
