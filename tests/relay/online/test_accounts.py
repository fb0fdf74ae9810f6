import logging
import sqlite3
from contextlib import closing

import pytest
from argon2 import extract_parameters

from game.relay.online.accounts.membership import DAY
from game.relay.online.accounts.passwords import recovery_hash
from game.relay.online.league import REVIEW_SECONDS, OnlineLeague
from game.relay.online.store.threads import Busy, Store
from tests.support.online import (
    PASSWORD,
    Person,
    call,
    codes,
    files,
    league_relay,
    log_in,
    register,
    seated,
    win,
)
from tests.support.relay import RunningRelay


def stored(database, column):
    with closing(sqlite3.connect(database)) as db:
        return [value for (value,) in db.execute(f"SELECT {column} FROM accounts")]


def test_an_account_is_logged_into_in_any_case_or_unicode_form(relay):
    assert register(relay, " Zoë ", "pässword").data["name"] == "Zoë"
    again = log_in(relay, "ZOE\u0308 ", "pa\u0308ssword").data
    assert (again["name"], again["recovery_code"]) == ("Zoë", None)
    assert call(relay, "profile", token=again["token"]).data["name"] == "Zoë"


def test_no_secret_is_stored_or_logged_as_it_was_given(relay, database, caplog):
    caplog.set_level(logging.DEBUG)
    ada = Person(relay, "Ada")
    ada.queue()
    for secret in PASSWORD, ada.token, ada.recovery_code, ada.recovery_code.replace("-", ""):
        assert secret.encode() not in files(database)
        assert secret not in caplog.text
    assert stored(database, "password_hash")[0].startswith("$argon2id$")


def test_a_password_is_hashed_again_when_the_operator_raises_the_cost(database):
    with league_relay(database) as relay:
        ada = Person(relay, "Ada")
    with RunningRelay(extensions=[OnlineLeague(database, 16)]) as relay:
        assert [log_in(relay, "Ada").status for _ in range(2)] == [200, 200]
        assert call(relay, "recover", {"username": "Ada", "code": ada.recovery_code}).status == 200
    assert extract_parameters(*stored(database, "password_hash")).memory_cost == 16


def test_a_recovery_code_resets_the_password_once(relay):
    ada = Person(relay, "Ada")
    typed = {"username": "ada", "code": f" {ada.recovery_code.lower().replace('-', ' ')}"}
    assert call(relay, "recover", typed).status == 200
    assert call(relay, "reset", typed | {"password": "short"}).code == "refused"
    reset = call(relay, "reset", typed | {"password": "a new password"}).data
    assert reset["recovery_code"] not in (None, ada.recovery_code)
    assert ada.call("profile").code == "signed_in_elsewhere"
    assert call(relay, "reset", typed | {"password": "yet another"}).code == "wrong_code"
    assert log_in(relay, "Ada").code == "wrong_password"
    assert log_in(relay, "Ada", "a new password").status == 200
    assert call(relay, "recover", typed | {"code": reset["recovery_code"]}).status == 200


def test_a_session_lasts_while_it_is_used_and_then_expires(database):
    with league_relay(database, session_days=2) as relay:
        ada = Person(relay, "Ada")
        relay.clock.time += 1.5 * DAY
        assert ada.call("profile").status == 200
        relay.clock.time += 1.5 * DAY
        assert codes(ada.attend()) == ["admitted"]
        relay.clock.time += 1.5 * DAY
        watching = ada.watch()
        assert codes(watching.answer) == ["admitted"]
        relay.clock.time += 2 * DAY
        expired = ada.call("profile")
        assert (expired.status, expired.code) == (401, "session_expired")
        relay.advance(REVIEW_SECONDS)
        assert watching.receive()["code"] == "session_expired"
        assert log_in(relay, "Ada").status == 200


def test_a_second_sign_in_ends_the_first_at_once_and_forfeits_its_match(relay):
    ada, bob = seated(relay, "Ada", "Bob")
    other_tab = ada.watch()
    again = Person(relay, "Ada", log_in(relay, "Ada").data["token"])
    assert codes(ada.news()) == codes(other_tab.news()) == ["signed_in_elsewhere"]
    assert (bob.verdict()["ending"], bob.verdict()["outcome"]) == ("walkover", "won")
    assert ada.call("profile").code == "signed_in_elsewhere"
    assert codes(ada.attend()) == ["signed_in_elsewhere"]
    assert (again.standing["lost"], again.standing["rating"]) == (1, -16)


def test_a_failed_login_leaves_the_session_alone(relay):
    ada = Person(relay, "Ada")
    assert log_in(relay, "Ada", "not the password").status == 403
    assert ada.call("profile").status == 200


def test_signing_out_ends_the_session_and_forfeits_its_match(relay):
    ada, bob = seated(relay, "Ada", "Bob")
    assert ada.call("logout", {}).status == 200
    assert bob.verdict()["outcome"] == "won"
    assert ada.call("profile").code == "session_expired"


def test_a_replaced_session_cannot_sign_out_its_successor(relay):
    ada = Person(relay, "Ada")
    again = Person(relay, "Ada", log_in(relay, "Ada").data["token"])
    assert ada.call("logout", {}).status == 401
    assert again.call("profile").status == 200


def test_a_new_display_name_shows_everywhere_and_the_username_stays(relay):
    ada, bob = seated(relay, "Ada", "Bob")
    win(ada, bob)
    assert ada.call("rename", {"name": "BOB"}).code == "name_taken"
    assert ada.call("rename", {"name": "Countess"}).data == {"name": "Countess"}
    assert "Countess" in bob.call("history").body
    assert bob.get("leaderboards/rating")["placings"][0]["player"]["name"] == "Countess"
    assert register(relay, "ada").code == "name_taken"
    assert log_in(relay, "Ada").data["name"] == "Countess"


def test_a_deleted_account_is_gone_from_the_files_and_opponents_keep_their_history(relay, database):
    gone, bob = seated(relay, "Username-Q", "Bob")
    win(gone, bob)
    gone.call("rename", {"name": "Display-Q"})
    before = bob.get("history")["entries"][0]["record"]
    erased = [b"username-q", b"display-q", stored(database, "password_hash")[0].lower().encode()]
    erased.append(recovery_hash(gone.recovery_code).lower())
    assert all(value in files(database).lower() for value in erased)

    assert gone.call("delete", {}).status == 200
    assert not any(value in files(database).lower() for value in erased)
    assert codes(gone.news()) == [gone.call("profile").code] == ["session_expired"]
    assert log_in(relay, "Username-Q").code == "wrong_password"
    assert [p["player"]["name"] for p in bob.get("leaderboards/points")["placings"]] == ["Bob"]
    after = bob.get("history")["entries"][0]["record"]
    seat = gone.view["you"]
    assert after["result"]["seats"][seat]["player"]["name"] == "Deleted player"
    before["result"]["seats"][seat]["player"] = after["result"]["seats"][seat]["player"]
    assert after == before
    assert Person(relay, "Username-Q").get("history")["entries"] == []


def test_erasure_is_finished_once_another_reader_lets_go(relay, database):
    gone = Person(relay, "Username-Q")
    with closing(sqlite3.connect(database)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM accounts").fetchall()
        assert gone.call("delete", {}).status == 200
        assert b"Username-Q" in files(database)
    relay.advance(REVIEW_SECONDS)
    relay.until(lambda: b"Username-Q" not in files(database))


def test_deleting_in_mid_match_forfeits_and_takes_the_name_off_the_table(relay):
    ada, bob = seated(relay, "Ada", "Bob")
    ada.call("delete", {})
    assert bob.verdict()["award"]["rating_change"] == 16
    assert {seat["name"] for seat in bob.view["seats"]} == {"Bob", "Deleted player"}


@pytest.mark.parametrize("password", ["seven77", "x" * 201])
def test_a_password_of_the_wrong_length_is_refused_and_the_name_stays_free(relay, password):
    assert "8 to 200" in register(relay, "Ada", password).data["message"]
    assert register(relay, "Ada").status == 200


def test_a_deletion_is_not_called_a_failure_when_only_its_tidying_must_wait(relay, monkeypatch):
    async def locked(_):
        raise Busy

    ada = Person(relay, "Ada")
    monkeypatch.setattr(Store, "empty_log", locked)
    assert ada.call("delete", {}).status == 200
    assert log_in(relay, "Ada").code == "wrong_password"
