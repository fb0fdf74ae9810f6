"""Makes many changes over many tasks, and still all of them or none.

Finished games that the device lacks go in first, in batches, each noted in a journal as it is
written. One last task makes every other change and removes the journal. So a journal that is found
at start-up lists exactly what to take out again.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import count, takewhile

from game.codec import Malformed
from game.jobs import Job
from game.saves.device import BATCH, Device, batches
from game.saves.formats import field_format
from game.saves.storage import StorageError, Trouble

JOURNAL = "import/"
FIRST_PAGE = f"{JOURNAL}0"
PAGE = field_format("keys", list[str])


class Overtaken(Exception):
    """Another tab got in the way. Nothing was changed."""


def apply(device: Device, changes: dict[str, str | None], fresh: Collection[str]) -> Job[None]:
    """Raises StorageError or Overtaken. `fresh` are keys that were empty, and will never change."""
    waiting = dict(changes)
    early = [key for key in changes if key in fresh] if len(changes) > BATCH else []
    others = [*changes.keys() - early]
    before = device.texts_at(others)
    pages: dict[str, Sequence[str]] = {}

    def check(keys: Sequence[str], expected: dict[str, str]) -> None:
        if device.texts_at(keys) != expected or (pages and device.text(FIRST_PAGE) is None):
            raise Overtaken

    try:
        for number, batch in enumerate(batches(early)):
            yield
            check(batch, {})
            page = f"{JOURNAL}{number}"
            try:
                device.replace({page: PAGE.dumps([*batch])} | {key: waiting[key] for key in batch})
            except StorageError as error:
                if error.trouble is Trouble.FULL:
                    break  # the rest may still fit in the journal's place
                raise
            pages[page] = batch
            for key in batch:
                del waiting[key]
        yield
        check(others, before)
        device.replace(dict.fromkeys(pages) | waiting)
    except (StorageError, Overtaken):
        yield from _undo(device, pages)
        raise


def is_unsettled(device: Device, key: str) -> bool:
    """Whether another tab's change to `key` is one of an import's thousands, with more to come."""
    return device.text(FIRST_PAGE) is not None or (key.startswith(JOURNAL) and key != FIRST_PAGE)


def undo_interrupted(device: Device) -> Job[bool]:
    """Whether an import had been cut short."""
    pages: dict[str, Sequence[str]] = {}
    for page in takewhile(device.text, (f"{JOURNAL}{number}" for number in count())):
        pages[page] = ()
        with suppress(Malformed):
            pages[page] = PAGE.loads(device.text(page) or "")
    yield from _undo(device, pages)
    return bool(pages)


def _undo(device: Device, pages: dict[str, Sequence[str]]) -> Job[None]:
    """From the last page to the first, so that this too can be cut short."""
    for page, keys in reversed(pages.items()):
        with suppress(StorageError):
            device.replace(dict.fromkeys([*keys, page]))
        yield
