"""What a release has stored or said must work in every later one. Add samples; never edit them."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from game.host.league.messages import SOCKET_PATH
from game.relay.online.store.accounts import by_google_subject
from game.relay.online.store.copies import upgrade_copy
from game.relay.online.store.database import open_database
from game.saves.session import Departure, load_session
from tests.support.lived_in import SAMPLES, sample, still_holds, storage_from
from tests.support.network import World
from tests.support.online import PASSWORD, Person, call, files, league_relay, log_in, register, seat

MESSAGES = json.loads(sample("league-messages-1.json"))
TOKEN = MESSAGES["sent"][0]["token"]


@pytest.fixture(params=["league-1.db", "league-2.db", "league-3.db", "league-4.db"])
def database(request, tmp_path):
    return shutil.copyfile(SAMPLES / request.param, tmp_path / "league.db")


@pytest.mark.parametrize("database", ["league-1.db"], indirect=True)
def test_the_database_gives_the_answers_that_it_gave(relay, database):
    for path, answer in MESSAGES["GET"].items():
        assert still_holds(answer, call(relay, path, token=TOKEN).data), path
    assert log_in(relay, "Боб").data["name"] == "Robert"
    with closing(open_database(database)) as db:
        assert by_google_subject(db, "subject-1").name == "Grace"


@pytest.mark.parametrize("database", ["league-2.db"], indirect=True)
def test_the_second_database_keeps_its_ranks_its_meetings_and_its_receipts(relay):
    hedy, alan = (Person(relay, n, log_in(relay, n).data["token"]) for n in ("Hedy", "Alan"))
    own = hedy.get("leaderboards/points")["own"]
    assert (own["rank"], own["player"]["name"], own["value"]) == (1, "Lamarr", 9)
    assert hedy.get("history")["entries"][0]["record"]["result"]["unscored"]
    seat([hedy, alan])
    assert hedy.view["terms"]["unscored"]
    assert register(relay, "Joan").data["recovery_code"]


@pytest.mark.parametrize("database", ["league-3.db"], indirect=True)
def test_the_third_database_keeps_moves_and_no_name_of_a_deleted_player(relay):
    mary = Person(relay, "Mary", log_in(relay, "Mary").data["token"])
    (listed,) = mary.get("history")["entries"]
    entry = mary.get(f"matches/{listed['record']['result']['id']}")
    result = entry["record"]["result"]
    assert [rows[-1]["guess"] for rows in entry["moves"]] == [r["code"] for r in result["rounds"]]
    assert {seat["player"]["name"] for seat in result["seats"]} == {"Mary", "Deleted player"}


@pytest.mark.parametrize("database", ["league-4.db"], indirect=True)
def test_the_fourth_database_knows_a_browser(database):
    with league_relay(database, passwords_per_hour=1) as relay:
        log_in(relay, "Mary", "a guess")
        known = {"username": "Mary", "password": PASSWORD, "browser": "marys-phone"}
        assert (log_in(relay, "Mary").status, call(relay, "login", known).status) == (429, 200)


def test_an_account_from_before_is_erased_from_the_files(relay, database):
    robert = Person(relay, "Robert", log_in(relay, "Боб").data["token"])
    assert robert.get("profile")["username"] == "боб"
    assert register(relay, "R0bert").code == "name_taken"
    assert robert.call("delete", {}).status == 200
    upgrade_copy(database).unlink(missing_ok=True)
    assert not any(name.encode() in files(database).lower() for name in ("robert", "боб"))


def test_names_that_could_not_be_chosen_today_stay(tmp_path):
    database, names = tmp_path / "league.db", ["Ada\u2065", "Аda"]
    with closing(sqlite3.connect(shutil.copyfile(SAMPLES / "league-1.db", database))) as db, db:
        for player, name in enumerate(names, start=10):
            db.execute("INSERT INTO players (id) VALUES (?)", (player,))
            db.execute(
                "INSERT INTO accounts SELECT ?, ?, ?, ?, password_hash, NULL, NULL FROM accounts "
                "WHERE player = 1",
                (player, name, name.lower(), name.lower()),
            )
    with league_relay(database) as relay:
        assert [log_in(relay, name).data["name"] for name in (*names, "Ada")] == [*names, "Ada"]


def test_every_request_is_still_understood(relay):
    token = TOKEN
    for path, body in MESSAGES["POST"].items():
        answer = call(relay, path, body, token)
        assert answer.status == 200, path
        token = answer.data.get("token", token)


def test_the_socket_still_says_the_same(relay):
    *playing, watch = MESSAGES["sent"]
    socket = relay.connect(SOCKET_PATH)
    assert still_holds(MESSAGES["received"], [got for sent in playing for got in socket.ask(sent)])
    assert still_holds(MESSAGES["received"][:1], relay.connect(SOCKET_PATH).ask(watch))


def test_a_stored_session_opens_its_history(relay):
    world = World(relay)
    tab = world.tab("history", storage=storage_from("session-1.json"))
    assert "Online league" in tab.text and not tab.all("notice")
    assert all(f"vs {name}" in tab.text for name in ("Robert", "Deleted player", "Scytale"))
    assert load_session(tab.page.device).departure == Departure("kept-while-at-google", "history")
