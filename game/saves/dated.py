"""Folders that hold one game for each date, and are summed up as a mark for each finished one."""

from collections.abc import Callable
from datetime import date
from typing import Any, TypeVar

from game import codec
from game.jobs import Job
from game.rules.daily import DAY, Mark, Marks, streak
from game.saves.device import Device
from game.saves.documents import Summary, SummedFolder
from game.saves.formats import Format

T = TypeVar("T")
Marker = Callable[[date, T], Mark | None]  # None while it is unfinished


def _encode(marks: Marks) -> dict[str, Any]:
    return {"days": {str(day): 2 * mark.won_in + mark.counts for day, mark in marks.items()}}


def _decode(data: dict[str, Any]) -> Marks:
    days = codec.decode(dict[str, int], data.get("days")).items()
    return {date.fromisoformat(day): Mark(n // 2, n % 2 == 1) for day, n in days}


def marks_by(marker: Marker[T]) -> Summary[T, Marks]:
    def count(values: dict[str, T]) -> Job[Marks]:
        yield
        days = ((date.fromisoformat(name), value) for name, value in values.items())
        return {day: mark for day, value in days if (mark := marker(day, value))}

    def update(marks: Marks, name: str, value: T) -> Marks:
        day = date.fromisoformat(name)
        if (mark := marker(day, value)) == marks.get(day):
            return marks
        return {on: it for on, it in (marks | {day: mark}).items() if it}

    return Summary(Format(1, _encode, _decode), count, update)


def marks_of(
    device: Device, folder: SummedFolder[T, Marks], marker: Marker[T], today: date
) -> Job[Marks]:
    """Where the streak seems to end, the save itself is asked: a stale cache must not cut it."""
    marks = dict((yield from device.summary(folder)))

    def look(day: date) -> bool:
        value = None if day in marks else device.read(folder / day)
        if mark := value and marker(day, value):
            marks[day] = mark
        return bool(mark)

    look(today)
    while look(today - DAY * (streak(marks, today) + (today not in marks))):
        yield
    return marks
