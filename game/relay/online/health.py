"""What is wrong with the league's database, for the health endpoint."""

import asyncio
import logging
import os
import shutil
import sqlite3
import stat
import time
from contextlib import closing, suppress
from pathlib import Path

from game.relay.clocks.clock import Clock
from game.relay.online.store.database import connect, is_damaged, primary_code
from game.relay.online.store.threads import Busy, Store
from game.relay.settings import Unusable

DAMAGED, READ_ONLY = "the database is damaged", "the database is read-only"
FULL, LOCKED = "the database's disk is full", "another program holds the database's write lock"
MISSING = "the database's file was removed or replaced"
FAULTS = {
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR: "the database's disk cannot be read or written",
}

LEAST_FREE_BYTES = 1 << 20
# Anyone may ask, so a probe serves all who ask within a second, and reading the whole file for
# damage takes at most one part in this many of the time.
PROBE_SECONDS, SCAN_SHARE = 1, 200
ANSWER_SECONDS = 2
# A small write may succeed where a result did not.
REMEMBERED_SECONDS = 60

log = logging.getLogger(__name__)


class DatabaseHealth:
    def __init__(self, path: Path, store: Store, clock: Clock) -> None:
        self._path, self._store, self._clock = path, store, clock
        self._file = path.stat()
        self._probe: asyncio.Task[None] | None = None
        self._scan: asyncio.Task[None] | None = None
        self._probe_at = self._scan_at = self._met_until = 0.0
        self._found: str | None = None  # by the last probe
        self._met: str | None = None  # by the league, in its own work
        self._reported: str | None = None
        self._damaged = self._closed = False
        store.on_error = self._note

    async def fault(self) -> str | None:
        """None if all is well. A check that takes long shows in a later answer."""
        now = self._clock.now()
        if now >= self._probe_at and not (self._probe and not self._probe.done()):
            self._probe_at, self._probe = now + PROBE_SECONDS, asyncio.create_task(self._try())
        if now >= self._scan_at and not (self._scan and not self._scan.done()):
            self._scan = asyncio.create_task(self._read_through())
        await asyncio.wait(filter(None, (self._probe, self._scan)), timeout=ANSWER_SECONDS)
        met = self._met if now < self._met_until else None
        fault = DAMAGED if self._damaged else self._found or met
        if fault != self._reported:
            self._reported = fault
            log.warning("%s", fault or "the database is well again")
        return fault

    async def close(self) -> None:
        self._closed = True
        if self._probe:
            self._probe.cancel()
        if self._scan:
            await self._scan

    def _note(self, error: sqlite3.Error) -> None:
        if fault := FAULTS.get(primary_code(error)):
            self._met, self._met_until = fault, self._clock.now() + REMEMBERED_SECONDS

    async def _try(self) -> None:
        try:
            fault = await asyncio.to_thread(self._fault_of_file)
            if not fault:
                await self._store.write(
                    lambda db: db.execute("UPDATE upkeep SET probes = probes + 1").rowcount
                )
        except Busy:
            fault = LOCKED
        except (sqlite3.Error, OSError) as error:
            fault = FAULTS.get(primary_code(error), "the database cannot be written")
        self._found = fault

    def _fault_of_file(self) -> str | None:
        """An open file goes on taking writes after each of these, until the next start."""
        if not (self._path.exists() and os.path.samestat(file := self._path.stat(), self._file)):
            return MISSING
        if not (file.st_mode & (stat.S_IWUSR | stat.S_IWGRP) and os.access(self._path, os.W_OK)):
            return READ_ONLY
        return FULL if shutil.disk_usage(self._path).free < LEAST_FREE_BYTES else None

    async def _read_through(self) -> None:
        def damaged() -> tuple[bool, float]:
            began = time.thread_time()
            # A connection of its own has no pages cached, and keeps no player waiting.
            with closing(connect(self._path)) as db:
                db.set_progress_handler(lambda: self._closed, 1000)
                return is_damaged(db, thoroughly=False), time.thread_time() - began

        seconds = 0.0
        with suppress(sqlite3.Error, Unusable):  # the probe reports any other fault
            self._damaged, seconds = await asyncio.to_thread(damaged)
        self._scan_at = self._clock.now() + max(PROBE_SECONDS, seconds * SCAN_SHARE)
