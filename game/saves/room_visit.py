"""The room that this device is in, and what the player has jotted down in its party."""

from dataclasses import dataclass

from game.rules import Code
from game.rules.draft import Draft
from game.rules.notes import Notes
from game.saves.documents import Document, LeftOut
from game.saves.formats import plain


@dataclass(frozen=True)
class RoomVisit:
    code: str
    at: float  # when a page was last there
    relay_run: int
    leaving: bool = False  # and the relay is not known to have heard


@dataclass(frozen=True)
class Jottings:
    """What only the player's own device knows of a round."""

    party: str
    round: int
    draft: Draft
    notes: Notes
    sent: tuple[Code, ...]  # guesses that the host had not answered


ROOM_VISIT = Document("room-visit", plain(RoomVisit), LeftOut("It lapses within minutes."))
JOTTINGS = Document("party-jottings", plain(Jottings), LeftOut("A round lasts minutes."))
