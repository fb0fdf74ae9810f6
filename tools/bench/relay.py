"""The relay under load, on loopback.

`codebreaker serve` runs as a process of its own, with the per-address limits raised because every
client has one address. This process holds both seats of each room. A room makes a guess every two
seconds, at a moment of its own, and so plays whole matches with their Round Results and rematches.
Both seats also ping every four seconds, as an idle page does. The run lasts a minute, so that it
includes one of the relay's full garbage collections.

Delay runs from just before a guess is sent until the other seat has read the view that shows it, so
it includes this process's own share of the machine. A guess is lost if either seat has not been
shown it within five seconds. Memory per room is the growth of the relay's resident set, from one
warmed-up room to the end of the run, over the number of rooms.

Then rooms come and go, a wave of 100 each second: each opens, starts a match, makes a guess and
leaves, one seat by resigning first. The resident set is read after each of three minutes.

Target: 50 ms at the 99th percentile, 100 KB for a room, and no growth.
"""

import asyncio
import gc
import json
import re
import subprocess
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

import aiohttp
import psutil

from game.host.match.messages import Guess, Resign
from game.host.room.code import draw_code
from game.host.room.messages import Create, Join, Leave, RoomRules, Start
from game.host.wire import VERSION, Ping, frame
from game.relay.commands.process import allow_many_sockets
from tools.bench.harness import percentile, report
from tools.paths import ROOT

SIZES = (100, 1000)
SECONDS, GUESS_SECONDS, PING_SECONDS, LOST_SECONDS = 60, 2, 4, 5
WAVES, WAVE_ROOMS = 180, 100
AT_ONCE = 50  # rooms being opened
RAISED = ("connections-per-address", "rooms-per-address", "new-rooms-per-minute")
UNLIMITED = ("--no-site", *(f"--max-{n}=99999" for n in RAISED))

View = dict[str, Any]


class Seat:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.socket, self.seen_at = socket, 0.0
        self.view: View = {}
        self._changed, self._ponged = asyncio.Event(), asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    async def send(self, message: object) -> None:
        await self.socket.send_str(frame(message))

    async def until(self, shown: Callable[[View], object], seconds: float = 30) -> None:
        async with asyncio.timeout(seconds):
            while not (self.view and shown(self.view)):
                self._changed.clear()
                await self._changed.wait()

    async def ping(self) -> None:
        self._ponged.clear()
        await self.send(Ping())
        await self._ponged.wait()

    async def leave(self) -> None:
        await self.send(Leave())
        await self._reader

    async def _read(self) -> None:
        async for received in self.socket:
            message = json.loads(received.data)
            if message["type"] == "seat_view":
                self.view, self.seen_at = message, perf_counter()
                self._changed.set()
            elif message["type"] == "pong":
                self._ponged.set()


@dataclass
class Load:
    url: str
    process: psutil.Process
    session: aiohttp.ClientSession
    rng: Random = field(default_factory=lambda: Random(1))
    delays: list[float] = field(default_factory=list)
    lost: int = 0

    @property
    def kilobytes(self) -> float:
        return self.process.memory_info().rss / 1000

    async def open_rooms(self, count: int, size: int = 2) -> list[list[Seat]]:
        rooms = []
        for done in range(0, count, AT_ONCE):
            rooms += await asyncio.gather(
                *(self._open(size) for _ in range(min(AT_ONCE, count - done)))
            )
        return rooms

    async def guess(self, seats: list[Seat]) -> None:
        view = seats[0].view
        mover, *others = sorted(seats, key=lambda seat: seat.view["you"] != view["mover"])
        digits, sent_at = self.rng.sample(range(10), view["terms"]["digits"]), perf_counter()
        await mover.send(Guess(view["match"], view["turn"], tuple(digits)))
        try:
            for seat in *others, mover:
                await seat.until(
                    lambda new: new["turn"] > view["turn"] and new["rows"][-1]["digits"] == digits,
                    LOST_SECONDS,
                )
        except TimeoutError:
            self.lost += 1
        else:
            self.delays.append(others[-1].seen_at - sent_at)

    async def start(self, seats: list[Seat]) -> None:
        last = seats[0].view.get("match")
        await seats[0].send(Start())
        for seat in seats:
            await seat.until(lambda view: view["match"] != last)

    async def play(self, seats: list[Seat]) -> None:
        began = perf_counter() + self.rng.uniform(0, PING_SECONDS)
        for second in range(0, SECONDS, GUESS_SECONDS):
            await asyncio.sleep(began + second - perf_counter())
            if seats[0].view["phase"] == "over":
                await self.start(seats)
            if seats[0].view["phase"] == "turn":
                await self.guess(seats)
            if second % PING_SECONDS == 0:
                for seat in seats:
                    await seat.send(Ping())

    async def visit(self, count: int) -> None:
        async def come_and_go(seats: list[Seat]) -> None:
            await self.guess(seats)
            await seats[0].send(Resign(seats[0].view["match"]))
            for seat in seats:
                await seat.leave()

        await asyncio.gather(*map(come_and_go, await self.open_rooms(count)))

    async def _open(self, size: int) -> list[Seat]:
        url = f"{self.url}rooms/{draw_code(self.rng)}?v={VERSION}"
        seats: list[Seat] = []
        for _ in range(size):
            token = self.rng.randbytes(16).hex()
            greeting = Join("Player", token) if seats else Create("Player", token, RoomRules(size))
            socket = await self.session.ws_connect(url)
            await socket.send_str(frame(greeting))
            if (answer := await socket.receive_json())["type"] != "room_view":
                raise RuntimeError(answer["message"])
            seats.append(Seat(socket))
        await self.start(seats)
        return seats


@asynccontextmanager
async def fresh_relay(options: Sequence[str] = UNLIMITED) -> AsyncIterator[Load]:
    flags = ["--port=0", "--log-level=warning", *options]
    command = [sys.executable, "-m", "game.relay", "serve", *flags]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            (url,) = re.findall(r"http://\S+", process.stdout.readline())
            async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
                yield Load(url, psutil.Process(process.pid), session)
        finally:
            process.kill()


async def live_rooms(count: int) -> None:
    async with fresh_relay() as load:
        await load.visit(1)
        load.delays.clear()
        empty, rooms = load.kilobytes, await load.open_rooms(count)
        gc.disable()  # here only: a pause of this process would pass for the relay's
        load.process.cpu_percent()
        await asyncio.gather(*map(load.play, rooms))
        busy, each = load.process.cpu_percent(), (load.kilobytes - empty) / count
        gc.enable()
        await asyncio.gather(*(seat.leave() for seats in rooms for seat in seats))
    name = f"{count:,} rooms:"
    delays = [1000 * delay for delay in load.delays]
    report(f"{name} guess to the other seat, median", f"{median(delays):.1f} ms")
    report(f"{name} 99th percentile", f"{percentile(delays, 99):.1f} ms")
    report(f"{name} guesses lost", f"{load.lost} of {len(delays) + load.lost:,}")
    report(f"{name} memory per room", f"{each:.0f} KB")
    report(f"{name} the relay's use of one core", f"{busy:.0f}%")


async def passing_rooms() -> None:
    async with fresh_relay() as load:
        sizes = []
        for _ in range(WAVES):
            await asyncio.gather(load.visit(WAVE_ROOMS), asyncio.sleep(1))
            sizes.append(load.kilobytes / 1000)
    for waves in WAVES // 3, 2 * WAVES // 3, WAVES:
        name = f"Memory after {waves * WAVE_ROOMS:,} rooms have come and gone"
        report(name, f"{sizes[waves - 1]:.1f} MB")


def run() -> None:
    allow_many_sockets()
    for count in SIZES:
        asyncio.run(live_rooms(count))
    asyncio.run(passing_rooms())
