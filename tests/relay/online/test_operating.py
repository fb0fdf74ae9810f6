"""What the operator is told when the database, or the date, is not as it should be."""

import logging
import shutil
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from game.relay.clocks import clock
from game.relay.online import health
from game.relay.online.accounts.membership import DAY
from game.relay.online.store import threads
from game.relay.online.store.database import open_database
from game.relay.online.store.locks import writers_turn
from game.relay.settings import Unusable
from tests.support.lived_in import SAMPLES
from tests.support.online import (
    Person,
    codes,
    league_relay,
    log_in,
    register,
    resign,
    seat,
    seated,
    win,
)


def damage(database):
    """Overwrites the first page of the table of matches."""
    with closing(sqlite3.connect(database)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = db.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'matches'").fetchone()
    with database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


def emptied(database):
    with closing(sqlite3.connect(database)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    database.write_bytes(b"")


def faults(relay):
    relay.advance(health.PROBE_SECONDS * health.SCAN_SHARE)
    return relay.health().get("faults")


@pytest.fixture(autouse=True)
def patient_health(monkeypatch):
    monkeypatch.setattr(health, "ANSWER_SECONDS", 60)


@pytest.fixture
def impatient_writes(monkeypatch):
    monkeypatch.setattr(threads, "BUSY_SECONDS", 0)


@pytest.mark.parametrize(
    ("harm", "fault"),
    [
        (damage, "damaged"),
        (emptied, "damaged"),
        (lambda database: database.chmod(0o444), "read-only"),
        (lambda database: database.unlink(), "removed"),
    ],
)
def test_health_names_a_fault_of_the_database_and_rooms_go_on(relay, database, harm, fault):
    assert relay.health()["status"] == "ok"
    harm(database)
    assert fault in faults(relay)[0]
    assert (relay.request("GET", "health").status, relay.health()["status"]) == (503, "failing")
    room = relay.connect("rooms/ABCDEF").ask({"type": "create", "name": "Ada", "token": "t" * 32})
    assert "room_view" in codes(room)


def test_health_tells_of_a_full_disk_until_there_is_space(relay, monkeypatch):
    with monkeypatch.context() as disk:
        disk.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
        assert faults(relay) == [health.FULL]
    assert faults(relay) is None


def test_health_remembers_a_write_that_found_no_space(relay):
    store = relay.core.services[-1]._store
    relay.call(store.write, lambda db: db.execute("PRAGMA max_page_count = 1").fetchall())
    assert 500 in (register(relay, f"Pupil {n}").status for n in range(100))
    assert relay.health()["faults"] == [health.FULL]


def test_a_result_waits_out_a_held_lock_while_players_come_and_go(
    relay, database, impatient_writes, caplog
):
    ada, bob = seated(relay, "Ada", "Bob")
    cyd = Person(relay, "Cyd")
    with closing(sqlite3.connect(database)) as db:
        db.execute("BEGIN IMMEDIATE")
        resign(bob)
        relay.until(lambda: caplog.text.count("waits for the database") > 1)
        assert codes(cyd.attend()) == codes(ada.attend()) == ["admitted"]
        assert register(relay, "Dee").code == "busy"
        assert faults(relay) == [health.LOCKED]
    assert ada.verdict()["award"]["points"] == ada.standing["points"] == 3
    assert faults(relay) is None


def test_a_relay_that_is_stopping_gives_up_on_a_held_lock(relay, database, impatient_writes):
    ada, bob = seated(relay, "Ada", "Bob")
    with closing(sqlite3.connect(database)) as db:
        db.execute("BEGIN IMMEDIATE")
        resign(bob)
        relay.stop()
    assert ada.verdict()["ending"] == "void"


def test_the_relay_writes_nothing_in_a_commands_turn(relay, database, impatient_writes):
    with writers_turn(database):
        assert register(relay, "Ada").code == "busy"
    assert register(relay, "Ada").status == 200


def test_a_second_relay_on_one_database_is_refused(relay, database, operate):
    (link := database.with_name("link.db")).symlink_to(database)
    assert "another relay" in operate("serve", "--no-site", "--port=0", f"--db={link}")
    assert register(relay, "Ada").status == 200


def test_a_damaged_database_is_not_backed_up(database, operate, tmp_path):
    open_database(database).close()
    damage(database)
    assert "it is damaged" in operate("backup", tmp_path / "copy.db")
    assert not list(tmp_path.glob("copy*"))


def test_an_earlier_relays_database_is_backed_up_as_it_is_and_not_upgraded_under_it(
    database, operate, tmp_path
):
    shutil.copyfile(SAMPLES / "league-1.db", database)
    with closing(sqlite3.connect(database)) as earlier:
        earlier.executescript("PRAGMA journal_mode = WAL; SELECT * FROM players")
        assert "Copied" in operate("backup", tmp_path / "copy.db")
        assert "Stop the earlier relay" in operate("rename-account", "Ada", "Eve")
        assert "Stop the earlier relay" in operate("serve", "--no-site", "--port=0")
        assert earlier.execute("PRAGMA user_version").fetchone() == (1,)
    assert operate("rename-account", "Ada", "Eve").endswith(".before-upgrade.\nAda is now Eve.")


def board_seen_by_ada(database):
    with league_relay(database) as relay:
        ada = Person(relay, "Ada", log_in(relay, "Ada").data["token"])
        board = ada.get("leaderboards/rating")
    assert board["own"]
    return board


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("league-*.db")), ids=lambda path: path.name)
def test_a_database_rebuilt_from_a_dump_is_mended_as_the_message_says(sample, database, tmp_path):
    original = shutil.copyfile(sample, tmp_path / "original.db")
    with closing(sqlite3.connect(original)) as old, closing(sqlite3.connect(database)) as new:
        new.executescript("\n".join(old.iterdump()))
        with pytest.raises(Unusable, match="rebuilt from a dump") as refusal:
            open_database(database)
        new.executescript(str(refusal.value).split('"')[-2])
    assert board_seen_by_ada(database) == board_seen_by_ada(original)


@pytest.mark.parametrize("wrong_by", [-400 * DAY, 400 * DAY])
def test_stored_times_and_sessions_follow_a_corrected_date(database, monkeypatch, wrong_by):
    system = SimpleNamespace(time=lambda: time.time() + wrong_by, monotonic=time.monotonic)
    monkeypatch.setattr(clock, "time", system)
    with league_relay(database, clock=clock.SystemClock()) as relay:
        ada, bob = seated(relay, "Ada", "Bob")
        system.time = time.time
        resign(bob)
        assert ada.verdict()["outcome"] == "won"
        assert abs(ada.get("history")["entries"][0]["record"]["ended_at"] - time.time()) < DAY
    with closing(sqlite3.connect(database)) as db:
        expiries = db.execute("SELECT expires_at FROM sessions").fetchall()
    assert [round((at - time.time()) / DAY) for (at,) in expiries] == [30, 30]


def test_the_log_tells_of_league_matches_and_names_nobody(relay, caplog):
    caplog.set_level(logging.INFO)
    ada, bob = seated(relay, "Ada", "Bob")
    win(ada, bob)
    seat([ada, bob])
    relay.stop()
    lines = [m.split(maxsplit=3)[3] for m in caplog.messages if m.startswith("league match")]
    began = "began: ranked, standard, 2 seats, 0 simulated"
    assert lines == [began, "ended: decided", began, "ended: void"]
