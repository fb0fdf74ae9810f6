"""Documents in storage that may be blocked, full, damaged, or changed by another tab."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import Any, TypeVar

from game.codec import Malformed
from game.jobs import Job
from game.saves.cache import Cache
from game.saves.documents import Document, Folder, SummedFolder
from game.saves.formats import Format, Newer
from game.saves.storage import Storage, StorageError, Trouble

T = TypeVar("T")
S = TypeVar("S")

SET_ASIDE = "damaged/"
BATCH = 250  # keys that storage reads or writes in a few milliseconds
# Below both, counting a folder is as quick as reading its summary.
MANY_KEYS, MUCH_TEXT = 50, 10_000


def batches(items: Sequence[T]) -> list[Sequence[T]]:
    return [items[start : start + BATCH] for start in range(0, len(items), BATCH)]


class Device:
    """Reads go to storage every time, so a change made just after one builds on other tabs' work.

    What cannot be stored is kept in memory, so that play goes on for as long as the page lives.
    """

    def __init__(self, storage: Storage, report: Callable[[Trouble], None]) -> None:
        self._storage, self._report = storage, report
        self._cache = Cache(storage)
        self._unsaved: dict[str, str | None] = {}
        self._off_limits: dict[str, Trouble] = {}  # stored values that must not be overwritten
        self._unread: set[str] = set()  # keys whose last read failed
        self._decoded: dict[str, tuple[str, Any]] = {}

    def read(self, document: Document[T]) -> T | None:
        return self.open(document.key, self.text(document.key), document.format)

    def has(self, document: Document[Any]) -> bool:
        """Without opening it."""
        return self.text(document.key) is not None

    def write(self, document: Document[T], value: T) -> bool:
        """Whether it reached storage. If not, the player has been told."""
        text = document.format.dumps(value)
        self._decoded[document.key] = text, value
        saved = self._put(document.key, text)
        if saved and isinstance(folder := document.folder, SummedFolder):
            self._cache.update(folder, document.key.removeprefix(folder.key), value)
        elif isinstance(document.folder, SummedFolder):
            self._cache.drop(document.key)
        return saved

    def remove(self, document: Document[Any]) -> None:
        self._remove(document.key)

    def remove_all(self, prefix: str) -> None:
        for key in self.keys(prefix):
            self._remove(key)

    def read_all(self, folder: Folder[T], keys: Sequence[str] | None = None) -> Job[dict[str, T]]:
        """By name. Unless it is given the `keys` to look among, this lists all of storage."""
        found = {}
        for batch in batches(self.keys(folder.key) if keys is None else keys):
            yield
            for key, text in self.texts_at([*filter(folder.holds, batch)]).items():
                if (value := self.open(key, text, folder.format)) is not None:
                    found[key.removeprefix(folder.key)] = value
                yield
        return found

    def summary(self, folder: SummedFolder[T, S]) -> Job[S]:
        """One read, however long the history, unless the folder has to be counted."""
        known = self._cache.get(folder)
        return known if known is not None else (yield from self.recount(folder))

    def recount(self, folder: SummedFolder[T, S]) -> Job[S]:
        """From the documents. It mends a cache that an earlier release's tab has outdated."""
        while True:
            yield  # listing storage is long enough for a task of its own
            changes, keys = self._cache.changes(folder), self.keys("")
            yield
            keys, listed = [key for key in keys if key.startswith(folder.key)], len(keys)
            values = yield from self.read_all(folder, keys)
            summary = yield from folder.summary.count(values)
            if changes == self._cache.changes(folder):
                break
        size = sum(len(self._decoded[folder.key + name][0]) for name in values)
        worth_keeping = listed >= MANY_KEYS or size >= MUCH_TEXT
        if worth_keeping and not any(map(folder.holds, self._unsaved)):
            self._cache.keep(folder, summary)
        else:
            self._cache.forget(folder.key)
        return summary

    def is_saved(self, document: Document[Any]) -> bool:
        return document.key not in self._unsaved

    def was_set_aside(self, document: Document[Any]) -> bool:
        return self.text(f"{SET_ASIDE}1/{document.key}") is not None

    def text(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        self._unread.discard(key)
        try:
            return self._storage.get(key)
        except StorageError as error:
            self._unread.add(key)
            self._report(error.trouble)
            return None

    def keys(self, prefix: str) -> list[str]:
        """This lists all of storage: keep it off hot paths."""
        try:
            stored = self._storage.names(prefix)
        except StorageError as error:
            self._report(error.trouble)
            stored = []
        if unsaved := {key: text for key, text in self._unsaved.items() if key.startswith(prefix)}:
            return [
                key
                for key, text in (dict.fromkeys(stored, "") | unsaved).items()
                if text is not None
            ]
        return stored

    def texts_at(self, keys: Sequence[str]) -> dict[str, str]:
        try:
            stored = self._storage.get_many(keys)
        except StorageError as error:
            self._report(error.trouble)
            stored = {}
        texts = {key: self._unsaved.get(key, stored.get(key)) for key in keys}
        return {key: text for key, text in texts.items() if text is not None}

    def replace(self, texts: dict[str, str | None]) -> None:
        """Makes all of these changes, or none and raises StorageError."""
        if barred := texts.keys() & self._off_limits.keys():
            raise StorageError(self._off_limits[min(barred)])
        before, made = self._storage.get_many([*texts]), []
        try:
            # Removals go first, to make room.
            for key, text in sorted(texts.items(), key=lambda item: item[1] is not None):
                self._storage.set(key, text)
                made.append(key)
        except StorageError:
            for key in reversed(made):
                self._storage.set(key, before.get(key))
            raise
        for key in texts:
            self._unsaved.pop(key, None)
        self._cache.drop(*texts)

    def changed_elsewhere(self, key: str) -> None:
        """Another tab stored this key, which makes a copy that we could not store stale."""
        self._unsaved.pop(key, None)
        self._cache.changed(key)

    def open(self, key: str, text: str | None, form: Format[T]) -> T | None:
        """`read`, for a text that has just been fetched."""
        if text is None:
            return None
        if (known := self._decoded.get(key)) is None or known[0] != text:
            try:
                known = self._decoded[key] = text, form.loads(text)
            except Newer:
                self._leave_alone(key, Trouble.NEWER)
                self._report(Trouble.NEWER)
                return None
            except Malformed:
                self._set_aside(key, text)
                self._report(Trouble.DAMAGED)
                return None
        value: T = known[1]
        return value

    def _remove(self, key: str) -> None:
        self._decoded.pop(key, None)
        self._put(key, None)
        self._cache.drop(key)

    def _leave_alone(self, key: str, why: Trouble) -> None:
        self._off_limits[key] = why
        self._unsaved[key] = None

    def _set_aside(self, key: str, text: str) -> None:
        try:
            places = (f"{SET_ASIDE}{n}/{key}" for n in count(1))
            place = next(place for place in places if self._storage.get(place) is None)
            if self._storage.get(key) == text:  # a long read may be behind another tab
                self.replace({key: None, place: text})
        except StorageError as error:
            self._leave_alone(key, error.trouble)

    def _put(self, key: str, text: str | None) -> bool:
        self._unsaved[key] = text
        if key in self._off_limits:
            return False
        try:
            self._save(key)
            # Storage works, so what failed before gets another try.
            for waiting in [k for k in self._unsaved if k not in self._off_limits]:
                self._save(waiting)
        except StorageError as error:
            self._report(error.trouble)
        return key not in self._unsaved

    def _save(self, key: str) -> None:
        """What was made while storage was blocked must not replace a save that it never saw."""
        if key in self._unread and self._storage.get(key) is not None:
            self._off_limits[key] = Trouble.BLOCKED
            return
        self._storage.set(key, self._unsaved[key])
        del self._unsaved[key]
        self._unread.discard(key)
