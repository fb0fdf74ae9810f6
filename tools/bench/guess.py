"""The relay's CPU for one guess, beside the baseline of answering a ping.

`codebreaker serve` runs as a process of its own, on loopback. In a batch, 40 new rooms each play
the first nine guesses of a round, each once every seat has been shown the last. On a quiet relay
the rooms guess one at a time, so that every guess wakes the process; on a busy one they all guess
at once. The figure is the process's CPU time, its own and the kernel's, over the number of
guesses. Opening and closing the rooms is left out. The baseline is the same batch with a ping from
one seat in place of each guess: one frame in and one out, and no game.
"""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import product
from statistics import mean

from tools.bench.harness import report
from tools.bench.relay import Load, Seat, fresh_relay

BATCHES, ROOMS, GUESSES = 8, 40, 9

Act = Callable[[list[Seat]], Awaitable[None]]


async def batch(load: Load, act: Act, size: int, busy: bool) -> float:
    """The relay's CPU for each `act`, in milliseconds."""
    rooms, acts = await load.open_rooms(ROOMS, size), 0
    before = sum(load.process.cpu_times()[:2])
    for _ in range(GUESSES):
        # A lucky guess may have ended a room's round.
        playing = [seats for seats in rooms if seats[0].view["phase"] == "turn"]
        for group in [playing] if busy else [[seats] for seats in playing]:
            await asyncio.gather(*map(act, group))
        acts += len(playing)
    spent = sum(load.process.cpu_times()[:2]) - before
    await asyncio.gather(*(seat.leave() for seats in rooms for seat in seats))
    return 1000 * spent / acts


async def compare(size: int, busy: bool) -> None:
    async with fresh_relay() as load:
        acts: list[Act] = [load.guess, lambda seats: seats[0].ping()]
        batches = [[await batch(load, act, size, busy) for act in acts] for _ in range(BATCHES)]
    guess, ping = map(mean, zip(*batches, strict=True))
    name = f"CPU for one guess, {size} seats, on a {'busy' if busy else 'quiet'} relay"
    report(name, f"{guess:.2f} ms, {guess / ping:.1f} pings")


def run() -> None:
    for size, busy in product((2, 4), (False, True)):
        asyncio.run(compare(size, busy))
