"""localStorage, under a prefix of this site's own. Any call on it may throw."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from game.browser.runtime import JsException, window
from game.saves.storage import StorageError, Trouble


@contextmanager
def _guarded() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        full = error.name == "QuotaExceededError"
        raise StorageError(Trouble.FULL if full else Trouble.BLOCKED) from None
    except AttributeError:
        # With storage switched off, some browsers have no localStorage at all.
        raise StorageError(Trouble.BLOCKED) from None


class LocalStorage:
    """Crossing to JavaScript is slow, so many keys or values cross as one string."""

    def __init__(self, prefix: str, area: str = "localStorage") -> None:
        self.prefix, self._area = prefix, area

    @cached_property
    def _store(self) -> Any:
        return getattr(window, self._area)

    def get(self, key: str) -> str | None:
        with _guarded():
            text = self._store.getItem(self.prefix + key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str | None) -> None:
        with _guarded():
            if text is None:
                self._store.removeItem(self.prefix + key)
            else:
                self._store.setItem(self.prefix + key, text)

    def names(self, prefix: str) -> list[str]:
        with _guarded():
            keys = json.loads(window.JSON.stringify(window.Object.keys(self._store)))
        start, length = self.prefix + prefix, len(self.prefix)
        return [key[length:] for key in keys if key.startswith(start)]

    def get_many(self, keys: Sequence[str]) -> dict[str, str]:
        with _guarded():
            wanted = window.JSON.parse(json.dumps([self.prefix + key for key in keys]))
            found: dict[str, str] = json.loads(window.JSON.stringify(self._store, wanted))
        return {key.removeprefix(self.prefix): text for key, text in found.items()}
