import json
import socket
from contextlib import suppress
from itertools import product

import pytest

from game.host.party.messages import PartyGuess, PartyRules
from game.host.room.messages import Lock, Peek, RoomRules, Start
from game.host.wire import frame
from tests.support.relay import RunningRelay
from tests.support.rooms import CODE, enter, party, token


def started(relay, *names, **rules):
    host = enter(relay, names[0], rules=RoomRules(party=PartyRules(**rules)))
    clients = [host, *(enter(relay, name) for name in names[1:])]
    relay.party_id = host.ask(Start())[-1]["party"]
    return clients


def guess(relay, client, player, symbols):
    played = party(relay)
    row = len(played.round.board(player))
    return client.ask(PartyGuess(relay.party_id, len(played.rounds), row, symbols))


def lists_in(data):
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from lists_in(item)
    if isinstance(data, list) and all(type(item) is int for item in data):
        yield tuple(data)


@pytest.mark.parametrize(("difficulty", "shared_code"), [("expert", False), ("standard", True)])
def test_no_frame_holds_a_code_or_anothers_symbols_before_the_round_ends(difficulty, shared_code):
    with RunningRelay() as relay:
        rules = {"difficulty": difficulty, "shared_code": shared_code, "seconds": 90}
        clients = started(relay, "Ada", "Bob", "Cyd", **rules)
        players = dict(enumerate(clients))
        recorded = [*players.items(), (None, enter(relay, "TV", watching=True))]
        board = party(relay).difficulty
        misses = product(range(6), repeat=board.slots)
        for number in range(3):
            guess(relay, players[0], 0, next(misses))
            guess(relay, players[0], 0, party(relay).round.code(0))
            relay.advance(1)
            # A latecomer, a late watcher and a reload, all after the code has been cracked.
            late = enter(relay, f"Late {number}")
            players[late.answer[0]["you"]], players[1] = late, enter(relay, "Bob")
            watcher = enter(relay, f"Watcher {number}", watching=True)
            recorded += [(late.answer[0]["you"], late), (1, players[1]), (None, watcher)]
            for _ in range(2):
                for id in players.keys() - {0}:
                    guess(relay, players[id], id, next(misses))
                relay.advance(1)
            relay.advance(87 + 15)
        rounds = party(relay).rounds
        for id, client in recorded:
            client.news()
            ended = live = 0
            for text in client.frames:
                message = json.loads(text)
                if message["type"] == "party_view":
                    ended = message["round"] - (message["phase"] == "round")
                allowed = {code for round in rounds for code, _ in round.board(id)}
                for round in rounds[:ended]:
                    allowed |= {round.shared, *round.codes.values()}
                    allowed |= {code for board in round.boards.values() for code, _ in board}
                assert {c for c in lists_in(message) if len(c) == board.slots} <= allowed
                live += any(p["scores"] and not p["guesses"] for p in message.get("players", ()))
                assert token("Ada") not in text
            assert live


def test_forty_from_one_address_get_in_and_the_41st_and_the_11th_watcher_are_told_why():
    with RunningRelay() as relay:
        started(relay, *(f"Pupil {n}" for n in range(40)))
        for _ in range(35):  # more than may try a wrong code
            (told,) = enter(relay, "One more").answer
            assert told["message"] == "This room is full: it has 40 players."
        *seated, last = (enter(relay, f"Guest {n}", watching=True) for n in range(11))
        assert all(client.answer[-1]["type"] == "party_view" for client in seated)
        assert "it has 10 watchers" in last.answer[-1]["message"]


def test_a_player_who_floods_or_sends_rubbish_costs_the_others_no_frame():
    with RunningRelay(messages_per_second=30) as relay:
        ada, eve = started(relay, "Ada", "Eve")
        first = PartyGuess(relay.party_id, 1, 0, party(relay).round.code(1)[::-1])
        for rubbish in "{", b"\xff", Start(), Lock(True), PartyGuess("", -1, -1, (7,) * 99):
            assert eve.ask(rubbish)[-1]["type"] == "error"
        with suppress(ConnectionError):
            for _ in range(100):
                eve.send(first)
        assert eve.news()[-1]["code"] == "too_fast"
        relay.advance(0.3)
        assert [message["type"] for message in ada.news()] == ["room_view", "party_news"]
        assert guess(relay, ada, 0, party(relay).round.code(0))[0]["players"][0]["earned"] == 12


def test_a_player_who_stops_reading_is_dropped_and_the_party_goes_on():
    with RunningRelay(unread_bytes=1024) as relay:
        ada, eve = started(relay, "Ada", "Eve")
        eve.socket.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)

        async def change_the_room_until_eve_is_away():
            for _ in range(20_000):
                await ada.socket.send_str(frame(Lock(True)))
                if (await ada.socket.receive_json())["members"][1]["away"]:
                    return True
            return False

        assert relay.call(change_the_room_until_eve_is_away)
        relay.advance(30)
        assert guess(relay, ada, 0, party(relay).round.code(0))[-1]["phase"] == "standings"


def test_a_peek_says_what_the_room_is_doing_and_wrong_codes_are_still_limited():
    with RunningRelay(failed_joins_per_minute=1) as relay:
        started(relay, "Ada", "Bob")
        (seen,) = relay.connect(f"rooms/{CODE}").ask(Peek())
        assert (seen["host_name"], seen["players"], seen["playing"]) == ("Ada", 2, True)
        tries = [relay.connect("rooms/ZZZZZZ").ask(Peek())[0]["code"] for _ in range(2)]
        assert tries == ["room_not_found", "too_many_joins"]


def test_a_relay_that_stops_waits_for_a_party_and_then_shows_its_standings():
    with RunningRelay(drain_seconds=10) as relay:
        ada, _ = started(relay, "Ada", "Bob")
        guess(relay, ada, 0, party(relay).round.code(0))
        relay.drain()
        relay.stall(100)
        assert party(relay).round.over is False
        relay.stop()
        *_, view, goodbye = ada.news()
        assert view["cut_short"] and view["players"][0]["points"] == 12
        assert goodbye["code"] == "maintenance"
