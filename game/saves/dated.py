"""Folders that hold one game for each date, and have a streak."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any, Generic, TypeVar

from game import codec
from game.jobs import Job
from game.rules.daily import DAY, Mark, Marks, in_time, is_date, streak
from game.saves.device import Device
from game.saves.documents import Carried, Offer, Side, Summary, SummedFolder
from game.saves.formats import Format

T = TypeVar("T")


def _encode(marks: Marks) -> dict[str, Any]:
    return {"days": {str(day): 2 * mark.won_in + mark.counts for day, mark in marks.items()}}


def _decode(data: dict[str, Any]) -> Marks:
    days = codec.decode(dict[str, int], data.get("days")).items()
    return {date.fromisoformat(day): Mark(n // 2, n % 2 == 1) for day, n in days}


@dataclass(frozen=True)
class Calendar(Generic[T]):
    key: str
    format: Format[T]
    carried: Carried[T]
    mark: Callable[[date, T], Mark | None]  # None while it is unfinished
    begun_on: Callable[[T], date | None]

    @cached_property
    def folder(self) -> SummedFolder[T, Marks]:
        carried = replace(self.carried, for_streak=self._for_streak)
        summary = Summary(Format(1, _encode, _decode), self._count, self._update)
        return SummedFolder(self.key, self.format, carried, is_date, summary=summary)

    def marks(self, device: Device, today: date) -> Job[Marks]:
        """Where the streak seems to end, the save is asked: a stale cache must not cut it."""
        marks = dict((yield from device.summary(self.folder)))

        def look(day: date) -> bool:
            mark = None if day in marks else self._mark(day, device.read(self.folder / day))
            marks.update({day: mark} if mark else {})
            return mark is not None

        look(today)
        while look(today - DAY * (streak(marks, today) + (today not in marks))):
            yield
        return marks

    def streak(self, device: Device, today: date) -> Job[int]:
        return streak((yield from self.marks(device, today)), today)

    def _mark(self, day: date, value: T | None) -> Mark | None:
        return None if value is None else self.mark(day, value)

    def _count(self, values: dict[str, T]) -> Job[Marks]:
        yield
        days = ((date.fromisoformat(name), value) for name, value in values.items())
        return {day: mark for day, value in days if (mark := self.mark(day, value))}

    def _update(self, marks: Marks, name: str, value: T) -> Marks:
        day = date.fromisoformat(name)
        if (mark := self.mark(day, value)) == marks.get(day):
            return marks
        return {on: it for on, it in (marks | {day: mark}).items() if it}

    def _for_streak(self, offer: Offer[T]) -> Side | None:
        day = date.fromisoformat(offer.name)
        ours, theirs = self._mark(day, offer.held), self.mark(day, offer.offered)
        begun = None if offer.held is None else self.begun_on(offer.held)
        if theirs and theirs.counts:
            lost_on_the_day = ours and not ours.won_in and begun == day
            return None if lost_on_the_day or (ours and ours.counts) else Side.BACKUP
        if ours or not theirs or not in_time(day, begun or offer.today, offer.today):
            return None
        # The device's may still count, and the backup's would end that.
        before = self._mark(day - DAY, offer.on_device.get((self.folder / (day - DAY)).key))
        return Side.DEVICE if (before and before.counts) or (begun and theirs.won_in) else None
