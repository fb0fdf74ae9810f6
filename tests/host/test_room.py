from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.host.match.messages import Guess, Resign, SeatView
from game.host.room.code import draw_code, is_code, read_code
from game.host.room.messages import (
    IDLE,
    LEFT,
    Leave,
    Rematch,
    Remove,
    Start,
)
from game.rules import Refused
from tests.host.evening import IDLE_SECONDS, Evening


def test_start_is_the_hosts_once_every_seat_is_filled_and_connected():
    evening = Evening("Ada", "Bob", seats=3)
    assert evening.say("Ada", Start()) == "not_ready"
    evening.enter("Cyd")
    evening.drop("Bob")
    assert evening.say("Ada", Start()) == "not_ready"
    evening.enter("Bob")
    assert evening.say("Bob", Start()) == "not_host"
    assert evening.say("Ada", Start()) is None
    assert evening.last("Ada", SeatView).your_turn


def test_a_second_tap_on_start_deals_no_second_match():
    evening = Evening("Ada", "Bob")
    evening.say("Ada", Start())
    table = evening.room.game.table
    assert evening.say("Ada", Start()) is None
    assert evening.room.game.table is table


def test_a_numbered_start_that_arrives_again_after_its_game_starts_no_other():
    evening = Evening("Ada", "Bob")
    evening.say("Ada", Start(1))
    evening.resign("Bob")
    evening.say("Ada", Start(1))
    assert (evening.last("Ada").games, evening.room.playing) == (1, False)
    evening.say("Ada", Start(2))
    assert evening.room.playing


@pytest.mark.parametrize(("seats", "digits", "seconds"), [(2, 4, 15), (3, 5, 30), (4, 6, 60)])
def test_the_match_follows_the_hosts_choices(seats, digits, seconds):
    evening = Evening(*["Ada", "Bob", "Cyd", "Dee"][:seats], level="counted", turn_seconds=seconds)
    evening.say("Ada", Start())
    seen = evening.last("Bob", SeatView)
    assert (seen.terms.digits, seen.terms.level, seen.seconds_left) == (digits, "counted", seconds)


def test_a_dropped_player_keeps_the_lobby_seat_for_ten_minutes():
    evening = Evening("Ada", "Bob")
    evening.drop("Bob")
    evening.wait(599)
    assert [member.away for member in evening.last("Ada").members] == [False, True]
    evening.wait(1)
    assert evening.names("Ada") == ["Ada"]


def test_leaving_frees_the_seat_at_once_and_the_last_to_leave_closes_the_room():
    evening = Evening("Ada", "Bob")
    evening.say("Bob", Leave())
    assert (evening.inbox["Bob"][-1], evening.names("Ada")) == (LEFT, ["Ada"])
    evening.say("Ada", Leave())
    assert evening.room.closed and evening.room.deadline is None


def test_only_the_host_removes_and_only_another_member():
    evening = Evening("Ada", "Bob", "Cyd")
    assert evening.say("Ada", Remove(0)) == evening.say("Ada", Remove(9)) == "not_away"
    assert evening.say("Bob", Remove(2)) == "not_host"
    evening.say("Ada", Remove(2))
    assert evening.names("Bob") == ["Ada", "Bob"]


def test_a_host_who_leaves_is_followed_by_the_next_connected_player():
    evening = Evening("Ada", "Bob", "Cyd")
    evening.drop("Bob")
    evening.say("Ada", Leave())
    assert evening.host("Cyd") == "Cyd"


def test_a_host_who_is_away_for_30_seconds_is_host_no_more():
    evening = Evening("Ada", "Bob", "Cyd")
    evening.drop("Ada")
    evening.wait(29)
    assert evening.host("Cyd") == "Ada"
    evening.wait(1)
    evening.enter("Ada")
    assert evening.host("Ada") == evening.host("Cyd") == "Bob"


def test_a_host_who_is_alone_stays_host_while_sending_the_code():
    evening = Evening("Ada", seats=2)
    evening.drop("Ada")
    evening.wait(300)
    evening.enter("Ada")
    evening.enter("Bob")
    assert evening.host("Bob") == "Ada"


def test_players_with_one_name_can_be_told_apart():
    evening = Evening(seats=4)
    for token, name in enumerate(["Ada", "ADA", "x" * 20, "x" * 20]):
        evening.enter(str(token), name)
    assert evening.names("0") == ["Ada", "ADA 2", "x" * 20, "x" * 18 + " 2"]


def test_each_rematch_moves_the_order_on_by_one():
    evening, orders = Evening("Ada", "Bob", "Cyd"), []
    for _ in range(4):
        evening.say("Ada", Start())
        orders.append("".join(seat.name[0] for seat in evening.last("Ada", SeatView).seats))
        evening.resign("Bob")
        evening.resign("Cyd")
        evening.say("Bob", Rematch())
        assert [member.at_table for member in evening.last("Ada").members] == [True, False, True]
    assert orders == ["ABC", "BCA", "CAB", "ABC"]


def test_leaving_a_match_forfeits_it_and_the_seat_can_be_filled_afterwards():
    evening = Evening("Ada", "Bob")
    evening.say("Ada", Start())
    evening.say("Ada", Leave())
    assert evening.last("Bob", SeatView).verdict.ending == "walkover"
    evening.enter("Cyd")
    assert not any(isinstance(message, SeatView) for message in evening.inbox["Cyd"])
    assert evening.say("Bob", Start()) is None


def test_a_player_who_missed_the_end_still_gets_the_results():
    evening = Evening("Ada", "Bob", turn_seconds=60)
    evening.say("Ada", Start())
    evening.drop("Bob")
    evening.wait(60)
    evening.enter("Bob")
    assert evening.last("Bob", SeatView).verdict.outcome == "lost"


def test_a_room_closes_when_idle_counted_from_its_last_match():
    evening = Evening("Ada", "Bob")
    evening.wait(IDLE_SECONDS - 1)
    evening.say("Ada", Start())
    evening.wait(60)
    assert evening.last("Ada", SeatView).verdict.ending == "cancelled"
    evening.wait(IDLE_SECONDS - 1)
    assert not evening.room.closed
    evening.wait(1)
    assert evening.room.closed and evening.inbox["Bob"][-1] == IDLE


STEPS = st.sampled_from([Start(), Start(), Rematch(), Leave(), Remove(1), "drop", "win", "resign"])


@settings(max_examples=150)
@given(st.lists(st.tuples(st.sampled_from("ABCD"), STEPS, st.sampled_from([0, 0, 5, 31, 601]))))
def test_whatever_happens_a_room_has_a_host_and_closes_in_the_end(steps):
    evening = Evening(*"ABC")
    room = evening.room
    for name, step, seconds in steps:
        if room.closed:
            break
        if name not in evening.connected:
            if not room.refusal(name):
                evening.enter(name)
        elif step == "drop":
            evening.drop(name)
        elif not isinstance(step, str):
            evening.say(name, step)
        elif table := room.thinker():
            match = table.state.match
            winning = Guess(table.id, match.turn, match.round.code)
            evening.say(name, winning if step == "win" else Resign(table.id))
        evening.wait(seconds)
        for view in map(evening.last, evening.connected):
            assert view.member(view.host) and not view.member(view.you).away
            assert view.free_seats >= 0 and view.playing == room.playing
    evening.wait(IDLE_SECONDS)
    evening.wait(IDLE_SECONDS)
    assert room.closed and not evening.connected


def test_a_drawn_code_has_no_character_that_is_easily_misread():
    codes = [draw_code(Random(seed)) for seed in range(200)]
    assert all(map(is_code, codes))
    assert len(used := set("".join(codes))) == 32 and used.isdisjoint("IO01")


@pytest.mark.parametrize(
    "typed",
    [
        "k7m2qx",
        "“K7M2QX”!",
        "(https://example.org/%23/room/k7m2qx?fbclid=x)!",
        "room K7M2QX. https://example.org/#/room/K7M2QX/watch See you!",
        " K7M 2QX\n",
        "k7m–2qx",
        "Ｋ７Ｍ２ＱＸ",
        "Join: https://example.org/#/room/K7M2QX",
    ],
)
def test_a_code_is_read_as_people_type_and_paste_it(typed):
    assert read_code(typed) == "K7M2QX"


@pytest.mark.parametrize(("typed", "why"), [("", "6"), ("K7M2QXX", "6"), ("K7M2Q0", "never")])
def test_what_is_no_code_is_refused_with_the_reason(typed, why):
    with pytest.raises(Refused, match=why):
        read_code(typed)
