"""A request whose reply was lost is sent again, and the player ends where they would have."""

import json
import socket
import sqlite3
from contextlib import closing

from tests.support.online import PASSWORD, Person, call, league_relay, log_in, register

NEW = "a new password"


def works(relay, code):
    return call(relay, "recover", {"username": "Ada", "code": code}).status == 200


def test_registering_again_signs_in_with_a_code_even_after_a_restart(database):
    with league_relay(database) as relay:
        lost = register(relay, "Ada").data
    with league_relay(database) as relay:
        assert register(relay, "Ada", "another's password").code == "name_taken"
        again = register(relay, "Ada").data
        assert works(relay, again["recovery_code"]) and not works(relay, lost["recovery_code"])
        assert call(relay, "profile", token=again["token"]).data["username"] == "Ada"
        assert register(relay, "Ada").code == "name_taken"  # that reply did arrive
        assert works(relay, again["recovery_code"])


def test_resetting_again_signs_in_with_a_code_until_a_reply_arrives(relay):
    reset = {"username": "Ada", "code": Person(relay, "Ada").recovery_code, "password": NEW}
    *_, last = (call(relay, "reset", reset).data for _ in range(3))
    assert call(relay, "reset", reset | {"code": "AAAAA"}).code == "wrong_code"
    assert call(relay, "reset", reset | {"password": "a thief's own"}).code == "wrong_code"
    assert call(relay, "profile", token=last["token"]).status == 200
    assert call(relay, "reset", reset).code == "wrong_code"
    assert works(relay, last["recovery_code"])


def test_a_new_password_needs_the_old_and_brings_a_new_code(relay):
    ada = Person(relay, "Ada")
    change = {"password": PASSWORD, "new_password": NEW}
    assert call(relay, "password", change).status == 401
    assert ada.call("password", change | {"password": "a guess"}).code == "wrong_password"
    assert ada.call("password", change | {"new_password": "short"}).code == "refused"
    new = [ada.call("password", change).data["recovery_code"] for _ in range(2)]
    assert [works(relay, code) for code in (ada.recovery_code, *new)] == [False, False, True]
    assert ada.call("profile").status == 200
    assert [log_in(relay, "Ada", tried).status for tried in (PASSWORD, NEW)] == [403, 200]


def test_a_new_recovery_code_needs_the_password_and_only_the_last_works(relay):
    ada = Person(relay, "Ada")
    assert call(relay, "recovery-code", {"password": PASSWORD}).status == 401
    assert ada.call("recovery-code", {"password": "a guess"}).code == "wrong_password"
    assert works(relay, ada.recovery_code)
    new = [ada.call("recovery-code", {"password": PASSWORD}).data["recovery_code"] for _ in "ab"]
    assert [works(relay, code) for code in (ada.recovery_code, *new)] == [False, False, True]


def test_a_registration_that_fails_at_its_session_leaves_no_account(relay, database):
    with closing(sqlite3.connect(database)) as db:
        db.execute("""CREATE TRIGGER cut BEFORE INSERT ON sessions
            BEGIN SELECT RAISE(FAIL, 'cut short'); END""")
        assert register(relay, "Ada").status == 500
        db.execute("DROP TRIGGER cut")
    assert register(relay, "Ada", "someone else's").status == 200


def test_a_login_that_was_given_up_in_a_stall_does_not_replace_the_session(relay):
    ada, body = Person(relay, "Ada"), json.dumps({"username": "Ada", "password": PASSWORD})

    def ask_and_go():
        with socket.create_connection(("127.0.0.1", relay.port)) as client:
            head = f"POST /league/v1/login HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}"
            client.sendall(f"{head}\r\n\r\n{body}".encode())

    relay.call(ask_and_go)  # in the relay's own thread, which stands still meanwhile
    for name in "Bob", "Cyd":  # each waits its turn behind that login
        Person(relay, name)
    assert ada.call("profile").status == 200
