"""Screens drawn ahead, for the loader to show before Python runs. They are only a cache."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any
from zlib import crc32

from game.codec import Malformed
from game.saves.cache import CACHE
from game.saves.formats import Format
from game.saves.storage import Storage, StorageError, Trouble

STILLS = "still/"
Json = dict[str, Any]  # only assets/scripts/stills/ acts on a still, so it stays as JSON has it
STILL = Format[Json](2, dict, dict)


def fingerprint(text: str | None) -> int | None:
    """Tells whether a save has changed, and nothing of what it holds."""
    return None if text is None else crc32(text.encode(errors="replace"))


class StorageWithStills:
    """Storage in which the stills give way to any save that would not fit beside them."""

    def __init__(self, storage: Storage) -> None:
        self._storage, self._crowded = storage, False
        self.on_save: Callable[[], None] = lambda: None

    def get(self, key: str) -> str | None:
        return self._storage.get(key)

    def names(self, prefix: str) -> list[str]:
        return [key for key in self._storage.names(prefix) if not key.startswith(STILLS)]

    def get_many(self, keys: Sequence[str]) -> dict[str, str]:
        return self._storage.get_many(keys)

    def set(self, key: str, text: str | None) -> None:
        try:
            self._storage.set(key, text)
        except StorageError as error:
            if error.trouble is not Trouble.FULL:
                raise
            self._crowded = True
            for still in self._storage.names(STILLS):
                self._storage.set(still, None)
            self._storage.set(key, text)
        if not key.startswith(CACHE):  # drawing a still may itself bring a summary about
            self.on_save()

    def still(self, name: str) -> Json | None:
        with suppress(StorageError, Malformed):
            return STILL.loads(self._storage.get(STILLS + name) or "")
        return None

    def keep_still(self, name: str, still: Json | None) -> None:
        """The player loses nothing if this fails, and so is not told."""
        with suppress(StorageError):
            self._storage.set(STILLS + name, None)
            if still and not self._crowded:
                self._storage.set(STILLS + name, STILL.dumps(still))
