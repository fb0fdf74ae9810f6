import json

import aiohttp
import pytest
from argon2 import PasswordHasher
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.host.league.messages import PATH, SOCKET_PATH, Attend, JoinQueue
from game.host.match.messages import Guess, Resign
from game.relay.online.accounts.passwords import HASHES_AT_ONCE
from tests.support.online import (
    PASSWORD,
    RANKED,
    Person,
    call,
    codes,
    league_relay,
    log_in,
    register,
    seated,
    secret,
    win,
)

SITE = "https://game.example"
PROXIES = ["127.0.0.1"]
# Only ever written in a header, as a proxy would name its clients.
HERE, THERE = ({"X_Forwarded_For": f"192.0.2.{n}"} for n in (1, 2))


def recover(relay, name, path="recover", **headers):
    return call(relay, path, {"username": name, "code": "AAAAA", "password": "x" * 8}, **headers)


@pytest.mark.parametrize(
    ("limit", "seconds", "attempt"),
    [
        ("sign_ins_per_minute", 60, log_in),
        ("registrations_per_hour", 3600, register),
        ("recoveries_per_hour", 3600, recover),
        (
            "recoveries_per_hour",
            3600,
            lambda relay, name, **at: recover(relay, name, "reset", **at),
        ),
        ("league_requests_per_minute", 60, lambda relay, _, **at: call(relay, "profile", **at)),
    ],
)
def test_an_address_that_tries_too_often_waits(database, limit, seconds, attempt):
    with league_relay(database, proxies=PROXIES, **{limit: 2}) as relay:
        tries = [attempt(relay, name, **HERE) for name in ("Ada", "Bob", "Cyd")]
        assert [answer.status == 429 for answer in tries] == [False, False, True]
        assert tries[-1].headers["Retry-After"] == str(seconds // 2)
        assert f"Wait 30 {'seconds' if seconds == 60 else 'minutes'}" in tries[-1].data["message"]
        assert attempt(relay, "Dee", **THERE).status != 429
        relay.clock.time += seconds / 2 + 1
        assert attempt(relay, "Cyd", **HERE).status != 429


def test_a_class_behind_one_address_gets_in_and_guessing_stays_slow(relay):
    pupils = [f"Pupil {n}" for n in range(35)]
    for pupil in pupils:
        assert register(relay, pupil).status == 200
        assert register(relay, pupil.upper()).code == "name_taken"
        assert log_in(relay, pupil, "a slip").code == "wrong_password"
        assert log_in(relay, pupil).status == 200
    assert [log_in(relay, pupil, "a guess").status for pupil in pupils] == [403] * 5 + [429] * 30


def test_guesses_sent_all_at_once_are_no_faster(database):
    with league_relay(database, passwords_per_hour=3) as relay:
        url, guess = f"{relay.url}{PATH}login", {"username": "Ada", "password": "a guess"}

        async def status():
            async with relay.session.post(url, json=guess) as answer:
                return answer.status

        statuses = [wait() for wait in [relay.start(status()) for _ in range(20)]]
    assert 3 <= statuses.count(403) < 3 + HASHES_AT_ONCE


@pytest.mark.parametrize("path", ["password", "recovery-code"])
def test_a_session_is_no_quicker_way_to_guess_the_password(database, path):
    with league_relay(database, passwords_per_hour=2) as relay:
        ada, guess = Person(relay, "Ada"), {"password": "a guess", "new_password": "and another"}
        assert [ada.call(path, guess).status for _ in range(3)][::2] == [403, 429]


def test_one_username_takes_only_so_many_passwords_from_anywhere(database):
    with league_relay(database, proxies=PROXIES, passwords_per_hour=2) as relay:
        ada = Person(relay, "Ada")
        for name in "Ada", "Nobody":
            tries = (name, HERE), (name.upper(), THERE), (name.lower(), {})
            assert [log_in(relay, n, "a guess", **at).status for n, at in tries] == [403, 403, 429]
        assert ada.call("profile").status == 200
        reset = {"username": "Ada", "code": ada.recovery_code, "password": "a way back in"}
        assert call(relay, "reset", reset).status == 200


def test_a_failure_does_not_tell_whether_the_name_exists(relay, monkeypatch):
    register(relay, "Ada")
    checked, verify = [], PasswordHasher.verify

    def counting(hasher, hashed, password):
        checked.append(hashed.rsplit("$", 2)[0])
        return verify(hasher, hashed, password)

    monkeypatch.setattr(PasswordHasher, "verify", counting)
    for attempt in (lambda name: log_in(relay, name, "a guess")), lambda name: recover(relay, name):
        known, unknown = attempt("Ada"), attempt("Nobody")
        assert (known.status, known.body) == (unknown.status, unknown.body)
        assert known.status == 403
    assert len(checked) == 2 and checked[0] == checked[1]  # the same work, too


def test_a_name_that_is_taken_hidden_or_reserved_is_refused(relay):
    register(relay, "Zoë")
    bob = Person(relay, "Bob")
    taken = dict.fromkeys(
        ["ZOË", "Zoe\u0308", "Ｚｏë", "Zo\u200dë", "Z0ë", "\u200fZoë"], "name_taken"
    )
    unfit = ["You", "x" * 21, "A\nda", "A\0da", "\u202eAda", "Cipher", "cipher2", "Сipher"]
    unfit += ["Zoë\u2065", "Zоë", "Ada (simulated)", "Deleted player"]
    for name, code in (taken | dict.fromkeys(unfit, "refused")).items():
        assert register(relay, name).code == bob.call("rename", {"name": name}).code == code, name
    assert bob.call("rename", {"name": "BOB"}).status == 200


@pytest.mark.parametrize("token", [None, "guessed", "1"])
def test_nothing_of_an_account_is_reached_without_its_token(relay, token):
    ada = Person(relay, "Ada")
    reads = dict.fromkeys(["profile", "history", "matches/1"])
    for path, body in (reads | {"rename": {"name": "Eve"}, "delete": {}, "logout": {}}).items():
        assert call(relay, path, body, token).status == 401, path
    assert codes(relay.connect(SOCKET_PATH).ask(Attend(token or ""))) == ["session_expired"]
    assert codes(relay.connect(SOCKET_PATH).ask(JoinQueue(RANKED))) == ["unexpected"]
    assert ada.get("profile")["name"] == "Ada"


def test_a_player_reaches_only_their_own_data_and_their_own_seat(relay):
    ada, bob = seated(relay, "Ada", "Bob")
    eve, match = Person(relay, "Eve"), ada.view["match"]
    assert codes(eve.attend(match)) == ["admitted", "match_lost"]
    assert codes(eve.ask(Resign(match))) == ["match_over"]
    waiting = ada if ada.view["mover"] != ada.view["you"] else bob
    assert codes(waiting.guess(secret(relay))) == ["not_your_turn"]
    assert codes(ada.watch().ask(Resign(match))) == ["unexpected"]
    win(ada, bob)
    assert eve.call(f"matches/{match}").code == "no_such_match"
    eve.call("rename", {"name": "Mallory", "player": 1, "username": "Ada"})
    eve.call("delete", {"player": 1, "username": "Ada"})
    assert (ada.get("profile")["name"], ada.standing["won"]) == ("Ada", 1)


def test_nobody_can_report_a_result(relay):
    ada, _ = seated(relay, "Ada", "Bob")
    claim = ada.view | {"phase": "over", "verdict": {"ending": "decided", "outcome": "won"}}
    assert codes(ada.ask(claim)) == ["malformed"]
    assert codes(ada.ask({"type": "proceed", "match": claim["match"]})) == ["malformed"]
    assert codes(ada.ask(Guess("another", 0, (0, 1, 2, 3)))) == ["match_over"]
    for path in "profile", "history", f"matches/{claim['match']}", "leaderboards/rating", "result":
        assert ada.call(path, claim).code == "no_such_route"
    assert not any(ada.standing.values())


def test_a_site_on_another_origin_is_served_only_if_the_operator_allows_it(database):
    with league_relay(database, origins=[SITE]) as relay:
        preflight = relay.request("OPTIONS", f"{PATH}rename", headers={"Origin": SITE})
        assert "Authorization" in preflight.headers["Access-Control-Allow-Headers"]
        for answer in (
            preflight,
            register(relay, "Ada", Origin=SITE),
            log_in(relay, "", Origin=SITE),
        ):
            assert answer.headers["Access-Control-Allow-Origin"] == SITE
            assert "Set-Cookie" not in answer.headers
        assert not relay.connect(SOCKET_PATH, origin=SITE).socket.closed

        refused = register(relay, "Bob", Origin="https://other.example")
        assert (refused.status, refused.headers.get("Access-Control-Allow-Origin")) == (403, None)
        assert log_in(relay, "Bob").code == "wrong_password"
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            relay.connect(SOCKET_PATH, origin="https://other.example")


def test_a_request_that_cannot_be_read_is_told_why(relay):
    ada = Person(relay, "Ada")
    bodies = {
        "": "malformed",
        b"\xff\xfe": "malformed",
        '{"username": 1, "password": "x"}': "malformed",
        r'{"username": "\ud800", "password": "\ud800"}': "malformed",
        "[" * 100: "too_deep",
        " " * 5000: "too_large",
    }
    assert {body: call(relay, "login", body).code for body in bodies} == bodies
    for query in "history?filter=x", "history?before=-1", f"leaderboards/rating?offset={10**30}":
        assert ada.call(query).code == "malformed"
    assert ada.call("leaderboards/luck").code == "malformed"
    assert ada.call("matches/%ff%00").code == "no_such_match"


TEXT = st.text(st.characters(), max_size=24)


@settings(max_examples=80, suppress_health_check=list(HealthCheck))
@given(
    st.sampled_from(["register", "login", "recover", "reset", "rename"]),
    st.fixed_dictionaries(dict.fromkeys(["username", "password", "code", "name"], TEXT)),
)
def test_no_text_is_a_server_error(relay, path, body):
    relay.clock.time += 3600
    token = (register(relay, "Ada").data.get("token")) or log_in(relay, "Ada").data["token"]
    assert call(relay, path, json.dumps(body), token).status < 500


def test_guessing_keeps_out_neither_a_browser_that_has_signed_in_nor_its_session(database):
    def log_in_from(browser, password=PASSWORD, name="Ada"):
        return call(relay, "login", {"username": name, "password": password, "browser": browser})

    with league_relay(database, passwords_per_hour=3) as relay:
        call(relay, "register", {"username": "Ada", "password": PASSWORD, "browser": "hers"})
        call(relay, "register", {"username": "Eve", "password": PASSWORD, "browser": "eves"})
        assert [log_in_from(f"new {n}", "a guess").status for n in range(4)] == [403] * 3 + [429]
        assert log_in_from("eves").status == log_in(relay, "Ada").status == 429
        ada = Person(relay, "Ada", log_in_from("hers").data["token"])
        assert ada.call("recovery-code", {"password": PASSWORD}).status == 200
        assert [log_in_from("hers", "a guess").status for _ in range(4)] == [403] * 3 + [429]
