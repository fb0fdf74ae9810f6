import gc
import json
import logging
import weakref
from itertools import permutations

import pytest

from game.host.match.messages import Guess
from game.host.room.messages import Create, Join, Leave, RoomRules, Start
from game.host.wire import frame
from game.rules.feedback import feedback
from tests.support.relay import RunningRelay
from tests.support.rooms import CODE, NAMES, catch_up, enter, filled, play, started, table, token

ELSEWHERE = {"headers": {"X-Forwarded-For": "203.0.113.9"}}


@pytest.fixture
def relay():
    with RunningRelay() as relay:
        yield relay


def reply(client):
    """The code of the goodbye that a greeting got, or else the type of the answer."""
    return client.answer[-1].get("code", client.answer[-1]["type"])


def create(relay, code, name="Ada", **options):
    return enter(relay, name, code, RoomRules(), **options)


def code_in_play(relay):
    return table(relay, CODE).state.match.round.code


def values_in(data):
    yield data
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from values_in(item)


@pytest.mark.parametrize(("seats", "level"), [(2, "standard"), (3, "counted"), (4, "hardcore")])
def test_no_frame_of_a_whole_match_holds_a_secret(relay, seats, level):
    clients = started(relay, seats, level=level)
    codes = table(relay).state.match.codes
    # Two rounds go uncracked, with a skipped turn and a reconnection. The third is won.
    misses = (guess for guess in permutations(codes[0]) if guess not in codes)
    relay.advance(15)
    earlier, clients[1] = clients[1], enter(relay, "Bob")
    clients[1].frames[:0], clients[1].view = earlier.frames, clients[1].answer[-1]
    catch_up(clients)
    for _ in range(2):
        while clients[0].view["phase"] == "turn":
            play(clients, next(misses))
        relay.advance(5)
        catch_up(clients)
    play(clients, next(misses))
    play(clients, codes[2])

    for client in clients:
        *before, end = (json.loads(text) for text in client.frames)
        assert [tuple(round["code"]) for round in end["rounds"]] == list(codes)
        own_rows = 0
        for message in before:
            for row in message.get("rows", ()):
                if row["seat"] == message["you"]:
                    due = feedback(level, codes[len(message["rounds"]) - 1], tuple(row["digits"]))
                    assert row["feedback"] == {"tiles": list(due.tiles), "exact": due.exact}
                    own_rows += 1
                else:
                    assert row == {"seat": row["seat"], "digits": row["digits"], "feedback": None}
            for code in codes:
                assert list(code) not in values_in(message)
                assert "".join(map(str, code)) not in values_in(message)
        assert own_rows
        assert all(row["seat"] == end["you"] for row in end["rows"] if row["feedback"])
        assert not any(token(name) in text for name in NAMES for text in client.frames)
        assert level == "standard" or not any("correct" in text for text in client.frames)


def test_a_guess_sent_twice_counts_once_even_over_a_new_socket(relay):
    ada, bob = started(relay)
    guess = Guess(ada.view["match"], 0, code_in_play(relay)[::-1])
    answers = [ada.ask(guess), ada.ask(guess), enter(relay, "Ada").ask(guess)]
    assert [[len(view["rows"]) for view in answer] for answer in answers] == [[1]] * 3
    assert [view["guesses_left"] for view in bob.news() if view["type"] == "seat_view"] == [9]


def test_a_token_returns_to_its_seat_and_the_older_socket_is_told(relay):
    ada, bob = started(relay)
    again = relay.connect(f"rooms/{CODE}")
    room, view = again.ask(Join("Another name", token("Ada")))
    assert [member["name"] for member in room["members"]] == ["Ada", "Bob"]
    assert view["you"] == 0 and ada.news()[-1]["code"] == "elsewhere"
    relay.advance(10)
    catch_up([bob])
    assert bob.view["seats"][0]["seconds_to_return"] is None


def test_a_name_is_no_key_to_a_seat(relay):
    started(relay)
    stranger = relay.connect(f"rooms/{CODE}")
    assert [m["type"] for m in stranger.ask(Join("Ada", token("Eve")))] == [
        "room_view",
        "watch_view",
    ]


def test_a_greeting_sent_again_makes_no_second_player(relay):
    create(relay, CODE)
    assert len(create(relay, CODE).answer[-1]["members"]) == 1


def test_whoever_cannot_enter_is_told_why(relay):
    filled(relay)
    assert reply(enter(relay, "Cyd", "ZZZZZZ")) == "room_not_found"
    assert reply(create(relay, CODE, "Cyd")) == "code_taken"
    assert reply(create(relay, "abc")) == "bad_code"
    assert reply(enter(relay, "C\x00d")) == "bad_name"
    assert relay.connect(f"rooms/{CODE}").ask(Start())[0]["code"] == "no_greeting"
    (short,) = relay.connect(f"rooms/{CODE}").ask({"type": "join", "name": "Cyd", "token": "1"})
    assert "32 to 128" in short["message"]


def test_a_bad_message_earns_an_error_and_harms_no_other_seat_or_room(relay):
    ada, bob = started(relay)
    others = started(relay, code="ZZZZZZ")
    match = ada.view["match"]
    for client, message, code in [
        (bob, Guess(match, 0, (0, 1, 2, 3)), "not_your_turn"),
        (ada, Guess(match, 7, (0, 1, 2, 3)), "not_your_turn"),
        (ada, Guess(others[0].view["match"], 0, (0, 1, 2, 3)), "match_over"),
        (ada, Guess(match, 0, (0, 0, 2, 3)), "bad_guess"),
        (ada, Guess(match, 0, (0, 1, 2, 10)), "bad_guess"),
        (ada, Guess(match, 0, ()), "bad_guess"),
        (ada, Guess(match, 0, (1,) * 3000), "too_large"),
        (ada, {"type": "guess", "match": match, "turn": 0, "digits": "0123"}, "malformed"),
        (ada, {"type": "proceed", "match": match}, "malformed"),
        (ada, Create("Ada", token("Eve")), "already_seated"),
        (bob, Start(), "not_host"),
    ]:
        assert [(m["type"], m["code"]) for m in client.ask(message)] == [("error", code)]
    assert not any(client.news() for client in (ada, bob, *others))
    play([ada, bob], code_in_play(relay)[::-1])
    assert bob.view["guesses_left"] == 9


def test_a_fault_in_one_room_closes_that_room_alone(relay, monkeypatch):
    ada, bob = started(relay)
    others = started(relay, code="ZZZZZZ")
    monkeypatch.setattr(table(relay, CODE).state, "presence", None)
    assert ada.ask(Leave())[-1]["code"] == bob.news()[-1]["code"] == "server_error"
    play(others, (0, 1, 2, 3))
    assert len(others[1].view["rows"]) == relay.health()["rooms"] == 1


def test_trying_codes_is_limited_but_never_locks_a_player_out_of_their_seat():
    with RunningRelay(failed_joins_per_minute=2, proxies=["127.0.0.1"]) as relay:
        enter(relay, "Ada", rules=RoomRules(4))
        assert reply(enter(relay, "Eve", "ZZZZZZ")) == "room_not_found"
        assert reply(create(relay, CODE, "Eve")) == "code_taken"
        assert reply(enter(relay, "Eve")) == "too_many_joins"
        assert reply(enter(relay, "Ada")) == reply(enter(relay, "Bob", **ELSEWHERE)) == "room_view"
        relay.advance(30)
        assert reply(enter(relay, "Eve")) == "room_view"


def test_rooms_are_limited_by_address_and_in_all_and_given_back():
    with RunningRelay(rooms_per_address=1, rooms=2, proxies=["127.0.0.1"]) as relay:
        first = create(relay, "AAAAAA")
        assert reply(create(relay, "BBBBBB")) == "too_many_rooms"
        assert reply(create(relay, "BBBBBB", **ELSEWHERE)) == "room_view"
        third = {"X-Forwarded-For": "203.0.113.10"}
        assert reply(create(relay, "CCCCCC", headers=third)) == "relay_full"
        first.ask(Leave())
        assert reply(create(relay, "CCCCCC")) == "room_view"


def test_making_and_closing_rooms_is_limited_too():
    with RunningRelay(new_rooms_per_minute=1) as relay:
        create(relay, CODE).ask(Leave())
        assert reply(create(relay, CODE)) == "too_many_rooms"
        relay.advance(60)
        assert reply(create(relay, CODE)) == "room_view"


def test_idle_and_deserted_rooms_leave_nothing_behind():
    with RunningRelay(idle_room_seconds=900) as relay:
        waiting = create(relay, "AAAAAA")
        for client in started(relay):
            client.close()
        relay.advance(600)
        assert relay.health()["rooms"] == 1
        relay.advance(300)
        assert waiting.news()[-1]["code"] == "room_idle"
        relay.until(lambda: not relay.core.connections)
        assert (relay.health()["rooms"], relay.clock.timers) == (0, {})


def test_a_closed_room_is_freed_without_the_garbage_collector(relay):
    clients = started(relay)
    room = weakref.ref(relay.core.services[0].open[CODE].room)
    gc.disable()
    try:
        for client in clients:
            client.ask(Leave())
        relay.until(lambda: not relay.core.connections)
        assert room() is None
    finally:
        gc.enable()


def test_draining_warns_everyone_starts_nothing_and_lets_a_match_finish(relay):
    clients = started(relay)
    lobby = filled(relay, code="ZZZZZZ")
    relay.drain()
    for client in (*clients, *lobby):
        assert client.news()[-1] == {"type": "maintenance", "seconds_left": 600}
    assert relay.request("GET", "health").status == 503
    assert lobby[0].ask(Start())[0]["code"] == reply(create(relay, "AAAAAA")) == "maintenance"

    play(clients, code_in_play(relay))
    relay.advance(5)
    clients[0] = back = enter(relay, "Ada")
    assert back.answer[0] == {"type": "maintenance", "seconds_left": 595}
    assert not relay.core.drained.is_set()
    back.view = back.answer[-1]
    for _ in range(2):
        play(clients, code_in_play(relay))
        relay.advance(5)
        catch_up(clients)
    assert back.view["verdict"]["ending"] == "decided" and relay.core.drained.is_set()


def test_a_match_that_outlasts_the_drain_is_void():
    with RunningRelay(drain_seconds=10) as relay:
        ada, _ = started(relay)
        relay.drain()
        relay.advance(9)
        assert not relay.core.drained.is_set()
        relay.advance(1)
        assert relay.core.drained.is_set()
        relay.stop()
        *_, view, goodbye = ada.news()
        assert (view["verdict"]["ending"], goodbye["code"]) == ("void", "maintenance")


def test_health_counts_what_is_open(relay):
    started(relay)
    create(relay, "AAAAAA")
    counts = {"connections": 3, "matches": 1, "rooms": 2}
    assert relay.health() == {"status": "ok", "versions": [1], **counts}


def test_the_log_tells_a_rooms_life_without_its_secrets(caplog):
    caplog.set_level(logging.INFO)
    with RunningRelay() as relay:
        ada, bob = started(relay)
        digits = code_in_play(relay)
        enter(relay, "Eve", "ZZZZZZ")
        ada.ask(frame(Join("Ada", token("Ada")))[:-1])
        relay.request("GET", f"rooms/{CODE}")
        relay.request("GET", f"rooms/{CODE}" + "x" * 9000)
        ada.ask(Leave())
        bob.ask(Leave())
    for event in ("opened by 127.0.0.1", "match began", "room_not_found", "match ended", "closed"):
        assert event in caplog.text
    for secret in (CODE, "ZZZZZZ", token("Ada"), "Bob", str(digits)):
        assert secret not in caplog.text
