"""The database file: opening it, bringing its schema up to date and checking it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from game.relay.online.store import buckets
from game.relay.settings import Unusable

APPLICATION_ID = int.from_bytes(b"CdBr")
# Migration n brings a database to `user_version` n. A released one is never edited.
MIGRATIONS = Path(__file__).with_name("migrations")
# A table that each migration made, by which a database that has lost its version is known.
FIRST_TABLES = "seats", "identities", "moves", "browsers"
OLDEST_SQLITE = 3, 37
BUSY_SECONDS = 10


def open_database(path: Path, *, create: bool = True) -> Connection:
    """A connection to an up-to-date database, for one thread at a time."""
    with explaining(path):
        db = connect(path, create=create)
        try:
            _prepare(db, path)
        except BaseException:
            db.close()
            raise
    return db


def connect(path: Path, *, create: bool = False, read_only: bool = False) -> Connection:
    """A connection to the file as it is."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Unusable(f"The league needs SQLite 3.37 or later, not {sqlite3.sqlite_version}.")
    if not path.exists():
        if not create:
            raise Unusable(f"{path}: there is no such database.")
        path.touch(mode=0o600)
    address = path.absolute().as_uri()
    if read_only:  # with no log to apply, nothing need be written beside it either
        address += "?mode=ro" if Path(f"{path}-wal").exists() else "?immutable=1"
    return sqlite3.connect(
        address, uri=True, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    """Words a fault of the file for the operator."""
    try:
        yield
    except OSError as error:
        raise Unusable(f"{path}: {error.strerror or error}.") from None
    except sqlite3.Error as error:
        raise Unusable(f"{path}: {error}.") from None


@contextmanager
def transaction(db: Connection, *, writing: bool = True) -> Iterator[None]:
    """All of it or none. One that only reads sees a single moment, and holds up nobody."""
    db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    with db:
        yield


def primary_code(error: BaseException) -> int:
    """SQLite's result code without its refinement, or 0 for an error that is not SQLite's."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def version_of(db: Connection, path: Path) -> int:
    """Raises Unusable unless the database is empty, or the league's."""
    (owner,) = db.execute("PRAGMA application_id").fetchone()
    (version,) = db.execute("PRAGMA user_version").fetchone()
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_schema")}
    if not owner and {"players", "sessions", "matches", "seats"} <= tables:
        version = sum(table in tables for table in FIRST_TABLES)
        raise Unusable(
            f"{path}: this looks like the league's database rebuilt from a dump, which leaves out "
            f'two marks. Put them back with:\nsqlite3 "{path}" '
            f'"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version}"'
        )
    if owner != APPLICATION_ID and (version or tables):
        raise Unusable(f"{path}: this database belongs to another program.")
    if version > latest_version():
        raise Unusable(f"{path}: a newer release wrote this database. Upgrade the relay.")
    return int(version)


def is_open_elsewhere(path: Path) -> bool:
    with closing(connect(path)) as db:
        try:
            db.executescript("""
                PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN IMMEDIATE""")
        except sqlite3.Error as error:
            return primary_code(error) == sqlite3.SQLITE_BUSY
    return False


def latest_version() -> int:
    return len(_migrations())


def empty_log(db: Connection) -> bool:
    """Leaves no old page in either file. Fails while someone is still reading an older state."""
    (patience,) = db.execute("PRAGMA busy_timeout").fetchone()
    db.execute("PRAGMA busy_timeout = 5")  # every write waits behind this
    try:
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        db.execute(f"PRAGMA busy_timeout = {patience}")


def is_damaged(db: Connection, *, thoroughly: bool) -> bool:
    """Reads every page. A thorough check also compares each index with its table."""
    check = "integrity_check" if thoroughly else "quick_check"
    try:
        return bool(db.execute(f"PRAGMA {check}(1)").fetchall() != [("ok",)])
    except sqlite3.Error as error:
        if primary_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return True
        raise


def _migrations() -> list[Path]:
    return sorted(MIGRATIONS.glob("*.sql"))


def _prepare(db: Connection, path: Path) -> None:
    version = version_of(db, path)
    db.executescript("""
        PRAGMA journal_mode = WAL;
        PRAGMA synchronous = FULL;
        PRAGMA foreign_keys = ON;
        PRAGMA secure_delete = ON;
        PRAGMA temp_store = MEMORY;
        PRAGMA wal_autocheckpoint = 250; -- pages: writes wait while the log is copied or emptied
    """)
    if owed := _migrations()[version:]:  # all or none, so that a failed upgrade changes nothing
        db.executescript(f"""
            BEGIN IMMEDIATE;
            {"".join(migration.read_text(encoding="utf-8") for migration in owed)}
            PRAGMA application_id = {APPLICATION_ID};
            PRAGMA user_version = {latest_version()};
            COMMIT;
        """)
    if buckets.are_outdated(db):
        with transaction(db):
            buckets.refile_all(db)
