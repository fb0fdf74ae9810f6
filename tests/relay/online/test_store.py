import re
import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

import pytest

from game.league.leaderboard import board_page as page_of
from game.league.leaderboard import ranking
from game.league.player import DELETED_PLAYER
from game.league.profile import CHART_POINTS
from game.league.standing import Standing
from game.relay.online.store import accounts, database, matches, players, rankings
from game.relay.online.store.database import empty_log, open_database, transaction
from game.relay.settings import Unusable
from tests.league.results import result, with_player
from tests.support.online import files


@pytest.fixture
def path(tmp_path):
    return tmp_path / "league.db"


@pytest.fixture
def db(path):
    with closing(open_database(path)) as db:
        db.execute("PRAGMA synchronous = OFF")
        yield db


def join(db, name):
    return accounts.create_account(db, name, password_hash="hash").player


def play(db, id, *people, outcomes=("won", "lost"), ended_at=100, **terms):
    """`people` take the first seats, and simulated players the rest."""
    played = result(*outcomes, id=id, **terms)
    for seat, player in enumerate(people):
        played = with_player(played, seat, players.person(player, "as seated"))
    with transaction(db):
        return matches.record_result(db, played, ended_at)


def test_a_result_moves_standings_history_and_boards_together(db):
    ada = join(db, "Ada")
    record = play(db, "m1", ada, seconds=30)
    assert record.awards[0].unlocked == ("SPEEDSTER",)
    profile = rankings.load_profile(db, ada, "Ada")
    assert (profile.standing.rating, profile.standing.points, profile.top_ten) == (16, 3, True)
    board = rankings.board_page(db, "rating", 0, ada)
    assert [(p.player.name, p.player.simulated, p.value) for p in board.placings] == [
        ("Ada", False, 16),
        ("Cipher", True, -16),
    ]
    assert matches.find_entry(db, ada, "m1").record.awards == record.awards


def test_a_result_written_twice_counts_once(db):
    ada = join(db, "Ada")
    assert play(db, "m1", ada).awards == play(db, "m1", ada).awards
    assert players.load_standing(db, ada).played == 1


def test_a_result_that_fails_half_way_leaves_nothing(db):
    ada, bob = join(db, "Ada"), join(db, "Bob")
    before = list(db.iterdump())
    db.execute(f"""CREATE TEMP TRIGGER full BEFORE UPDATE ON players WHEN new.id = {bob}
        BEGIN SELECT RAISE(FAIL, 'disk full'); END""")
    with pytest.raises(sqlite3.Error, match="disk full"):
        play(db, "m1", ada, bob)
    assert list(db.iterdump()) == before


def test_history_comes_in_filtered_pages_newest_first(db):
    ada = join(db, "Ada")
    for n in range(45):
        outcomes = [("won", "lost"), ("lost", "won"), ("drawn", "drawn")][n % 3]
        play(db, f"m{n}", ada, outcomes=outcomes, kind=["ranked", "casual"][n % 2])

    def whole(filter, before=None):
        page = matches.history_page(db, ada, filter, before)
        assert len(page.entries) == 20 or not page.more
        return page.entries + (whole(filter, page.entries[-1].number) if page.more else ())

    everything = whole("all")
    assert [entry.record.result.id for entry in everything] == [f"m{n}" for n in range(44, -1, -1)]
    for filter in "ranked", "casual", "wins", "losses":
        assert whole(filter) == tuple(entry for entry in everything if entry.passes(filter))


def test_only_those_who_sat_in_a_match_can_read_it(db):
    ada, bob = join(db, "Ada"), join(db, "Bob")
    play(db, "m1", ada)
    assert matches.find_entry(db, bob, "m1") is None


@pytest.mark.parametrize("board", ["rating", "points"])
def test_the_boards_rank_as_the_league_on_the_device_does(db, board):
    rng, standings = Random(1), {}
    for n in range(300):
        db.execute("UPDATE sqlite_sequence SET seq = seq + 20")  # ids in several blocks
        standings[players.person(join(db, f"p{n:03}"), f"p{n:03}")] = Standing()
    for n, player in enumerate(rng.choices(list(standings), k=600)):
        standings[player] = Standing(rng.randint(-4, 4), rng.randint(0, 2), won=n % 7, rated=n % 5)
        players.save_standing(db, int(player.id), standings[player])
    for player in rng.sample(list(standings), 20):
        accounts.erase(db, int(player.id))
        del standings[player]
    placings = ranking(board, standings.items())
    for offset, own in enumerate(standings):
        expected = page_of(placings, offset, own.id)
        assert rankings.board_page(db, board, offset, int(own.id)) == expected


def test_a_long_career_is_thinned_for_the_chart(db):
    ada = join(db, "Ada")
    for n in range(CHART_POINTS + 30):
        last = play(db, f"m{n}", ada, ended_at=n)
    times = [point.at for point in rankings.load_profile(db, ada, "Ada").ratings]
    assert times == list(range(1, CHART_POINTS + 30, 2))
    assert rankings.load_profile(db, ada, "Ada").ratings[-1].rating == last.awards[0].rating


def test_history_follows_a_rename_and_outlasts_a_deletion(db):
    ada, bob = join(db, "Ada"), join(db, "Bob")
    play(db, "m1", ada, bob)
    accounts.rename(db, bob, "Robert")
    before = matches.find_entry(db, ada, "m1").record
    assert before.result.seats[1].player.name == "Robert"
    accounts.erase(db, bob)
    after = matches.find_entry(db, ada, "m1").record
    assert after.result == with_player(before.result, 1, DELETED_PLAYER)
    assert after.awards == before.awards
    assert [p.player.name for p in rankings.board_page(db, "points", 0, ada).placings] == ["Ada"]
    assert join(db, "Bob") > bob


def test_a_player_deleted_during_a_match_gets_nothing_from_it(db):
    ada, bob = join(db, "Ada"), join(db, "Bob")
    accounts.erase(db, bob)
    play(db, "m1", ada, bob)
    assert matches.find_entry(db, ada, "m1").record.result.seats[1].player == DELETED_PLAYER
    assert len(rankings.board_page(db, "rating", 0, None).placings) == 1


def test_erasing_leaves_no_copy_however_accounts_came_and_changed(db, path):
    rng = Random(1)

    def found():
        assert empty_log(db)
        return Counter(re.findall(rb"n[0-9a-f]{12}", files(path)))

    def new_name():
        return f"n{rng.getrandbits(48):012x}" + "é" * rng.randrange(7)

    with transaction(db):
        ids = [join(db, new_name()) for _ in range(1500)]
        for player in rng.sample(ids, 500):
            accounts.rename(db, player, new_name())
            accounts.set_secrets(db, rng.choice(ids), "hash" * rng.randrange(1, 30), b"code")
    for leaving in ids[:2], ids[2::2], ids[3::2]:
        with transaction(db):
            for player in leaving:
                accounts.erase(db, player)
        kept = db.execute("SELECT name, username, username_key FROM accounts").fetchall()
        assert found() == Counter(name[:13].encode() for row in kept for name in row)
    assert not found()


def test_a_long_career_is_removed_in_steps_and_is_hidden_from_the_first(db):
    ada, bob = join(db, "Ada"), join(db, "Bob")
    for n in range(accounts.SEATS_AT_ONCE + 1):
        play(db, f"m{n}", ada, bob)
    accounts.erase(db, bob)
    assert matches.find_entry(db, ada, f"m{n}").record.result.seats[1].player == DELETED_PLAYER
    assert len(rankings.board_page(db, "rating", 0, None).placings) == 1
    assert [accounts.sweep(db), accounts.sweep(db)] == [False, True]
    assert db.execute("SELECT DISTINCT player FROM seats").fetchall() == [(ada,)]
    assert db.execute("SELECT id FROM players").fetchall() == [(ada,)]


def test_names_are_filed_again_when_unicodes_tables_change(db, path):
    join(db, "Coco")
    db.executescript("DELETE FROM buckets; UPDATE upkeep SET unicode = '1.0'")
    open_database(path).close()
    with pytest.raises(accounts.NameTaken):
        join(db, "Сосо")


def test_migrations_run_in_order_and_a_failed_one_leaves_nothing(db, path, tmp_path, monkeypatch):
    join(db, "Ada")
    (version,) = db.execute("PRAGMA user_version").fetchone()
    folder = tmp_path / "migrations"
    folder.mkdir()
    for released in database.MIGRATIONS.iterdir():
        (folder / released.name).write_bytes(released.read_bytes())
    monkeypatch.setattr(database, "MIGRATIONS", folder)
    (folder / "901_table.sql").write_text("CREATE TABLE later (a);")
    (folder / "902_row.sql").write_text("INSERT INTO later VALUES (1); nonsense;")
    with pytest.raises(Unusable, match="syntax error"):
        open_database(path)
    assert db.execute("PRAGMA user_version").fetchone() == (version,)
    (folder / "902_row.sql").write_text("INSERT INTO later VALUES (2);")
    open_database(path).close()
    assert db.execute("SELECT * FROM later").fetchall() == [(2,)]
    assert accounts.by_username(db, "ada")


def test_a_file_that_is_not_this_leagues_is_refused_and_left_alone(db, path, tmp_path):
    db.execute("PRAGMA user_version = 999")
    (tmp_path / "notes").write_text("not a database, but long enough to have a header" * 9)
    with closing(sqlite3.connect(tmp_path / "other")) as other:
        other.execute("CREATE TABLE theirs (a)")
    reasons = {path.name: "newer release", "notes": "not a database", "other": "another program"}
    for name, reason in reasons.items():
        before = (tmp_path / name).read_bytes()
        with pytest.raises(Unusable, match=reason):
            open_database(tmp_path / name)
        assert (tmp_path / name).read_bytes() == before
    with pytest.raises(Unusable, match="No such file"):
        open_database(tmp_path / "missing/league.db")
