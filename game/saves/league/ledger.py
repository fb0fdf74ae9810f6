"""The ledger holds every total, so totals outlive a match's detail."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from game.jobs import Job, finish
from game.league.history import Entry
from game.league.leaderboard import Leaderboard, Placing, ranking
from game.league.player import Player, simulated_player
from game.league.profile import CHART_POINTS, Profile, RatingPoint
from game.league.result import MatchResult
from game.league.settlement import Award, settle
from game.league.standing import Standing
from game.saves.device import Device
from game.saves.documents import Document, WithLeague
from game.saves.formats import plain
from game.saves.identity import LEAGUE_PREFIX, device_name
from game.saves.league.history import (
    HISTORY,
    YOU,
    HistorySheet,
    add_entry,
    check_moment,
    entries_back_from,
)
from game.saves.league.moves import keep_moves


@dataclass(frozen=True)
class Ledger:
    """Writing this is what makes a match count."""

    matches: int = 0
    you: Standing = field(default_factory=Standing)
    simulated: dict[str, Standing] = field(default_factory=dict)  # by name
    last_match: str = ""
    last_awards: tuple[Award, ...] = ()

    def __post_init__(self) -> None:
        if self.matches < 0:
            raise ValueError("a negative number of matches")

    def after(self, result: MatchResult, ended_at: int) -> tuple["Ledger", Entry]:
        players = [seat.player for seat in result.seats]
        before = [
            self.simulated.get(p.name, Standing()) if p.simulated else self.you for p in players
        ]
        record, standings = settle(result, before, ended_at)
        seat = [player.id for player in players].index(YOU.id)
        others = {p.name: s for p, s in zip(players, standings, strict=True) if p.simulated}
        number = self.matches + 1
        ledger = Ledger(number, standings[seat], self.simulated | others, result.id, record.awards)
        return ledger, Entry(number, seat, record)


@dataclass(frozen=True)
class Chart:
    points: tuple[tuple[int, int, int], ...] = ()  # which rated match, when, and the Rating after

    def __post_init__(self) -> None:
        for _, at, _ in self.points:
            check_moment(at)

    def after(self, rated: int, at: int, rating: int) -> "Chart":
        """Keeps every match, then every second, then every fourth, and always the latest."""
        stride = 1 << (rated // CHART_POINTS).bit_length()
        kept = [point for point in self.points if point[0] % stride == 0 and point[0] < rated]
        return Chart((*kept, (rated, at, rating)))


LEDGER = Document(f"{LEAGUE_PREFIX}ledger", plain(Ledger), WithLeague())
CHART = Document(f"{LEAGUE_PREFIX}chart", plain(Chart), WithLeague())


def load_ledger(device: Device) -> Ledger:
    if not (device.has(LEDGER) or device.was_set_aside(LEDGER)):
        return Ledger()
    return device.read(LEDGER) or _rebuild_ledger(device)


def ledger_of(sheets: Iterable[HistorySheet]) -> Job[Ledger]:
    """Adds up again what a history still holds."""
    ledger = Ledger()
    for entry in sorted((e for sheet in sheets for e in sheet), key=lambda e: e.number):
        ledger, _ = ledger.after(entry.record.result, entry.record.ended_at)
        ledger = replace(ledger, matches=entry.number)
        yield
    return ledger


def _rebuild_ledger(device: Device) -> Ledger:
    """A damaged ledger has been set aside."""
    ledger = finish(ledger_of(finish(device.read_all(HISTORY)).values()))
    if ledger.matches:
        device.write(LEDGER, ledger)
    return ledger


def record_result(device: Device, result: MatchResult, ended_at: int) -> tuple[Award, ...]:
    """Each seat's award. Recording the same match again changes nothing."""
    ledger = load_ledger(device)
    if result.id != ledger.last_match:
        ledger, entry = ledger.after(result, ended_at)
        add_entry(device, entry)
        device.write(LEDGER, ledger)
        keep_moves(device, entry)
        if entry.award.rating_change is not None:
            chart = device.read(CHART) or Chart()
            device.write(CHART, chart.after(ledger.you.rated, ended_at, ledger.you.rating))
    return ledger.last_awards


def record_rivals(device: Device, results: Iterable[MatchResult]) -> None:
    """Matches among simulated players. They change standings, and are in nobody's history."""
    ledger = load_ledger(device)
    if not ledger.matches:
        return  # the league was deleted while they played
    standings = dict(ledger.simulated)
    for result in results:
        names = [seat.player.name for seat in result.seats]
        _, after = settle(result, [standings.get(name, Standing()) for name in names], 0)
        standings.update(zip(names, after, strict=True))
    device.write(LEDGER, replace(ledger, simulated=standings))


def load_history(device: Device, before: int | None = None) -> Iterator[Entry]:
    """Newest first, read as far as it is asked for."""
    matches = load_ledger(device).matches
    return entries_back_from(device, matches if before is None else before - 1, matches)


def load_ranking(device: Device, board: Leaderboard) -> list[Placing]:
    ledger = load_ledger(device)
    you = Player(YOU.id, device_name(device) or YOU.name)
    others = ((simulated_player(name), standing) for name, standing in ledger.simulated.items())
    return ranking(board, [(you, ledger.you), *others])


def load_profile(device: Device) -> Profile:
    own = (placing for placing in load_ranking(device, "rating") if placing.player.id == YOU.id)
    chart = device.read(CHART) or Chart()
    return Profile(
        name=device_name(device) or YOU.name,
        standing=load_ledger(device).you,
        rating_rank=next((placing.rank for placing in own), None),
        ratings=tuple(RatingPoint(at, rating) for _, at, rating in chart.points),
    )


def delete_league(device: Device) -> None:
    """The name, the unfinished match, the history, and every standing that came from it."""
    device.remove_all(LEAGUE_PREFIX)
