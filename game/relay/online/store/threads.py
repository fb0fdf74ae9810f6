"""Keeps SQLite off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from sqlite3 import Connection
from typing import Concatenate, ParamSpec, TypeVar

from game.relay.online.store.database import empty_log, open_database, transaction

T = TypeVar("T")
P = ParamSpec("P")


class Store:
    """One thread writes and another reads, so that a leaderboard never waits for a commit."""

    def __init__(self, path: Path) -> None:
        self._writer, self._reader = _Thread(path, writing=True), _Thread(path, writing=False)

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """One transaction, which is on disk when this returns. Writes return in their order."""
        return await self._writer.transact(lambda db: change(db, *args, **kwargs))

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._reader.transact(lambda db: query(db, *args, **kwargs))

    async def empty_log(self) -> bool:
        return await self._writer.run(empty_log)

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()


class _Thread:
    def __init__(self, path: Path, *, writing: bool) -> None:
        self._db, self._writing = open_database(path), writing
        self._executor = ThreadPoolExecutor(1, "store")

    async def run(self, work: Callable[[Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._executor, work, self._db)

    async def transact(self, work: Callable[[Connection], T]) -> T:
        def whole(db: Connection) -> T:
            with transaction(db, writing=self._writing):
                return work(db)

        return await self.run(whole)

    async def close(self) -> None:
        await self.run(Connection.close)
        self._executor.shutdown()
