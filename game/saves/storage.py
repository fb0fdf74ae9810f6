"""Text by key, as a browser keeps it."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Protocol

# Of a backup, in characters. Storage holds about 5 million, and this leaves room for indenting.
LARGEST_FILE = 32 * 2**20


class Trouble(Enum):
    BLOCKED = auto()
    FULL = auto()
    DAMAGED = auto()  # a save would not open, and was set aside
    NEWER = auto()  # a later release wrote a save


class StorageError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble.name)
        self.trouble = trouble


class Storage(Protocol):
    """Every call may raise StorageError."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str | None) -> None:
        """None removes the key."""

    def names(self, prefix: str) -> list[str]:
        """This costs as much as listing every key."""

    def get_many(self, keys: Sequence[str]) -> dict[str, str]:
        """Those that hold something."""
