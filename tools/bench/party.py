"""Parties of 40, on loopback.

25 parties play Expert on one `codebreaker serve`, with its per-address limits raised. Each player
guesses every ten seconds, at a moment of their own, and pings as an idle page does. A guess's own
answer is timed until its player has read it, and its way to the others until one other player, the
host, has. It is lost if either has not after five seconds. This process reads all 1,000 sockets, so
the times include its own share of the machine. Bytes are the text of every frame to one player.

Then 40 players enter one room at once, from one address, on the default limits.

Last, a page in Chromium plays in a party of 40, whose others guess every ten seconds. A key is
timed from when it is due until it has been drawn, so it includes any wait for an update. The same
page then takes the same keys in Solo.

Target: at the 99th percentile, 50 ms to a guess's own answer and 500 ms to another player; 5 KB a
second to one player.
"""

import asyncio
import gc
import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import aiohttp
from playwright.sync_api import Page, sync_playwright

from game.host.party.messages import PartyGuess, PartyRules
from game.host.room.code import draw_code
from game.host.room.messages import MOST_PLAYERS, Create, Join, RoomRules, Start
from game.host.wire import VERSION, Ping, frame
from game.relay.commands.process import allow_many_sockets
from tools.bench.harness import open_game, percentile, report
from tools.bench.relay import LOST_SECONDS, Load, fresh_relay
from tools.chromium import find_chromium, launch
from tools.site.build import build_site

PARTIES, GUESSES, GUESS_SECONDS = 25, 3, 10
RULES = RoomRules(party=PartyRules("expert", seconds=300))
KEYS = """async () => {
    const times = [];
    for (let n = 0; n < 100; n++) {
        const due = performance.now() + 60;
        await new Promise(done => setTimeout(done, 60));
        const key = n % 10 < 5 ? String(n % 5 + 1) : "Backspace";
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        times.push(performance.now() - due);
    }
    return times;
}"""


class Guest:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse, id: int) -> None:
        self.socket, self.id, self.party, self.bytes = socket, id, "", 0
        self.sent_at: list[float] = []
        self.seen_at: dict[tuple[int, int], float] = {}  # by player, and by how many guesses
        self.started = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    async def play(self, load: Load, guesses: int) -> None:
        began = perf_counter() + load.rng.uniform(0, GUESS_SECONDS)
        for row in range(guesses):
            await asyncio.sleep(began + row * GUESS_SECONDS - perf_counter())
            symbols = tuple(load.rng.choices(range(8), k=5))
            self.sent_at.append(perf_counter())
            await self.socket.send_str(frame(PartyGuess(self.party, 1, row, symbols)))
            await self.socket.send_str(frame(Ping()))

    def delays_of(self, other: "Guest") -> list[float]:
        """Milliseconds until this guest had read each of the other's guesses, if it ever did."""
        rows = enumerate(other.sent_at, 1)
        return [1000 * (self.seen_at.get((other.id, n), float("inf")) - at) for n, at in rows]

    async def _read(self) -> None:
        async for received in self.socket:
            now, message = perf_counter(), json.loads(received.data)
            self.bytes += len(received.data.encode())
            if message["type"] == "party_view":
                self.party = message["party"]
                self.started.set()
            for player in message.get("players", ()):
                self.seen_at.setdefault((player["id"], len(player["scores"])), now)


async def enter(load: Load, code: str, name: str, *, creating: bool = False) -> Guest:
    token = load.rng.randbytes(16).hex()
    greeting = Create(name, token, RULES) if creating else Join(name, token)
    socket = await load.session.ws_connect(f"{load.url}rooms/{code}?v={VERSION}")
    await socket.send_str(frame(greeting))
    if (answer := await socket.receive_json())["type"] != "room_view":
        raise RuntimeError(answer["message"])
    return Guest(socket, answer["you"])


async def started_party(load: Load, code: str, size: int = MOST_PLAYERS) -> list[Guest]:
    host = await enter(load, code, "The teacher", creating=True)
    others = await asyncio.gather(*(enter(load, code, f"Pupil {n}") for n in range(1, size)))
    await host.socket.send_str(frame(Start()))
    for guest in host, *others:
        await guest.started.wait()
    return [host, *others]


async def many_parties() -> None:
    async with fresh_relay() as load:
        parties = [await started_party(load, draw_code(load.rng)) for _ in range(PARTIES)]
        guests = [guest for party in parties for guest in party]
        gc.disable()  # here only: a pause of this process would pass for the relay's
        load.process.cpu_percent()
        await asyncio.gather(*(guest.play(load, GUESSES) for guest in guests))
        busy = load.process.cpu_percent()
        await asyncio.sleep(LOST_SECONDS)
        gc.enable()
    own = [delay for guest in guests for delay in guest.delays_of(guest)]
    others = [delay for host, *rest in parties for guest in rest for delay in host.delays_of(guest)]
    lost = sum(delay > 1000 * LOST_SECONDS for delay in (*own, *others))
    rate = max(guest.bytes for guest in guests) / (GUESSES * GUESS_SECONDS) / 1000
    report("A guess's own answer, median", f"{median(own):.1f} ms")
    report("  99th percentile", f"{percentile(own, 99):.1f} ms")
    report("A guess reaching another player, 99th percentile", f"{percentile(others, 99):.0f} ms")
    report("Guesses lost", f"{lost} of {len(own):,}")
    report("Most bytes to one player, the lobby included", f"{rate:.1f} KB a second")
    report("The relay's use of one core", f"{busy:.0f}%")


def key_times(site_url: str, code: str) -> tuple[list[float], list[float]]:
    def keys(page: Page) -> list[float]:
        page.get_by_test_id("draft").wait_for()
        page.evaluate(KEYS)  # to warm up
        times: list[float] = page.evaluate(KEYS)
        return times

    with sync_playwright() as playwright:
        page = open_game(launch(playwright), f"{site_url}#/room/{code}")
        page.get_by_role("textbox", name="Name").fill("Ada")
        page.keyboard.press("Enter")
        in_party = keys(page)
        page.evaluate("location.hash = '#/solo/expert'")
        page.get_by_role("button", name="Leave").click()
        page.get_by_role("button", name="Hint").wait_for()
        return in_party, keys(page)


async def one_classroom(site: Path) -> None:
    async with fresh_relay(options=[f"--site={site}"]) as load:
        began = perf_counter()
        guests = await started_party(load, draw_code(load.rng))
        report(
            "Players who got in from one address",
            f"{len(guests)} in {perf_counter() - began:.1f} s",
        )
        guests = await started_party(load, code := draw_code(load.rng), MOST_PLAYERS - 1)
        playing = asyncio.gather(*(guest.play(load, 7) for guest in guests))
        in_party, in_solo = await asyncio.to_thread(key_times, load.url, code)
        playing.cancel()
        await asyncio.wait([playing])
        playing.exception()
    for name, percent in ("median", 50), ("95th percentile", 95):
        figure = (
            f"{percentile(in_party, percent):.1f} ms, Solo's {percentile(in_solo, percent):.1f} ms"
        )
        report(f"A key on a party's board, {name}", figure)


def run() -> None:
    allow_many_sockets()
    asyncio.run(many_parties())
    find_chromium()
    with TemporaryDirectory() as folder:
        build_site(Path(folder))
        asyncio.run(one_classroom(Path(folder)))
