"""A platform on which a screen opens unseen. It reads the saves, and changes nothing."""

from collections.abc import Callable, Sequence
from datetime import date
from random import Random
from typing import Any, TypeVar

from game.jobs import Job
from game.saves.device import Device
from game.saves.documents import SummedFolder
from game.saves.storage import Storage
from game.site import Site
from game.ui.app.page import Page
from game.words import Language

T = TypeVar("T")
S = TypeVar("S")


class Inert:
    """Any call on it does nothing, so no timer fires and no request is answered."""

    def __getattr__(self, name: str) -> Any:
        return self

    def __call__(self, *args: object, **kwargs: object) -> "Inert":
        return self


class WatchedStorage:
    """`read` has all that a screen has seen of `real`. What it writes goes no further."""

    def __init__(self, real: Storage | None) -> None:
        self._real = real
        self._written: dict[str, str | None] = {}
        self.read: dict[str, str | None] = {}
        self.listed = False  # so a key that it has not read may matter too

    def get(self, key: str) -> str | None:
        if key in self._written:
            return self._written[key]
        if key not in self.read:
            self.read[key] = self._real.get(key) if self._real else None
        return self.read[key]

    def set(self, key: str, text: str | None) -> None:
        self._written[key] = text

    def names(self, prefix: str) -> list[str]:
        self.listed = True
        return self._real.names(prefix) if self._real else []

    def get_many(self, keys: Sequence[str]) -> dict[str, str]:
        found = self._real.get_many(keys) if self._real else {}
        self.read |= dict.fromkeys(keys) | found
        return found


class UnseenDevice(Device):
    """It has the real device count a long history, since only that one can keep the summary."""

    def __init__(self, storage: WatchedStorage, real: Device, page: Page) -> None:
        super().__init__(storage, lambda trouble: page.notify(trouble.name))
        self._real = real

    def summary(self, folder: SummedFolder[T, S]) -> Job[S]:
        yield from self._real.summary(folder)
        return (yield from super().summary(folder))


class Offstage(Inert):
    """Its clock stands at the start of `day`."""

    def __init__(self, site: Site, language: Language, saves: Storage | None, day: date) -> None:
        self.site, self.language, self.storage = site, language, WatchedStorage(saves)
        self.tab_memory = WatchedStorage(None)
        self.random, self.address = Random(0), ""
        self._day = day
        self._jobs: list[Callable[[], bool]] = []

    def now(self) -> float:
        return self.start_of(self._day)

    def date_at(self, moment: float) -> date:
        return self._day

    def start_of(self, day: date) -> float:
        return (day - date(1970, 1, 1)).total_seconds()

    def is_installed(self) -> bool:
        return False

    def trail(self) -> list[str]:
        return []

    def report_fault(self, error: Exception) -> None:
        raise error

    def slice(self, step: Callable[[], bool]) -> None:
        self._jobs.append(step)

    def finish_jobs(self) -> Job[None]:
        while self._jobs:
            step = self._jobs.pop(0)
            while step():
                yield
