"""The detail of the device's latest league matches, in sheets, so that opening History reads one.

A match is a list rather than an object: field names would take three quarters of the space.
"""

from collections.abc import Iterator
from typing import Any

from game import codec
from game.league.history import Entry
from game.league.player import Player, simulated_player
from game.league.result import LeagueKind, MatchResult, RoundSummary, SeatResult
from game.league.settlement import Award, MatchRecord
from game.league.standing import Achievement
from game.rules.codes import spell
from game.rules.feedback import Level
from game.rules.match import Ending, Outcome
from game.saves.device import Device
from game.saves.documents import Document, Folder, WithLeague
from game.saves.formats import Format
from game.saves.identity import LEAGUE_PREFIX

SHEET_SIZE = 20
KEPT_MATCHES = 2000
YOU = Player("you", "You")

HistorySheet = tuple[Entry, ...]  # oldest first
# code, winner, guesses
_Round = tuple[str, int | None, int]
# points, rating change, rating, unlocked
_Award = tuple[int, int | None, int, tuple[Achievement, ...]]
# simulated player's name or None, outcome, place, rounds, first-guess wins, disconnects, forfeited
_Seat = tuple[str | None, Outcome, int, int, int, int, bool, _Award]
# number, ended at, id, kind, level, ending, seconds, rounds, seats
_Match = tuple[
    int, int, str, LeagueKind, Level, Ending, float, tuple[_Round, ...], tuple[_Seat, ...]
]


def check_moment(seconds: int) -> None:
    """Raises ValueError for a time that no calendar could show."""
    if abs(seconds) > 2**35:
        raise ValueError("a date out of range")


def _pack(entry: Entry) -> _Match:
    record, result = entry.record, entry.record.result
    rounds = tuple((spell(r.code or ()), r.winner, r.guesses) for r in result.rounds)
    seats = tuple(map(_pack_seat, result.seats, record.awards))
    facts = result.id, result.kind, result.level, result.ending, result.seconds
    return (entry.number, record.ended_at, *facts, rounds, seats)


def _pack_seat(seat: SeatResult, award: Award) -> _Seat:
    name = seat.player.name if seat.player.simulated else None
    counts = seat.place, seat.rounds_won, seat.first_guess_wins, seat.disconnects
    earned = award.points, award.rating_change, award.rating, award.unlocked
    return (name, seat.outcome, *counts, seat.forfeited, earned)


def _unpack(packed: _Match) -> Entry:
    number, ended_at, id, kind, level, ending, seconds, rounds, seats = packed
    summaries = tuple(RoundSummary(tuple(map(int, r[0])), r[1], r[2]) for r in rounds)
    seated = tuple(SeatResult(simulated_player(s[0]) if s[0] else YOU, *s[1:7]) for s in seats)
    result = MatchResult(id, kind, level, ending, seconds, summaries, seated)
    record = MatchRecord(result, tuple(Award(*seat[7]) for seat in seats), ended_at)
    check_moment(ended_at)
    return Entry(number, [seat.player for seat in seated].index(YOU), record)


def _decode(data: dict[str, Any]) -> HistorySheet:
    return tuple(map(_unpack, codec.decode(tuple[_Match, ...], data.get("matches"))))


SHEET: Format[HistorySheet] = Format(1, lambda sheet: {"matches": list(map(_pack, sheet))}, _decode)
HISTORY = Folder(f"{LEAGUE_PREFIX}history/", SHEET, WithLeague(), str.isdecimal)


def sheet_of(number: int) -> Document[HistorySheet]:
    return HISTORY / ((number - 1) // SHEET_SIZE)


def add_entry(device: Device, entry: Entry) -> None:
    """Makes room first, by dropping the sheet whose last match is now too old."""
    if entry.number > KEPT_MATCHES and entry.number % SHEET_SIZE == 0:
        device.remove(sheet_of(entry.number - KEPT_MATCHES))
    earlier = [e for e in device.read(sheet_of(entry.number)) or () if e.number < entry.number]
    device.write(sheet_of(entry.number), (*earlier, entry))


def entries_back_from(device: Device, newest: int, matches: int) -> Iterator[Entry]:
    """Newest first, from match number `newest` of the `matches` played. Reads as it goes."""
    too_old = max(matches - KEPT_MATCHES, 0)
    while newest > too_old:
        for entry in reversed(device.read(sheet_of(newest)) or ()):
            if too_old < entry.number <= newest:
                yield entry
        newest -= (newest - 1) % SHEET_SIZE + 1
