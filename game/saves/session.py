"""The account's session on this device. It is a secret, so no backup holds it."""

from dataclasses import dataclass
from typing import Literal

from game.saves.device import Device
from game.saves.documents import Document, LeftOut
from game.saves.formats import plain

AccountChange = Literal["delete", "rename", "secrets"]


@dataclass(frozen=True)
class Departure:
    """What the page needs when it comes back from Google."""

    secret: str
    heading: str  # the route that the player was on the way to


@dataclass(frozen=True)
class UnkeptCode:
    """A recovery code that the player has not yet said is saved."""

    username: str
    code: str


@dataclass(frozen=True)
class SavedSession:
    token: str | None = None
    departure: Departure | None = None
    unkept: UnkeptCode | None = None
    # The username of a Register or a Reset that got no answer, and so may have worked.
    in_doubt: str | None = None
    unanswered: frozenset[AccountChange] = frozenset()  # sent, with no answer so far
    match: str | None = None  # one whose end the player has not seen
    forfeited: bool = False  # that match
    browser: str = ""  # by which the relay knows this browser again. It outlasts the session.

    def __post_init__(self) -> None:
        if self.token and not (self.token.isascii() and self.token.isprintable()):
            raise ValueError("the token cannot go in a header")


SESSION = Document("session", plain(SavedSession), LeftOut("It is a secret."))


def load_session(device: Device) -> SavedSession:
    return device.read(SESSION) or SavedSession()


def save_session(device: Device, session: SavedSession) -> bool:
    return device.write(SESSION, session)
