"""Puzzles and lessons.

Results are kept a hundred to a key, so that ten thousand are quick to read and one is quick to add.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from itertools import count
from typing import Any, TypeVar

from game import codec
from game.jobs import Job
from game.rules.daily import Mark, in_time
from game.rules.puzzle import TEXT, Puzzle
from game.rules.puzzle_rating import (
    RATINGS,
    PuzzleProgress,
    PuzzleRecord,
    PuzzleResult,
    progress_of,
)
from game.rules.records import YEAR_9999
from game.rules.solving import Solving
from game.saves.dated import Calendar
from game.saves.device import Device
from game.saves.documents import Carried, Document, Folder, LeftOut, Stage, Summary, SummedFolder
from game.saves.formats import Format, plain
from game.solver.sets.lens import count as count_codes
from game.words import Phrase, t, tn, written_date

T = TypeVar("T")

SHEET_SIZE = 100
GAP = 10  # after so many missing sheets, there are no more


@dataclass(frozen=True)
class Sheet:
    results: tuple[tuple[int, str, int, bool, str], ...] = ()  # the fields of each `PuzzleResult`

    def __post_init__(self) -> None:
        for at, text, rating, _, _ in self.results:
            if not (0 <= at < YEAR_9999 and TEXT.fullmatch(text) and rating in RATINGS):
                raise ValueError("an impossible result")

    def joined(self, other: "Sheet") -> "Sheet":
        """Of two results of one puzzle, the earlier."""
        firsts = {entry[1]: entry for entry in sorted(self.results + other.results, reverse=True)}
        return Sheet(tuple(sorted(firsts.values())))


@dataclass(frozen=True)
class Lessons:
    done: frozenset[str] = frozenset()


@dataclass(frozen=True)
class LessonPlace:
    at: int
    picked: int | None


def _format(kind: type[T], check: Callable[[T], object] = id) -> Format[T]:
    """A stored value names its type."""

    def decode(data: dict[str, Any]) -> T:
        if data.get("type") != codec.tag(kind):
            raise ValueError(f"expected {codec.tag(kind)}")
        check(value := codec.decode(kind, data))
        return value

    return Format(1, lambda value: {"type": codec.tag(kind), **codec.encode(value)}, decode)


def _check_puzzle(solving: Solving) -> None:
    if count_codes(solving.puzzle.board, solving.puzzle.clues) != 1:
        raise ValueError("rows that are no puzzle")


def _answered(documents: Mapping[str, Any]) -> set[str]:
    """A result on the device stands, and its puzzle is not opened again."""
    sheets = (value for value in documents.values() if isinstance(value, Sheet))
    return {entry[1] for sheet in sheets for entry in sheet.results}


def _new_results(documents: Mapping[str, Any]) -> Callable[[Sheet], Sheet | None]:
    answered = _answered(documents)

    def new(sheet: Sheet) -> Sheet | None:
        results = tuple(entry for entry in sheet.results if entry[1] not in answered)
        return Sheet(results) if results else None

    return new


def _unanswered(documents: Mapping[str, Any]) -> Callable[[Solving], Solving | None]:
    answered = _answered(documents)
    return lambda it: it if it.ending == "solved" or it.text not in answered else None


def _counted(results: int) -> str:
    return tn("{count} puzzle result", "{count} puzzle results", results)


def _stage(solving: Solving) -> Stage:
    if solving.ending:
        return Stage.FINISHED if solving.ending == "solved" else Stage.DROPPED
    return Stage.UNFINISHED if solving.begun else Stage.BLANK


def _described(solving: Solving) -> str:
    if solving.ending:
        return t("Solved") if solving.ending == "solved" else t("Skipped")
    return tn("Unfinished, {count} row", "Unfinished, {count} rows", len(solving.puzzle.clues))


_CARRIED = Carried(str, _described, _stage, belongs=lambda _, solving: not solving.rating)


def _open_puzzle(key: str, title: Phrase, *, rated: bool = False) -> Document[Solving]:
    """One puzzle after another has this key, so one that is over travels as its result."""
    carried = replace(
        _CARRIED,
        stage=lambda solving: Stage.BLANK if solving.ending else _stage(solving),
        title=lambda _: title(),
        belongs=lambda _, solving: bool(solving.rating) == rated,
        unsettled=_unanswered,
    )
    return Document(key, SOLVING, carried)


def _mark(day: date, solving: Solving) -> Mark | None:
    """Wrong answers and Nudge keep a streak, as the aids do in the Daily."""
    if solving.ending != "solved":
        return solving.ending and Mark(0, counts=False)
    return Mark(len(solving.answers) or 1, in_time(day, solving.begun_on, solving.ended_on))


def _progress(sheets: dict[str, Sheet]) -> Job[PuzzleProgress]:
    return progress_of(entry for sheet in sheets.values() for entry in sheet.results)


def _record(sheets: dict[str, Sheet]) -> Job[PuzzleRecord]:
    return PuzzleRecord.of((yield from _progress(sheets)))


SOLVING = _format(Solving, _check_puzzle)
RATED = _open_puzzle("puzzles/rated", Phrase("Rated puzzle"), rated=True)
PUZZLE_CALENDAR = Calendar[Solving](
    "puzzle-day/",
    SOLVING,
    replace(
        _CARRIED,
        title=lambda day: t("Puzzle of {date}", date=written_date(date.fromisoformat(day))),
        counted=lambda n: tn("{count} puzzle of the day", "{count} puzzles of the day", n),
        unsettled=_unanswered,
    ),
    _mark,
    lambda solving: solving.begun_on,
)
DATED = PUZZLE_CALENDAR.folder
LINKED = Folder(
    "puzzle-link/",
    SOLVING,
    replace(
        _CARRIED,
        title=lambda _: t("Puzzle from a link"),
        counted=lambda n: tn("{count} puzzle from a link", "{count} puzzles from links", n),
        belongs=lambda text, solving: solving.text == text and not solving.rating,
    ),
)
# Earlier releases had one key for all dates, and one for all links. These are only read.
LAST_DATED = _open_puzzle("puzzles/today", Phrase("Today’s puzzle"))
LAST_LINKED = _open_puzzle("puzzles/link", Phrase("Puzzle from a link"))
# The open one of each choice of practice: a technique's letter, or a tier and a board.
PRACTISED = Folder("puzzle-practice/", SOLVING, _open_puzzle("", Phrase("Practice puzzle")).backup)
SHEETS = SummedFolder(
    "puzzles/",
    _format(Sheet),
    Carried[Sheet](
        lambda _: t("Rated puzzle"),
        lambda sheet: _counted(len(sheet.results)),
        counted=_counted,
        size=lambda sheet: len(sheet.results),
        joined=Sheet.joined,
        unsettled=_new_results,
    ),
    str.isdecimal,
    # A sheet is written with one more result at its end.
    summary=Summary(
        plain(PuzzleRecord),
        _record,
        lambda known, _, sheet: known.after(PuzzleResult(*sheet.results[-1])),
    ),
)
LESSONS = Document(
    "puzzles/lessons",
    _format(Lessons),
    Carried[Lessons](
        lambda _: t("Lessons"),
        lambda lessons: tn("{count} lesson done", "{count} lessons done", len(lessons.done)),
        joined=lambda held, offered: Lessons(held.done | offered.done),
    ),
)
LESSON_PLACES = Folder("lesson/", plain(LessonPlace), LeftOut("It stands for a few taps."))


def load_unrated(device: Device, document: Document[Solving], puzzle: Puzzle) -> Solving:
    """The work on a puzzle of `DATED` or `LINKED`, which may be none yet."""
    saves = map(device.read, (document, LAST_DATED, LAST_LINKED))
    return next((it for it in saves if it and it.text == puzzle.text), None) or Solving.new(puzzle)


def save_solving(device: Device, document: Document[Solving], solving: Solving) -> None:
    if device.write(document, solving):
        for former in LAST_DATED, LAST_LINKED:
            if (outdated := device.read(former)) and outdated.text == solving.text:
                device.remove(former)


def load_progress(device: Device) -> Job[PuzzleProgress]:
    """Sheets are numbered from 0, so storage need not be listed. A damaged one leaves a gap."""
    sheets: dict[str, Sheet] = {}
    for start in count(0, GAP):
        keys = [(SHEETS / number).key for number in range(start, start + GAP)]
        if not (found := (yield from device.read_all(SHEETS, keys))):
            break
        sheets |= found
    return (yield from _progress(sheets))


def record(device: Device, solving: Solving, now: float) -> None:
    """Once for a puzzle. It is dated after the one before, whatever is done to the clock."""
    number = next(n for n in count() if not device.has(SHEETS / (n + 1)))
    sheet = device.read(SHEETS / number) or Sheet()
    stored = device.texts_at([(SHEETS / n).key for n in range(number + 1)]).values()
    if any(f'"{solving.text}"' in text for text in stored):  # far quicker than opening each sheet
        return
    result = solving.result(max([int(now), *(at + 1 for at, *_ in sheet.results)]))
    if len(sheet.results) >= SHEET_SIZE:
        number, sheet = number + 1, Sheet()
    device.write(SHEETS / number, Sheet((*sheet.results, result)))


def lessons_done(device: Device) -> frozenset[str]:
    return (device.read(LESSONS) or Lessons()).done


def record_lesson(device: Device, name: str) -> None:
    device.write(LESSONS, Lessons(lessons_done(device) | {name}))
