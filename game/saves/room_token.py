"""The secret by which a relay knows this device again."""

from dataclasses import dataclass
from random import Random

from game.host.room.messages import check_token
from game.saves.device import Device
from game.saves.documents import Document, LeftOut
from game.saves.formats import plain


@dataclass(frozen=True)
class RoomToken:
    token: str

    def __post_init__(self) -> None:
        check_token(self.token)


ROOM_TOKEN = Document("room-token", plain(RoomToken), LeftOut("It is the key to a seat."))


def room_token(device: Device, rng: Random) -> str:
    saved = device.read(ROOM_TOKEN)
    if saved is None:
        saved = RoomToken(rng.randbytes(16).hex())
        device.write(ROOM_TOKEN, saved)
    return saved.token
