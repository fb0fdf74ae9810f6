"""Real matches among simulated players, which keep the device's leaderboards alive."""

from random import Random

from game.host.match.roster import Roster
from game.host.match.table import Table
from game.host.match.terms import Wanted
from game.jobs import Job
from game.league.player import Player
from game.league.result import MatchResult

TERMS = Wanted("ranked", "standard", 2).terms(on_device=True)


def knockout(rng: Random) -> Job[list[MatchResult]]:
    """Four are drawn and play in pairs. Then the better of each pair meet."""
    roster, results = Roster(rng), []
    for _ in range(2):
        results.append((yield from _match([roster.draw(), roster.draw()], rng)))
    finalists = [min(result.seats, key=lambda seat: seat.place).player for result in results]
    return [*results, (yield from _match(finalists, rng))]


def _match(players: list[Player], rng: Random) -> Job[MatchResult]:
    table = Table.deal(TERMS, players, rng, 0)
    table.wait_for_thoughts(True)
    while not (result := table.unsettled):
        table.think()
        table.advance(0)
        yield
    return result
