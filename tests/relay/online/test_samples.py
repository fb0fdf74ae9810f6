"""What a release has stored or said must work in every later one. Add samples; never edit them."""

import json
import shutil
from contextlib import closing

import pytest

from game.host.league_messages import SOCKET_PATH
from game.relay.online.store.accounts import by_google_subject
from game.relay.online.store.database import open_database
from game.saves.session import Departure, load_session
from tests.support.lived_in import SAMPLES, sample, storage_from
from tests.support.network import World
from tests.support.online import call, log_in

MESSAGES = json.loads(sample("league-messages-1.json"))
TOKEN = MESSAGES["sent"][0]["token"]


@pytest.fixture
def database(tmp_path):
    return shutil.copyfile(SAMPLES / "league-1.db", tmp_path / "league.db")


def holds(now, then):
    """An answer may gain fields, and nothing else may change."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_the_database_gives_the_answers_that_it_gave(relay, database):
    for path, answer in MESSAGES["GET"].items():
        assert holds(call(relay, path, token=TOKEN).data, answer), path
    assert log_in(relay, "Боб").data["name"] == "Robert"
    with closing(open_database(database)) as db:
        assert by_google_subject(db, "subject-1").name == "Grace"


def test_every_request_is_still_understood(relay):
    token = TOKEN
    for path, body in MESSAGES["POST"].items():
        answer = call(relay, path, body, token)
        assert answer.status == 200, path
        token = answer.data.get("token", token)


def test_the_socket_still_says_the_same(relay):
    *playing, watch = MESSAGES["sent"]
    socket = relay.connect(SOCKET_PATH)
    assert holds([answer for sent in playing for answer in socket.ask(sent)], MESSAGES["received"])
    assert holds(relay.connect(SOCKET_PATH).ask(watch), MESSAGES["received"][:1])


def test_a_stored_session_opens_its_history(relay):
    world = World(relay)
    tab = world.tab("history", storage=storage_from("session-1.json"))
    assert "Online league" in tab.text and not tab.all("notice")
    assert all(f"vs {name}" in tab.text for name in ("Robert", "Deleted player", "Scytale"))
    assert load_session(tab.page.device).departure == Departure("kept-while-at-google", "history")
