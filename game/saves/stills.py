"""Screens drawn ahead, for the loader to show before Python runs. They are only a cache."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any
from zlib import crc32

from game.codec import Malformed
from game.saves.formats import Format
from game.saves.storage import Storage, StorageError, Trouble

STILLS = "still/"
# Only assets/scripts/stills/ acts on one, so it stays as JSON has it.
Album = dict[str, Any]
ALBUM = Format[Album](1, dict, dict)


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
        self.on_save()

    def album(self, route: str) -> Album | None:
        with suppress(StorageError, Malformed):
            return ALBUM.loads(self._storage.get(STILLS + route) or "")
        return None

    def keep_album(self, route: str, album: Album | None) -> None:
        """The player loses nothing if this fails, and so is not told."""
        with suppress(StorageError):
            self._storage.set(STILLS + route, None)
            if album and not self._crowded:
                self._storage.set(STILLS + route, ALBUM.dumps(album))
