"""The online league's records, at 10,000 and at 100,000 accounts.

Every account plays ten Ranked matches of two seats, written by the relay's own store. A real relay
then serves that file, and one client on loopback asks as 200 accounts drawn at random. Each figure
is a whole HTTP round trip, with the session's check and the JSON. A leaderboard page includes the
player's own rank; "own rank" is the profile, asked by the 200 lowest-rated accounts, for whom it is
most work. Deleting rewrites the table of accounts, so that is timed too.
"""

import asyncio
import time
from contextlib import closing
from pathlib import Path
from random import Random, SystemRandom
from statistics import median
from tempfile import TemporaryDirectory

from aiohttp import ClientSession

from game.host.league_messages import PATH
from game.league.leaderboard import PAGE_SIZE
from game.league.result import MatchResult, RoundSummary, SeatResult
from game.relay.app import listening
from game.relay.clock import SystemClock
from game.relay.online.league import OnlineLeague
from game.relay.online.membership import DAY
from game.relay.online.store import accounts, sessions
from game.relay.online.store.database import open_database, transaction
from game.relay.online.store.matches import record_result
from game.relay.online.store.players import person
from game.relay.relay import Relay
from game.relay.settings import Limits, Settings
from tools.bench.harness import percentile, report

SIZES = 10_000, 100_000
MATCHES_EACH, ASKERS, DELETIONS = 10, 200, 3
ROUNDS = RoundSummary((0, 4, 7, 3), 0, 5), RoundSummary((9, 1, 2, 6), 0, 6)
# As long as a real one. Nobody logs in here.
PASSWORD_HASH = "$argon2id$v=19$m=65536,t=3,p=1$" + "x" * 66


def run() -> None:
    for size in SIZES:
        with TemporaryDirectory() as folder:
            database = Path(folder, "league.db")
            anyone, lowest = _fill(database, size, Random(1))
            report(f"{size:,} accounts: the database", f"{database.stat().st_size / 1e6:,.0f} MB")
            asyncio.run(_measure(database, size, anyone, lowest))


def _fill(database: Path, size: int, rng: Random) -> tuple[list[str], list[str]]:
    """Gives the tokens of some accounts drawn at random, and of the lowest-rated."""
    now = int(time.time())
    with closing(open_database(database)) as db:
        db.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -500000")
        with transaction(db):
            players = [
                accounts.create_account(db, f"Player {n}", password_hash=PASSWORD_HASH).player
                for n in range(size)
            ]
            expires_at = now + Limits().session_days * DAY
            tokens = {player: sessions.start_session(db, player, expires_at) for player in players}
        for _ in range(MATCHES_EACH):
            rng.shuffle(players)
            with transaction(db):
                for winner, loser in zip(players[::2], players[1::2], strict=True):
                    record_result(db, _result(f"{rng.getrandbits(64):016x}", winner, loser), now)
        lowest = db.execute("SELECT id FROM players ORDER BY rating LIMIT ?", (ASKERS,)).fetchall()
    return [tokens[player] for player in players[:ASKERS]], [tokens[id] for (id,) in lowest]


def _result(id: str, winner: int, loser: int) -> MatchResult:
    seats = (
        SeatResult(person(winner, ""), "won", 1, 2, 0, 0, forfeited=False),
        SeatResult(person(loser, ""), "lost", 2, 0, 0, 0, forfeited=False),
    )
    return MatchResult(id, "ranked", "standard", "decided", 120, ROUNDS, seats)


async def _measure(database: Path, size: int, anyone: list[str], lowest: list[str]) -> None:
    settings = Settings(limits=Limits(league_requests_per_minute=10**6))
    relay, league = Relay(settings, SystemClock(), SystemRandom()), OnlineLeague(database, 8)
    last = size - PAGE_SIZE
    async with listening(relay, "127.0.0.1", 0, [league]) as port, ClientSession() as http:

        async def times(method: str, path: str, tokens: list[str]) -> list[float]:
            url, taken = f"http://127.0.0.1:{port}/{PATH}{path}", []
            for token in tokens:
                began, headers = time.perf_counter(), {"Authorization": f"Bearer {token}"}
                async with http.request(method, url, headers=headers) as answer:
                    answer.raise_for_status()
                    await answer.read()
                taken.append((time.perf_counter() - began) * 1000)
            return taken

        for name, path, tokens in (
            ("Rating board, first page", "leaderboards/rating", anyone),
            ("Rating board, last page", f"leaderboards/rating?offset={last}", anyone),
            ("Points board, first page", "leaderboards/points", anyone),
            ("Own rank", "profile", lowest),
            ("History page", "history", anyone),
        ):
            taken = await times("GET", path, tokens)
            figure = f"{median(taken):.1f} / {percentile(taken, 95):.1f} ms"
            report(f"  {name}: median / 95%", figure, "20 ms" if size == max(SIZES) else "")
        taken = await times("POST", "delete", anyone[:DELETIONS])
        report("  Deleting an account: median", f"{median(taken):.0f} ms")
