"""Who is playing on this device, and in which league. Home reads this, so it imports little."""

from dataclasses import dataclass
from typing import Literal

from game.saves.device import Device
from game.saves.documents import Document, LeftOut, WithLeague
from game.saves.formats import plain

LEAGUE_PREFIX = "league/"


@dataclass(frozen=True)
class DeviceName:
    name: str

    def __post_init__(self) -> None:
        if not 0 < len(self.name) <= 20:
            raise ValueError("the name is empty or too long")


@dataclass(frozen=True)
class Identity:
    league: Literal["device", "online"] = "device"
    account: str | None = None  # the display name of the account that is signed in


NAME = Document(f"{LEAGUE_PREFIX}name", plain(DeviceName), WithLeague())
IDENTITY = Document("identity", plain(Identity), LeftOut("It goes with this device's sign-in."))


def device_name(device: Device) -> str | None:
    saved = device.read(NAME)
    return saved.name if saved else None


def save_device_name(device: Device, name: str) -> None:
    device.write(NAME, DeviceName(name))


def load_identity(device: Device) -> Identity:
    return device.read(IDENTITY) or Identity()


def save_identity(device: Device, identity: Identity) -> None:
    device.write(IDENTITY, identity)


def player_name(device: Device) -> str | None:
    """The player's name in the league that they have chosen. None for a guest."""
    identity = load_identity(device)
    return identity.account if identity.league == "online" else device_name(device)
