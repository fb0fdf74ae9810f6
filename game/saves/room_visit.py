"""The room that this device is in. It is removed once the player has left."""

from dataclasses import dataclass

from game.saves.documents import Document, LeftOut
from game.saves.formats import plain


@dataclass(frozen=True)
class RoomVisit:
    code: str
    at: float  # when a page was last there
    relay_run: int
    leaving: bool = False  # and the relay is not known to have heard


ROOM_VISIT = Document("room-visit", plain(RoomVisit), LeftOut("It lapses within minutes."))
