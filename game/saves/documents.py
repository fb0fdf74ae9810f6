"""A stored kind is one value: its key, its format and its place in a backup.

It is declared beside its dataclass, as a `Document` or as a `Folder` of many.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from enum import Enum, IntEnum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from game.jobs import Job
from game.saves.formats import Format

T = TypeVar("T")
S = TypeVar("S")


class Stage(IntEnum):
    """How far the player has come with a value."""

    BLANK = 0  # nothing that a player would miss
    UNFINISHED = 1
    DROPPED = 2  # given up for good
    FINISHED = 3


class Side(Enum):
    DEVICE = auto()
    BACKUP = auto()


@dataclass(frozen=True)
class Offer(Generic[T]):
    """A backup's value that differs from the device's."""

    name: str
    held: T | None
    offered: T
    on_device: Mapping[str, Any]  # every value there, by key
    today: date


@dataclass(frozen=True)
class Carried(Generic[T]):
    """In a backup, document by document. A `name` is what follows a folder's key."""

    title: Callable[[str], str]  # of a name: "Daily of 10 March 2027"
    describe: Callable[[T], str]  # "Won in 4 guesses"
    stage: Callable[[T], Stage] = lambda value: Stage.FINISHED
    counted: Callable[[int], str] | None = None  # where finished ones are many: "3 Solo results"
    size: Callable[[T], int] = lambda value: 1  # what `counted` counts
    belongs: Callable[[str, T], bool] = lambda name, value: True
    # The offered value as it would be stored over the held one.
    reconciled: Callable[[T, T], T] = lambda held, offered: offered
    # A value that has all of both sides, or None if the player must choose.
    joined: Callable[[T, T], T | None] = lambda held, offered: None
    # The side that keeps a streak, where only one does.
    for_streak: Callable[[Offer[T]], Side | None] = lambda offer: None
    # Where one game after another has the same key: the key at which this one's result is kept.
    result_key: Callable[[T], str] | None = None
    # Where it depends on other documents: given all of the device's by key, what is left to offer.
    unsettled: Callable[[Mapping[str, Any]], Callable[[T], T | None]] | None = None


class WithLeague:
    """In a backup as part of the device's league, which is taken whole or not at all."""


class LeftOut(NamedTuple):
    reason: str


@dataclass(frozen=True)
class Summary(Generic[T, S]):
    """What a folder adds up to. See `Device.summary`."""

    format: Format[S]
    count: Callable[[dict[str, T]], Job[S]]  # from every value, by name
    # After one value is written. Without this, the folder is counted again when next asked for.
    update: Callable[[S, str, T], S] | None = None


@dataclass(frozen=True, eq=False)
class Document(Generic[T]):
    key: str
    format: Format[T]
    backup: Carried[T] | WithLeague | LeftOut
    folder: "Folder[T] | None" = None

    def holds(self, key: str) -> bool:
        return key == self.key


@dataclass(frozen=True, eq=False)
class Folder(Generic[T]):
    key: str  # ends in a slash
    format: Format[T]
    backup: Carried[T] | WithLeague | LeftOut
    is_name: Callable[[str], bool] = bool

    def __truediv__(self, name: object) -> Document[T]:
        return Document(f"{self.key}{name}", self.format, self.backup, self)

    def holds(self, key: str) -> bool:
        return key.startswith(self.key) and self.is_name(key[len(self.key) :])


@dataclass(frozen=True, eq=False, kw_only=True)
class SummedFolder(Folder[T], Generic[T, S]):
    """A folder that grows with the player's history, so that screens read its summary instead.

    No two have keys with the same first segment.
    """

    summary: Summary[T, S]


StoredKind = Document[Any] | Folder[Any]
