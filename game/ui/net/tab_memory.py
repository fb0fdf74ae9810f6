"""Values that outlast a reload and end with the tab. Losing one is no trouble to the player."""

from contextlib import suppress
from typing import TypeVar

from game import codec
from game.saves.storage import StorageError
from game.ui.app.page import Page

T = TypeVar("T")


def recall(page: Page, key: str, kind: type[T]) -> T | None:
    with suppress(StorageError, codec.Malformed):
        return codec.loads(kind, page.platform.tab_memory.get(key) or "")
    return None


def memorise(page: Page, key: str, value: object) -> None:
    """None forgets it."""
    with suppress(StorageError):
        page.platform.tab_memory.set(key, None if value is None else codec.dumps(value))
