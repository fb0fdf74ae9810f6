"""Two lock files beside the database. The system frees both when their holder dies."""

from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from game.relay.online.store.database import explaining
from game.relay.settings import Unusable


def claim_for_relay(database: Path) -> BaseFileLock:
    """The queue and the tables are in one relay's memory, so a second must not run. Release it."""
    with explaining(database):
        database.resolve().parent.stat()  # the lock would make a missing folder
        lock = _lock(database, "relay")
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise Unusable(f"{database}: another relay is using this database.") from None
    return lock


def writers_turn(database: Path) -> BaseFileLock:
    """Hold this to write, or to empty the log.

    SQLite before 3.51.3, but for 3.44.6 and 3.50.7, can corrupt a database when one connection
    commits at the instant that another starts a checkpoint. Its own locks allow that.
    """
    return _lock(database, "writer")


def _lock(database: Path, holder: str) -> BaseFileLock:
    return FileLock(f"{database.resolve()}-{holder}.lock", thread_local=False)
