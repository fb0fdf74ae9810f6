"""The guesses of the device's latest league matches. Only a review reads them.

A round is one text: "0:1234 1:5678" says that seat 0 guessed 1234, and then seat 1 guessed 5678.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from game.league.history import Entry
from game.rules.codes import spell
from game.rules.match import Row
from game.saves.device import Device
from game.saves.documents import Document, Folder, WithLeague
from game.saves.formats import plain
from game.saves.identity import LEAGUE_PREFIX
from game.saves.league.history import SHEET_SIZE

KEPT_MOVES = 200  # matches, and up to a sheet more


@dataclass(frozen=True)
class MoveSheet:
    matches: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the rounds, by match id

    def __post_init__(self) -> None:
        rows = (row for rounds in self.matches.values() for text in rounds for row in text.split())
        if not all(re.fullmatch("[0-3]:[0-9]{4,6}", row) for row in rows):
            raise ValueError("a row is a seat and its digits")


MOVES = Folder(f"{LEAGUE_PREFIX}moves/", plain(MoveSheet), WithLeague(), str.isdecimal)


def _sheet(number: int) -> Document[MoveSheet]:
    return MOVES / ((number - 1) // SHEET_SIZE)


def keep_moves(device: Device, entry: Entry) -> None:
    """Makes room first, by dropping the sheet whose last match is now too old."""
    if entry.number > KEPT_MOVES and entry.number % SHEET_SIZE == 0:
        device.remove(_sheet(entry.number - KEPT_MOVES))
    if (result := entry.record.result).moves:
        rounds = tuple(
            " ".join(f"{row.seat}:{spell(row.guess)}" for row in rows) for rows in result.moves
        )
        sheet = device.read(_sheet(entry.number)) or MoveSheet()
        device.write(_sheet(entry.number), MoveSheet(sheet.matches | {result.id: rounds}))


def with_moves(device: Device, entry: Entry) -> Entry:
    """The entry with its moves, if they are kept and fit it."""
    sheet = device.read(_sheet(entry.number)) or MoveSheet()
    moves = tuple(
        tuple(Row(int(row[0]), tuple(map(int, row[2:]))) for row in text.split())
        for text in sheet.matches.get(entry.record.result.id, ())
    )
    with suppress(ValueError):
        return replace(entry, moves=moves)
    return entry
