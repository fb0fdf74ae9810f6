"""Whether results survive SIGKILL.

Seven bots on loopback end Ranked matches of two and three seats as fast as the real `codebreaker
serve --db` lets them. It is killed at a seeded random moment, and started again, 50 times. After
each start, every result that a bot was shown must be in the database with the same award, and
replaying all stored results from nothing must give exactly the stored standings and history.
"""

import asyncio
import sqlite3
import sys
from asyncio.subprocess import PIPE
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from aiohttp import ClientError, ClientSession, WSMsgType

from game import codec
from game.host.league.messages import PATH, SOCKET_PATH, Attend, FromLeague, JoinQueue
from game.host.match.messages import Resign, SeatView
from game.host.match.terms import Wanted
from game.host.wire import VERSION, frame
from game.league.settlement import Award, MatchRecord, settle
from game.league.standing import Standing
from game.relay.online.store.database import transaction
from game.relay.online.store.players import load_standing
from tools.bench.harness import report
from tools.paths import ROOT

KILLS = 50
SEATS_WANTED = (2, 2, 2, 2, 3, 3, 3)
LONGEST_LIFE_SECONDS = 0.2
PATIENCE_SECONDS = 60


@dataclass
class Findings:
    shown: dict[tuple[str, int], Award] = field(default_factory=dict)  # by match and seat
    stored: int = 0
    faults: set[str] = field(default_factory=set)


def run() -> None:
    with TemporaryDirectory() as folder:
        found = asyncio.run(kill_repeatedly(Path(folder, "league.db"), KILLS, Random(1)))
    report("Kills", str(KILLS))
    report("Results stored", f"{found.stored:,}")
    report("Results shown to a player", f"{len({match for match, _ in found.shown}):,}")
    report("Results lost or half applied", str(len(found.faults)))
    if found.faults:
        sys.exit("\n".join(sorted(found.faults)))


async def kill_repeatedly(database: Path, kills: int, rng: Random) -> Findings:
    found = Findings()
    async with ClientSession() as http:
        tokens: list[str] = []
        for _ in range(kills):
            async with (
                asyncio.timeout(PATIENCE_SECONDS),
                asyncio.TaskGroup() as bots,
                _relay(database) as url,
            ):
                audit(database, found)
                tokens = tokens or [
                    await _register(http, url, f"Bot {n}") for n in range(len(SEATS_WANTED))
                ]
                ending = asyncio.Event()
                for token, seats in zip(tokens, SEATS_WANTED, strict=True):
                    bots.create_task(_play(http, url, token, seats, found, ending))
                await ending.wait()
                await asyncio.sleep(rng.uniform(0, LONGEST_LIFE_SECONDS))
    async with _relay(database):
        audit(database, found)
    return found


def audit(database: Path, found: Findings) -> None:
    with closing(sqlite3.connect(database)) as db, transaction(db, writing=False):
        if db.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            found.faults.add("the database is damaged")
        standings: defaultdict[int, Standing] = defaultdict(Standing)
        awards: dict[tuple[str, int], Award] = {}
        matches = db.execute("SELECT number, record FROM matches ORDER BY number").fetchall()
        for number, text in matches:
            record = codec.loads(MatchRecord, text)
            id, seats = record.result.id, "SELECT player FROM seats WHERE match = ? ORDER BY seat"
            players = [player for (player,) in db.execute(seats, (number,))]
            awards |= {(id, seat): award for seat, award in enumerate(record.awards)}
            if len(players) != len(record.awards):
                found.faults.add(f"match {id} is missing from someone's history")
                continue
            again, after = settle(record.result, [standings[p] for p in players], record.ended_at)
            standings.update(zip(players, after, strict=True))
            if again != record:
                found.faults.add(f"match {id} does not follow from those before it")
        for (player,) in db.execute("SELECT id FROM players").fetchall():
            if load_standing(db, player) != standings[player]:
                found.faults.add(f"player {player} has a standing that their matches do not give")
    lost = {id for (id, seat), award in found.shown.items() if awards.get((id, seat)) != award}
    found.faults |= {f"match {id} was shown, and is not stored so" for id in lost}
    found.stored = len(matches)


@asynccontextmanager
async def _relay(database: Path) -> AsyncIterator[str]:
    """Gives its address, and kills it on the way out."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "game.relay", "serve", "--no-site", "--port=0", f"--db={database}"),
        *("--password-memory=1", "--max-messages-per-second=100000", "--log-level=warning"),
        cwd=ROOT,
        stdout=PIPE,
    )
    try:
        assert process.stdout
        yield (await process.stdout.readline()).decode().split()[-1]
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def _register(http: ClientSession, url: str, name: str) -> str:
    account = {"username": name, "password": "for this run only"}
    async with http.post(f"{url}{PATH}register", json=account) as answer:
        return str((await answer.json())["token"])


async def _play(
    http: ClientSession, url: str, token: str, seats: int, found: Findings, ending: asyncio.Event
) -> None:
    """Until the relay dies. Every seat but the first resigns at once."""
    join, resigned = frame(JoinQueue(Wanted("ranked", "standard", seats))), ""
    with suppress(OSError, ClientError):
        async with http.ws_connect(f"{url}{SOCKET_PATH}?v={VERSION}") as socket:
            await socket.send_str(frame(Attend(token)))
            await socket.send_str(join)
            async for message in socket:
                view = message.type is WSMsgType.TEXT and codec.loads(FromLeague, message.data)
                if not isinstance(view, SeatView):
                    continue
                if view.verdict and view.verdict.award:
                    found.shown[view.match, view.you] = view.verdict.award
                    ending.set()
                    await socket.send_str(join)
                elif view.you and resigned != view.match:
                    resigned = view.match
                    await socket.send_str(frame(Resign(view.match)))
