from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.host.messages import Error, Guess, Resign, SeatView
from game.host.room import Room
from game.host.room_code import draw_code, is_code, read_code
from game.host.room_messages import (
    FULL,
    IDLE,
    LEFT,
    STARTED,
    Leave,
    Rematch,
    Remove,
    RoomRules,
    RoomView,
    Start,
)
from game.host.wire import Goodbye
from game.rules import Refused

IDLE_SECONDS = 3600


class Party:
    """A room whose players' tokens are their names."""

    def __init__(self, *names, seats=None, **rules):
        self.now, self.inbox, self.connected = 0, {}, set()
        self.room = Room(RoomRules(seats or len(names), **rules), Random(1), 0, IDLE_SECONDS)
        for name in names:
            self.enter(name)

    def deliver(self, post):
        for token, message in post:
            assert token in self.connected
            self.inbox.setdefault(token, []).append(message)
            if isinstance(message, Goodbye):
                self.connected.remove(token)

    def enter(self, token, name=None):
        self.connected.add(token)
        self.deliver(self.room.enter(token, name or token, self.now))

    def drop(self, name):
        self.connected.remove(name)
        self.deliver(self.room.drop(name, self.now))

    def say(self, name, message):
        """The code of the error that this earned, if any."""
        post = self.room.receive(name, message, self.now)
        self.deliver(post)
        return next((answer.code for _, answer in post if isinstance(answer, Error)), None)

    def wait(self, seconds):
        self.now += seconds
        self.deliver(self.room.advance(self.now))

    def last(self, name, kind=RoomView):
        return [message for message in self.inbox[name] if isinstance(message, kind)][-1]

    def names(self, name):
        return [member.name for member in self.last(name).members]

    def host(self, name):
        view = self.last(name)
        return view.member(view.host).name

    def resign(self, name):
        self.say(name, Resign(self.last(name, SeatView).match))


def test_start_is_the_hosts_once_every_seat_is_filled_and_connected():
    party = Party("Ada", "Bob", seats=3)
    assert party.say("Ada", Start()) == "not_ready"
    party.enter("Cyd")
    party.drop("Bob")
    assert party.say("Ada", Start()) == "not_ready"
    party.enter("Bob")
    assert party.say("Bob", Start()) == "not_host"
    assert party.say("Ada", Start()) is None
    assert party.last("Ada", SeatView).your_turn


def test_a_second_tap_on_start_deals_no_second_match():
    party = Party("Ada", "Bob")
    party.say("Ada", Start())
    table = party.room.table
    assert party.say("Ada", Start()) is None
    assert party.room.table is table


@pytest.mark.parametrize(("seats", "digits", "seconds"), [(2, 4, 15), (3, 5, 30), (4, 6, 60)])
def test_the_match_follows_the_hosts_choices(seats, digits, seconds):
    party = Party(*["Ada", "Bob", "Cyd", "Dee"][:seats], level="counted", turn_seconds=seconds)
    party.say("Ada", Start())
    seen = party.last("Bob", SeatView)
    assert (seen.terms.digits, seen.terms.level, seen.seconds_left) == (digits, "counted", seconds)


def test_a_newcomer_is_told_whether_the_room_is_full_or_has_started():
    party = Party("Ada", seats=2)
    assert party.room.refusal() is None
    party.enter("Bob")
    assert party.room.refusal() == FULL
    party.say("Ada", Start())
    assert party.room.refusal() == STARTED


def test_a_dropped_player_keeps_the_lobby_seat_for_ten_minutes():
    party = Party("Ada", "Bob")
    party.drop("Bob")
    party.wait(599)
    assert [member.away for member in party.last("Ada").members] == [False, True]
    party.wait(1)
    assert party.names("Ada") == ["Ada"]


def test_leaving_frees_the_seat_at_once_and_the_last_to_leave_closes_the_room():
    party = Party("Ada", "Bob")
    party.say("Bob", Leave())
    assert (party.inbox["Bob"][-1], party.names("Ada")) == (LEFT, ["Ada"])
    party.say("Ada", Leave())
    assert party.room.closed and party.room.deadline is None


def test_only_the_host_removes_and_only_a_seat_that_is_away():
    party = Party("Ada", "Bob", "Cyd")
    assert party.say("Ada", Remove(2)) == party.say("Ada", Remove(9)) == "not_away"
    party.drop("Cyd")
    assert party.say("Bob", Remove(2)) == "not_host"
    party.say("Ada", Remove(2))
    assert party.names("Bob") == ["Ada", "Bob"]


def test_nobody_is_removed_from_a_match():
    party = Party("Ada", "Bob")
    party.say("Ada", Start())
    party.drop("Bob")
    assert party.say("Ada", Remove(1)) == "not_away"


def test_a_host_who_leaves_is_followed_by_the_next_connected_player():
    party = Party("Ada", "Bob", "Cyd")
    party.drop("Bob")
    party.say("Ada", Leave())
    assert party.host("Cyd") == "Cyd"


def test_a_host_who_is_away_for_30_seconds_is_host_no_more():
    party = Party("Ada", "Bob", "Cyd")
    party.drop("Ada")
    party.wait(29)
    assert party.host("Cyd") == "Ada"
    party.wait(1)
    party.enter("Ada")
    assert party.host("Ada") == party.host("Cyd") == "Bob"


def test_a_host_who_is_alone_stays_host_while_sending_the_code():
    party = Party("Ada", seats=2)
    party.drop("Ada")
    party.wait(300)
    party.enter("Ada")
    party.enter("Bob")
    assert party.host("Bob") == "Ada"


def test_players_with_one_name_can_be_told_apart():
    party = Party(seats=4)
    for token, name in enumerate(["Ada", "ADA", "x" * 20, "x" * 20]):
        party.enter(token, name)
    assert party.names(0) == ["Ada", "ADA 2", "x" * 20, "x" * 18 + " 2"]


def test_each_rematch_moves_the_order_on_by_one():
    party, orders = Party("Ada", "Bob", "Cyd"), []
    for _ in range(4):
        party.say("Ada", Start())
        orders.append("".join(seat.name[0] for seat in party.last("Ada", SeatView).seats))
        party.resign("Bob")
        party.resign("Cyd")
        party.say("Bob", Rematch())
        assert [member.at_table for member in party.last("Ada").members] == [True, False, True]
    assert orders == ["ABC", "BCA", "CAB", "ABC"]


def test_leaving_a_match_forfeits_it_and_the_seat_can_be_filled_afterwards():
    party = Party("Ada", "Bob")
    party.say("Ada", Start())
    party.say("Ada", Leave())
    assert party.last("Bob", SeatView).verdict.ending == "walkover"
    party.enter("Cyd")
    assert not any(isinstance(message, SeatView) for message in party.inbox["Cyd"])
    assert party.say("Bob", Start()) is None


def test_a_player_who_missed_the_end_still_gets_the_results():
    party = Party("Ada", "Bob", turn_seconds=60)
    party.say("Ada", Start())
    party.drop("Bob")
    party.wait(60)
    party.enter("Bob")
    assert party.last("Bob", SeatView).verdict.outcome == "lost"


def test_a_room_closes_when_idle_counted_from_its_last_match():
    party = Party("Ada", "Bob")
    party.wait(IDLE_SECONDS - 1)
    party.say("Ada", Start())
    party.wait(60)
    assert party.last("Ada", SeatView).verdict.ending == "cancelled"
    party.wait(IDLE_SECONDS - 1)
    assert not party.room.closed
    party.wait(1)
    assert party.room.closed and party.inbox["Bob"][-1] == IDLE


STEPS = st.sampled_from([Start(), Start(), Rematch(), Leave(), Remove(1), "drop", "win", "resign"])


@settings(max_examples=150)
@given(st.lists(st.tuples(st.sampled_from("ABCD"), STEPS, st.sampled_from([0, 0, 5, 31, 601]))))
def test_whatever_happens_a_room_has_a_host_and_closes_in_the_end(steps):
    party = Party(*"ABC")
    room = party.room
    for name, step, seconds in steps:
        if room.closed:
            break
        if name not in party.connected:
            if name in room or not room.refusal():
                party.enter(name)
        elif step == "drop":
            party.drop(name)
        elif not isinstance(step, str):
            party.say(name, step)
        elif table := room.table:
            match = table.state.match
            winning = Guess(table.id, match.turn, match.round.code)
            party.say(name, winning if step == "win" else Resign(table.id))
        party.wait(seconds)
        for view in map(party.last, party.connected):
            assert view.member(view.host) and not view.member(view.you).away
            assert view.free_seats >= 0 and view.playing == room.playing
    party.wait(IDLE_SECONDS)
    party.wait(IDLE_SECONDS)
    assert room.closed and not party.connected


def test_a_drawn_code_has_no_character_that_is_easily_misread():
    codes = [draw_code(Random(seed)) for seed in range(200)]
    assert all(map(is_code, codes))
    assert len(used := set("".join(codes))) == 32 and used.isdisjoint("IO01")


@pytest.mark.parametrize(
    "typed",
    ["k7m2qx", " K7M 2QX\n", "k7m–2qx", "Ｋ７Ｍ２ＱＸ", "Join: https://example.org/#/room/K7M2QX"],
)
def test_a_code_is_read_as_people_type_and_paste_it(typed):
    assert read_code(typed) == "K7M2QX"


@pytest.mark.parametrize(("typed", "why"), [("", "6"), ("K7M2QXX", "6"), ("K7M2Q0", "never")])
def test_what_is_no_code_is_refused_with_the_reason(typed, why):
    with pytest.raises(Refused, match=why):
        read_code(typed)
