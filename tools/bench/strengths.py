"""How the four strengths fare against each other, in plain Python with seeded dice.

A trial is a run of rounds whose starters go round the table. Its figure is the share of the decided
rounds that the first seat took. All the other seats are of the weaker strength, so
with three seats an even share is 33%, and with four 25%.
The relay: a person resigns from tables of three Masters, which play on under the relay's own
`Driver`. The figure is the CPU time between two turns of the event loop, masks and first use
included. The league: 300 Ranked matches on a device, where the player guesses as a Regular does.

Target: 57% for the stronger of two seats, except in Hardcore; the relay held up for 5 ms at most.
"""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import mean

from game.host.league.knockout import knockout
from game.host.league.queue import Queue
from game.host.match.table import Table
from game.host.match.terms import Wanted
from game.jobs import finish
from game.league.player import simulated_player
from game.relay.clocks.clock import SystemClock
from game.relay.clocks.driver import Driver
from game.rules.feedback import LEVELS, Level, feedback
from game.rules.match import DIGITS_FOR_SEATS, SHAPES, Row
from game.rules.rivals import RIVALS, STRENGTHS, Strength
from game.saves.device import Device
from game.saves.league.history import YOU
from game.saves.league.ledger import load_ledger, record_result, record_rivals
from game.solver.rivals import draw, random_code, shortlist
from game.solver.sets.digits import digit_space
from tools.bench.harness import percentile, report
from tools.bench.match import Texts

ROUNDS, ROUNDS_OF_MORE_SEATS = 2000, 1000


def trial(
    table: Sequence[Strength], level: Level, rounds: int, *, bluffing: bool = False
) -> tuple[float, int]:
    """The first seat's share, and the rounds decided. `bluffing` is by the second seat."""
    rng, digits, winners = Random(1), DIGITS_FOR_SEATS[len(table)], []
    for starter in range(rounds):
        code, rows = random_code(digits, rng), list[Row]()
        for turn in range(SHAPES[digits].guesses):
            seat = (starter + turn) % len(table)
            seen = [
                (r.seat, r.guess, feedback(level, code, r.guess) if r.seat == seat else None)
                for r in rows
            ]
            if bluffing and seat == 1 and turn // 2 % 3 == 2:
                guess = random_code(digits, rng)
            else:
                guess = draw(digits, finish(shortlist(table[seat], digits, level, seen)), rng)
            rows.append(Row(seat, guess))
            if guess == code:
                winners.append(seat)
                break
    return winners.count(0) / max(len(winners), 1), len(winners)


async def _held_up(level: Level, rng: Random) -> list[float]:
    clock, players = SystemClock(), [YOU, *map(simulated_player, RIVALS["master"][:3])]
    table = Table.deal(Wanted("casual", level, 4).terms(), players, rng, clock.now())
    driver = Driver(clock, table, lambda _: None, lambda: None, lambda: table)
    driver.wake()
    moments = [time.process_time()]
    driver.feed(lambda now: table.forfeit(0, now))
    while not table.over:
        moments.append(time.process_time())
        await asyncio.sleep(0)
    return [1000 * (after - before) for before, after in pairwise(moments)]


def _mean_ratings(rng: Random) -> list[float]:
    device, wanted = Device(Texts(), print), Wanted("ranked", "standard", 2)
    stand_in = replace(YOU, simulated=True)
    for _ in range(300):
        queue = Queue(rng)
        queue.join(stand_in, wanted, 0, load_ledger(device).you.rating)
        table = Table.deal(wanted.terms(), queue.fill(wanted).lineups[0].players, rng, 0)
        table.advance(0)
        result = table.unsettled
        assert result
        seats = tuple(replace(s, player=YOU) if s.player == stand_in else s for s in result.seats)
        record_result(device, replace(result, seats=seats), 0)
        record_rivals(device, finish(knockout(rng)))
    standings = load_ledger(device).simulated
    return [mean(standings[name].rating for name in names) for names in RIVALS.values()]


def run() -> None:
    rng = Random(1)
    digit_space.cache_clear()
    steps = [step for level in LEVELS * 10 for step in asyncio.run(_held_up(level, rng))]
    figure = f"{percentile(steps, 99):.2f} / {max(steps):.2f} ms"
    report("Masters hold up the relay, 99th percentile / longest", figure)
    ratings = " ".join(f"{rating:.0f}" for rating in _mean_ratings(rng))
    report("Mean Ratings after 300 matches, Novice to Master", ratings)
    for seats in DIGITS_FOR_SEATS:
        for level in LEVELS:
            for weaker, stronger in pairwise(STRENGTHS):
                rounds = ROUNDS if seats == 2 else ROUNDS_OF_MORE_SEATS
                share, decided = trial([stronger, *[weaker] * (seats - 1)], level, rounds)
                name = f"{stronger} against {weaker}, {level}, {seats} seats"
                report(name, f"{share:.1%} of {decided:,}")
    for level in LEVELS[:2]:
        master, regular = (
            trial([strength, "regular"], level, ROUNDS, bluffing=True)[0]
            for strength in (STRENGTHS[3], STRENGTHS[1])
        )
        name = f"master against a bluff in every third guess, {level}"
        report(name, f"{master:.1%}, beside a regular's {regular:.1%}")
