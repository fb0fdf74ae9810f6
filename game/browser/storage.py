"""localStorage, under a prefix of this site's own. Any call on it may throw."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from game.browser.runtime import JsException, window
from game.saves.device import StorageError, Trouble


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
    def __init__(self, prefix: str) -> None:
        self.prefix = prefix

    def get(self, key: str) -> str | None:
        with _guarded():
            text = window.localStorage.getItem(self.prefix + key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str | None) -> None:
        with _guarded():
            if text is None:
                window.localStorage.removeItem(self.prefix + key)
            else:
                window.localStorage.setItem(self.prefix + key, text)

    def items(self, prefix: str) -> dict[str, str]:
        # Crossing from JavaScript is slow, so all keys come as one string, then all their values.
        with _guarded():
            storage, stringify = window.localStorage, window.JSON.stringify
            start = self.prefix + prefix
            keys = json.loads(stringify(window.Object.keys(storage)))
            wanted = window.JSON.parse(json.dumps([key for key in keys if key.startswith(start)]))
            found: dict[str, str] = json.loads(stringify(storage, wanted))
        return {key.removeprefix(self.prefix): text for key, text in found.items()}
