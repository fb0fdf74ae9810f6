"""The online league's records, at 10,000 and at 100,000 accounts.

Every account has played ten Ranked matches of two seats, written in version 1 of the database.
A real relay upgrades that file and serves it, and one client on
loopback asks as 200 accounts drawn at random. Each figure is a whole HTTP round trip, with the
session's check and the JSON. A leaderboard page includes the player's own rank; "own rank" is the
profile, asked by the 200 lowest-rated accounts. While accounts are deleted, another player renames
without a pause, which is a write, and the longest of those requests is what anybody had to wait.

Target: medians at most 1.5 times as long with the larger league, and no wait over 50 ms.
"""

import asyncio
import os
import sys
import time
from asyncio.subprocess import PIPE
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random
from sqlite3 import connect
from statistics import median
from tempfile import TemporaryDirectory

from aiohttp import ClientSession

from game import codec
from game.host.league.messages import PATH
from game.league.leaderboard import PAGE_SIZE
from game.league.player import Player
from game.league.rating import rating_changes
from game.league.result import MatchResult, RoundSummary, SeatResult
from game.league.settlement import settle
from game.league.standing import Standing
from game.relay.online.store.database import APPLICATION_ID, MIGRATIONS
from game.relay.online.store.sessions import digest
from game.relay.settings import Limits
from tools.bench.harness import report
from tools.paths import ROOT

SMALL, LARGE = 10_000, 100_000
MATCHES_EACH, ASKERS, DELETIONS = 10, 200, 5
# As long as a real one. Nobody logs in here.
PASSWORD_HASH = "$argon2id$v=19$m=65536,t=3,p=1$" + "x" * 66

Figures = dict[str, float]  # in milliseconds


@dataclass
class _League:
    database: Path
    size: int
    anyone: list[int]
    lowest: list[int]
    figures: Figures = field(default_factory=dict)


def run() -> None:
    with TemporaryDirectory() as folder:
        files = {size: Path(folder, f"{size}.db") for size in (SMALL, LARGE)}
        small, large = (_League(file, n, *_fill(file, n, Random(1))) for n, file in files.items())
        os.sync()  # or the first commit would wait for those files
        asyncio.run(_measure([small, large]))
    print(f"At {SMALL:,} accounts, at {LARGE:,}, and the ratio")
    for name, before in small.figures.items():
        after = large.figures[name]
        report(f"  {name}", f"{before:,.1f}  {after:,.1f} ms  {after / before:.2f}")


def _fill(database: Path, size: int, rng: Random) -> tuple[list[int], list[int]]:
    """Gives some accounts drawn at random, and the lowest-rated. An account's token is its id."""
    now, ids = int(time.time()), list(range(1, size + 1))
    ratings, wins, numbers = dict.fromkeys(ids, 0), dict.fromkeys(ids, 0), count(1)

    def seats() -> Iterator[tuple[object, ...]]:
        for _ in range(MATCHES_EACH):
            rng.shuffle(ids)
            for pair in zip(ids[::2], ids[1::2], strict=True):
                number, changes = next(numbers), rating_changes([ratings[p] for p in pair], [1, 2])
                wins[pair[0]] += 1
                for seat, id in enumerate(pair):
                    ratings[id] += changes[seat]
                    yield id, number, seat, ("won", "lost")[seat], now, ratings[id]

    with closing(connect(database)) as db, db:
        db.executescript(f"""
            PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000;
            PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1;
            {(MIGRATIONS / "001_league.sql").read_text(encoding="utf-8")}""")
        db.executemany("INSERT INTO seats VALUES (?, ?, ?, 'ranked', ?, ?, ?)", seats())
        db.execute(
            "INSERT INTO matches SELECT match, hex(randomblob(8)), ? FROM seats WHERE seat = 0 "
            "ORDER BY match",
            (_record(now),),
        )
        for id in sorted(ids):
            rating, won, name = ratings[id], wins[id], f"player {id}"
            db.execute(
                """INSERT INTO players (id, rating, rating_board, points, points_board, won, lost,
                rated) VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
                (id, rating, rating, 3 * won, 3 * won, won, MATCHES_EACH - won, MATCHES_EACH),
            )
            account = id, name, name, name, PASSWORD_HASH, digest(name)
            db.execute("INSERT INTO accounts VALUES (?, ?, ?, ?, ?, ?, NULL)", account)
            session = id, digest(str(id)), id, now + Limits().session_days * 86_400
            db.execute("INSERT INTO sessions VALUES (?, ?, ?, ?, 0)", session)
    return ids[:ASKERS], sorted(ids, key=ratings.__getitem__)[:ASKERS]


def _record(ended_at: int) -> str:
    nobody = Player("", "")
    rounds = RoundSummary((0, 4, 7, 3), 0, 5), RoundSummary((9, 1, 2, 6), 0, 6)
    seats = (
        SeatResult(nobody, "won", 1, 2, 0, 0, False),
        SeatResult(nobody, "lost", 2, 0, 0, 0, False),
    )
    result = MatchResult("0" * 16, "ranked", "standard", "decided", 120, rounds, seats)
    return codec.dumps(settle(result, [Standing()] * 2, ended_at)[0])


async def _measure(leagues: list[_League]) -> None:
    async with AsyncExitStack() as running:
        relays = [(league, await running.enter_async_context(_relay(league))) for league in leagues]
        for name, path, lowest in (
            ("Rating board, first page", "leaderboards/rating", False),
            ("Rating board, last page", "leaderboards/rating?offset={last}", False),
            ("Points board, middle page", "leaderboards/points?offset={middle}", False),
            ("Own rank", "profile", True),
            ("History page", "history", False),
        ):
            taken: list[list[float]] = [[] for _ in relays]
            for n in range(ASKERS):
                # In turn, so that any other load falls on all alike.
                for times, (league, http) in zip(taken, relays, strict=True):
                    asked = path.format(last=league.size - PAGE_SIZE, middle=league.size * 6 // 10)
                    times.append(
                        await _ask(http, asked, (league.lowest if lowest else league.anyone)[n])
                    )
            for times, league in zip(taken, leagues, strict=True):
                league.figures[f"{name}, median"] = median(times)
        for league, http in relays:
            league.figures |= await _delete(http, league.anyone)


async def _delete(http: ClientSession, accounts: list[int]) -> Figures:
    async def deletions() -> list[float]:
        return [await _ask(http, "delete", account, {}) for account in accounts[:DELETIONS]]

    await _ask(http, "rename", accounts[-1], {"name": "Bystander"})
    deleting, waits = asyncio.create_task(deletions()), list[float]()
    while not deleting.done():
        waits.append(await _ask(http, "rename", accounts[-1], {"name": f"Bystander {len(waits)}"}))
    return {"Deleting an account": median(await deleting), "Another's longest wait": max(waits)}


async def _ask(http: ClientSession, path: str, account: int, body: object = None) -> float:
    method, headers = "GET" if body is None else "POST", {"Authorization": f"Bearer {account}"}
    began = time.perf_counter()
    async with http.request(method, path, json=body, headers=headers) as answer:
        answer.raise_for_status()
        await answer.read()
    return (time.perf_counter() - began) * 1000


@asynccontextmanager
async def _relay(league: _League) -> AsyncIterator[ClientSession]:
    database, began = league.database, time.perf_counter()
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "game.relay", "serve", "--no-site", "--port=0", f"--db={database}"),
        *("--max-league-requests-per-minute=1000000", "--log-level=warning"),
        cwd=ROOT,
        stdout=PIPE,
    )
    try:
        assert process.stdout
        url = (await process.stdout.readline()).decode().split()[-1]
        league.figures["Starting, with any upgrade"] = (time.perf_counter() - began) * 1000
        async with ClientSession(f"{url}{PATH}") as http:
            yield http
    finally:
        process.terminate()
        await process.wait()
