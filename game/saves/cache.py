"""The summaries of folders, kept in storage. `Device` updates or drops one with each write.

A summary can always be counted again, so no trouble with it is the player's concern.
"""

from collections import Counter
from contextlib import suppress
from typing import Any, TypeVar

from game.codec import Malformed
from game.saves.documents import SummedFolder
from game.saves.storage import Storage, StorageError

T = TypeVar("T")
S = TypeVar("S")

CACHE = "cache/"
RETIRED = "cache/records", "cache/dailies", "cache/challenges"  # nothing reads these


def _key(source: str) -> str:
    """
    >>> _key("daily/"), _key("daily/2027-03-28")
    ('cache/daily', 'cache/daily')
    """
    return CACHE + source.partition("/")[0]


class Cache:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._decoded: dict[str, tuple[str, Any]] = {}
        self._changes: Counter[str] = Counter()

    def get(self, folder: SummedFolder[T, S]) -> S | None:
        key = _key(folder.key)
        with suppress(StorageError, Malformed):
            text = self._storage.get(key) or ""
            if key not in self._decoded or self._decoded[key][0] != text:
                self._decoded[key] = text, folder.summary.format.loads(text)
            summary: S = self._decoded[key][1]
            return summary
        return None

    def keep(self, folder: SummedFolder[T, S], summary: S) -> None:
        key = _key(folder.key)
        if summary != self.get(folder):
            self._decoded[key] = folder.summary.format.dumps(summary), summary
            with suppress(StorageError):
                for stale in key, *RETIRED:  # first, in case there is no room for the new one
                    self._storage.set(stale, None)
                self._storage.set(key, self._decoded[key][0])

    def update(self, folder: SummedFolder[T, S], name: str, value: T) -> None:
        self.changed(folder.key)
        if folder.summary.update and (known := self.get(folder)) is not None:
            self.keep(folder, folder.summary.update(known, name, value))
        else:
            self.drop(folder.key)

    def drop(self, *sources: str) -> None:
        """The documents at these keys have changed."""
        for source in {_key(source): source for source in sources}.values():
            self.changed(source)
            self.forget(source)

    def forget(self, source: str) -> None:
        with suppress(StorageError):
            if self._storage.get(_key(source)) is not None:
                self._storage.set(_key(source), None)

    def changed(self, source: str) -> None:
        self._changes[_key(source)] += 1

    def changes(self, folder: SummedFolder[T, S]) -> int:
        """While this stays the same, nobody has written to the folder."""
        return self._changes[_key(folder.key)]
