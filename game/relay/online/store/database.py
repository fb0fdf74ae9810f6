"""The database file: opening it, bringing its schema up to date, and copying it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

APPLICATION_ID = int.from_bytes(b"CdBr")
# Migration n brings a database to `user_version` n. A released one is never edited.
MIGRATIONS = Path(__file__).with_name("migrations")
OLDEST_SQLITE = 3, 37
BUSY_SECONDS = 10


class Unusable(Exception):
    """The file cannot be the league's database. The message is for the operator."""


def open_database(path: Path, *, create: bool = True) -> Connection:
    """A connection to an up-to-date database, for one thread at a time."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Unusable(f"The league needs SQLite 3.37 or later, not {sqlite3.sqlite_version}.")
    try:
        if not path.exists():
            if not create:
                raise Unusable(f"{path}: there is no such database.")
            path.touch(mode=0o600)
        db = sqlite3.connect(path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        try:
            _prepare(db, path)
        except BaseException:
            db.close()
            raise
    except OSError as error:
        raise Unusable(f"{path}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise Unusable(f"{path}: {error}.") from None
    return db


@contextmanager
def transaction(db: Connection, *, writing: bool = True) -> Iterator[None]:
    """All of it or none. One that only reads sees a single moment, and holds up nobody."""
    db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    with db:
        yield


def empty_log(db: Connection) -> bool:
    """Leaves no old page in either file. Fails while someone is still reading an older state."""
    db.execute("PRAGMA busy_timeout = 200")
    try:
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        db.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")


def back_up(db: Connection, copy: Path) -> None:
    """Writes one moment of a database that may be in use to a new, self-contained file."""
    try:
        copy.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise Unusable(f"{copy}: {error.strerror}.") from None
    try:
        with closing(sqlite3.connect(copy)) as target:
            db.backup(target)
    except BaseException:
        copy.unlink()
        raise


def _prepare(db: Connection, path: Path) -> None:
    migrations = sorted(MIGRATIONS.glob("*.sql"))
    (owner,) = db.execute("PRAGMA application_id").fetchone()
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if owner != APPLICATION_ID and (
        version or db.execute("SELECT 1 FROM sqlite_schema").fetchone()
    ):
        raise Unusable(f"{path}: this database belongs to another program.")
    if version > len(migrations):
        raise Unusable(f"{path}: a newer release wrote this database. Upgrade the relay.")
    db.executescript("""
        PRAGMA journal_mode = WAL;
        PRAGMA synchronous = FULL;
        PRAGMA foreign_keys = ON;
        PRAGMA secure_delete = ON;
        PRAGMA temp_store = MEMORY;
    """)
    for number, migration in enumerate(migrations[version:], start=version + 1):
        db.executescript(f"""
            BEGIN IMMEDIATE;
            {migration.read_text(encoding="utf-8")}
            PRAGMA application_id = {APPLICATION_ID};
            PRAGMA user_version = {number};
            COMMIT;
        """)
