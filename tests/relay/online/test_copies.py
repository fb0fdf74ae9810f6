"""Restoring a backup, and the copy that comes before an upgrade."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.relay.online.league import REVIEW_SECONDS
from game.relay.online.store.copies import upgrade_copy
from tests.support.lived_in import SAMPLES
from tests.support.online import Person, league_relay, log_in


def names(database):
    with closing(sqlite3.connect(database)) as db:
        return [name for (name,) in db.execute("SELECT name FROM accounts")]


def test_a_backup_replaces_a_crashed_league_whose_files_are_kept(database, operate, tmp_path):
    running, backup = tmp_path / "running.db", tmp_path / "backup"
    with league_relay(running) as relay, closing(sqlite3.connect(running)) as db:
        Person(relay, "Ada")
        with closing(sqlite3.connect(backup)) as copy:
            db.backup(copy)
        Person(relay, "Bob")
        for ending in "", "-wal", "-shm":  # as a crash leaves them
            shutil.copy(f"{running}{ending}", f"{database}{ending}")
    before = backup.read_bytes()
    said = operate("restore", backup)
    (kept,) = tmp_path.glob("league.db.before-restore-*[0-9]")
    assert str(kept) in said and names(kept) == ["Ada", "Bob"]
    assert names(database) == ["Ada"] and backup.read_bytes() == before


def test_a_backup_of_any_release_replaces_a_damaged_or_missing_file(database, operate, tmp_path):
    assert "kept" not in operate("restore", SAMPLES / "league-1.db")
    database.write_text("not a database any more")
    assert "kept" in operate("restore", SAMPLES / "league-3.db")
    with league_relay(database) as relay:
        assert log_in(relay, "Mary").status == 200


def test_nothing_is_restored_under_a_running_relay(relay, operate):
    ada = Person(relay, "Ada")
    assert "relay is using" in operate("restore", SAMPLES / "league-3.db")
    assert ada.call("profile").status == 200


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda whole: None, "no such database"),
        (lambda whole: b"", "holds no league"),
        (lambda whole: b"name,rating\n" * 99, "not a database"),
        (lambda whole: whole[:-4096] + b"\xff" * 4096, "damaged"),
        (lambda whole: whole[:63] + b"\x63" + whole[64:], "newer release"),
    ],
)
def test_a_bad_backup_changes_nothing(database, operate, tmp_path, spoil, complaint):
    whole, backup = (SAMPLES / "league-3.db").read_bytes(), tmp_path / "backup"
    database.write_bytes(whole)
    if (content := spoil(whole)) is not None:
        backup.write_bytes(content)
    assert complaint in operate("restore", backup)
    assert database.read_bytes() == whole and not list(tmp_path.glob("league.db.*"))


def test_an_upgrade_leaves_a_copy_for_thirty_days(database, caplog):
    shutil.copyfile(SAMPLES / "league-1.db", database)
    copy = upgrade_copy(database)
    with league_relay(database) as relay:
        assert str(copy) in caplog.text and names(copy) == names(database)
        with closing(sqlite3.connect(copy)) as db:
            assert db.execute("PRAGMA user_version").fetchone() == (1,)
        os.utime(copy, (copy.stat().st_mtime - 31 * 86_400,) * 2)
        relay.advance(REVIEW_SECONDS)
        relay.until(lambda: not copy.exists())
    with league_relay(database):
        assert not copy.exists()


def test_only_a_new_database_is_announced(tmp_path, monkeypatch, caplog):
    monkeypatch.chdir(tmp_path)
    for _ in range(2):
        with league_relay(Path("legaue.db")):
            assert caplog.text.count(f"no league in {tmp_path / 'legaue.db'}") == 1
