"""Time in which the relay stands still is charged to nobody."""

from game.host.room.messages import RoomRules
from game.relay.clocks.play_clock import PlayClock
from tests.support.online import Person, league_relay, seated, win
from tests.support.relay import ManualClock, RunningRelay
from tests.support.rooms import CODE, enter, started


def test_every_deadline_moves_by_a_stall_and_an_unused_clock_sleeps():
    source, rung = ManualClock(100), []
    clock = PlayClock(source)
    source.advance(50)
    for moment in 151, 160.1:
        clock.call_at(moment, lambda: rung.append((clock.now(), source.now())))
    clock.call_at(155, lambda: rung.append("cancelled"))()
    source.stall(64)
    source.advance(60)
    assert rung == [(151, 215), (160.1, 224.1)] and not source.timers


def test_a_message_that_is_read_before_the_late_timers_is_on_time():
    source = ManualClock(100)
    clock = PlayClock(source)
    clock.call_at(115, lambda: None)
    source.time += 61
    assert clock.now() == 100


def test_a_ranked_match_goes_on_after_a_stall_and_is_stored_with_the_true_date(tmp_path, caplog):
    with league_relay(tmp_path / "league.db") as relay:
        ada, bob = seated(relay, "Ada", "Bob")
        relay.advance(3)
        relay.stall(61)
        view = ada.attend(ada.view["match"])[-1]
        assert (view["turn"], view["seconds_left"]) == (0, 12)
        assert [verdict["outcome"] for verdict in win(ada, bob)] == ["won", "lost"]
        record = ada.get("history")["entries"][0]["record"]
        assert (record["result"]["seconds"], record["ended_at"]) == (8, relay.clock.now())
    assert "stood still for 61.0 s" in caplog.text


def test_a_stall_fills_no_queue_with_simulated_players(tmp_path):
    with league_relay(tmp_path / "league.db") as relay:
        ada = Person(relay, "Ada")
        ada.queue()
        relay.stall(61)
        assert ada.news() == []


def test_a_stall_costs_no_seat_in_a_match_or_a_lobby_and_no_socket():
    with RunningRelay() as relay:
        ada, bob = started(relay)
        host = enter(relay, "Cyd", "DEF567", RoomRules())
        guest = enter(relay, "Dee", "DEF567")
        newcomer = relay.connect(f"rooms/{CODE}")
        bob.close()
        host.close()
        for client in ada, guest, newcomer:
            client.news()
        relay.stall(4000)
        assert ada.news() == guest.news() == newcomer.news() == []
        assert enter(relay, "Bob").answer[-1]["seconds_left"] == 15
        room = enter(relay, "Cyd", "DEF567").answer[0]
        assert room["you"] == room["host"]
