"""Copies of the database: a backup, the one made before an upgrade, and putting one back."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from game.relay.online.store.database import (
    connect,
    explaining,
    is_damaged,
    is_open_elsewhere,
    latest_version,
    version_of,
)
from game.relay.settings import Unusable

# It holds accounts that may be deleted afterwards, so it cannot stay for ever.
UPGRADE_COPY_DAYS = 30
ENDINGS = "-wal", "-shm", "-journal", ""  # a log must never be left beside another database


def back_up(db: Connection, copy: Path) -> None:
    """Writes one moment of a database that may be in use to a new, self-contained file."""
    with explaining(copy):
        copy.touch(mode=0o600, exist_ok=False)
    try:
        with closing(sqlite3.connect(copy)) as target:
            db.backup(target)
            if is_damaged(target, thoroughly=True):
                raise sqlite3.DatabaseError("it is damaged, so no copy was made")
    except BaseException:
        copy.unlink()
        raise


def upgrade_copy(path: Path) -> Path:
    return Path(f"{path}.before-upgrade")


def copy_if_outdated(path: Path) -> Path | None:
    """Comes before anything that opens the database to write. Gives the copy, if it made one."""
    with explaining(path):
        with closing(connect(path)) as db:
            if version_of(db, path) in (0, latest_version()):
                return None
        if is_open_elsewhere(path):  # an earlier relay must not have its schema changed under it
            raise Unusable(
                f"{path}: this database needs upgrading, and another program has it open. "
                "Stop the earlier relay first."
            )
        with closing(connect(path)) as db:
            _staged(db, path).replace(upgrade_copy(path))
    return upgrade_copy(path)


def drop_old_upgrade_copy(path: Path, date: float) -> None:
    with suppress(FileNotFoundError):
        if date - upgrade_copy(path).stat().st_mtime > UPGRADE_COPY_DAYS * 86_400:
            upgrade_copy(path).unlink()


def restore(path: Path, copy: Path) -> Path | None:
    """Puts a checked copy of `copy` at `path`. Gives the new name of what was there."""
    path = path.resolve()
    if path.exists() and copy.exists() and path.samefile(copy):
        raise Unusable(f"{copy}: this is the database itself. Name a backup of it.")
    with explaining(copy), closing(connect(copy, read_only=True)) as db:
        if not version_of(db, copy):
            raise Unusable(f"{copy}: this file is empty, and holds no league.")
        staged = _staged(db, path)
    try:
        if path.exists() and is_open_elsewhere(path):
            raise Unusable(f"{path}: another program has this database open. Stop it first.")
        if os.name == "posix" and os.geteuid() == 0:  # the relay's user must be able to open it
            owner = (path if path.exists() else path.parent).stat()
            os.chown(staged, owner.st_uid, owner.st_gid)
        kept = _set_aside(path)
        staged.replace(path)
    finally:
        staged.unlink(missing_ok=True)
    return kept


def _staged(db: Connection, beside: Path) -> Path:
    """A whole copy, under a name that says that it is not yet to be relied on."""
    staged = Path(f"{beside}.unfinished")
    for ending in ENDINGS:
        Path(f"{staged}{ending}").unlink(missing_ok=True)
    back_up(db, staged)
    return staged


def _set_aside(path: Path) -> Path | None:
    kept = Path(f"{path}.before-restore-{time.strftime('%Y%m%d-%H%M%S')}")
    while kept.exists():
        kept = Path(f"{kept}+")
    for ending in ENDINGS:
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{kept}{ending}")
    return kept if kept.exists() else None
