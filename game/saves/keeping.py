"""How safe the saves are on this device, and when the player is next offered a remedy."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Literal

from game.saves.device import Device
from game.saves.documents import Document, LeftOut
from game.saves.formats import plain

# The browser has promised to keep them, or else the remedy that suits it.
Safety = Literal["protected", "install", "home_screen", "backup"]

WORTH_KEEPING, STREAK_WORTH_KEEPING = 10, 3  # results; days
MUCH_MORE = 20  # results


@dataclass(frozen=True)
class Keeping:
    safety: Safety | None = None  # the remedy that Home last offered
    settled_at: int | None = None  # how many results there were at the last backup, or Not now
    exported: date | None = None

    def is_due(self, results: int, streak: int) -> bool:
        """An offer that was put off or taken returns only when there is much more to lose."""
        if self.settled_at is None:
            return results >= WORTH_KEEPING or streak >= STREAK_WORTH_KEEPING
        return results >= self.settled_at + max(MUCH_MORE, self.settled_at // 2)


KEEPING = Document("keeping", plain(Keeping), LeftOut("It is about one browser."))


def load_keeping(device: Device) -> Keeping:
    return device.read(KEEPING) or Keeping()


def update_keeping(device: Device, **changes: Any) -> None:
    before = load_keeping(device)
    if (after := replace(before, **changes)) != before:
        device.write(KEEPING, after)
