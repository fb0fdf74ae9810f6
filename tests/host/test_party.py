import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.host.party.messages import NextRound, PartyGuess, PartyNews, PartyRules, PartyView
from game.host.room.messages import (
    AddSimulated,
    Leave,
    Lock,
    Rematch,
    Remove,
    RoomRules,
    SetRules,
    SetWatching,
    Start,
)
from tests.host.evening import IDLE_SECONDS, Evening


class PartyEvening(Evening):
    def __init__(self, *names, **rules):
        super().__init__(*names, seats=2, party=PartyRules(**rules))
        self.say(names[0], Start())

    @property
    def code(self):
        return self.room.game.state.party.round.code

    def seen(self, name):
        view = None
        for message in self.inbox[name]:
            if isinstance(message, PartyView | PartyNews):
                view = message if isinstance(message, PartyView) else view.after(message)
        return view

    def guess(self, name, symbols):
        view = self.seen(name)
        return self.say(name, PartyGuess(view.party, view.round, len(view.own.scores), symbols))

    def miss(self, name, times=1):
        for _ in range(times):
            self.guess(name, ((self.code[0] + 1) % 6, *self.code[1:]))

    def crack(self, name, guesses=1):
        self.miss(name, guesses - 1)
        self.guess(name, self.code)

    def points(self, name):
        return {player.name: player.points for player in self.seen(name).players}


def test_points_come_from_guesses_left_and_being_first_and_equal_points_share_a_place():
    party = PartyEvening("Ada", "Bob", "Cyd", "Dee", rounds=1)
    party.crack("Ada", 4)
    party.crack("Bob", 2)
    party.crack("Cyd", 10)
    party.miss("Dee", 10)
    end = party.seen("Dee")
    assert (end.phase, party.points("Dee")) == ("over", {"Ada": 9, "Bob": 9, "Cyd": 1, "Dee": 0})
    assert [end.place(player) for player in end.players] == [1, 1, 3, 4]
    assert [member.wins for member in party.last("Dee").members] == [1, 1, 0, 0]


def test_the_podium_can_be_put_on_the_big_screen():
    party = PartyEvening("Ada", "Bob", rounds=1)
    party.wait(180)
    party.say("Ada", SetWatching(True))
    assert (party.seen("Ada").phase, party.seen("Ada").you) == ("over", None)


def test_a_party_needs_two_who_are_connected():
    party = PartyEvening("Ada")
    party.enter("TV", watching=True)
    assert party.say("Ada", Start()) == "not_ready"


def test_rounds_end_with_their_time_and_go_on_after_15_seconds_or_the_hosts_word():
    party = PartyEvening("Ada", "Bob", seconds=90)
    party.wait(90)
    view = party.seen("Bob")
    assert (view.phase, view.past[0].code) == ("standings", party.code)
    assert party.guess("Bob", party.code) == "round_over"
    party.wait(15 + 90)
    assert party.say("Bob", NextRound(view.party, 2)) == "not_host"
    party.say("Ada", NextRound(view.party, 1))
    assert party.seen("Bob").phase == "standings"
    party.say("Ada", NextRound(view.party, 2))
    assert (party.seen("Bob").round, party.seen("Bob").seconds_left) == (3, 90)
    party.wait(90)
    assert party.seen("Bob").phase == "over" and not party.last("Bob").member(0).wins


def test_a_latecomer_plays_the_time_that_is_left():
    party = PartyEvening("Ada", "Bob")
    party.wait(100)
    party.enter("Cyd")
    party.crack("Cyd")
    party.wait(0.3)
    assert party.seen("Cyd").seconds_left == 80 and party.points("Ada")["Cyd"] == 12


def test_a_guess_is_answered_at_once_and_counts_once_and_the_others_get_it_gathered():
    names = [f"Player {n}" for n in range(40)]
    party = PartyEvening(*names)
    party.inbox[names[0]] = [party.seen(names[0])]
    for name in names[1:]:
        party.miss(name)
        assert len(party.seen(name).own.guesses) == 1
    view = party.seen(names[1])
    assert party.say(names[1], PartyGuess(view.party, 1, 0, view.own.guesses[0])) is None
    assert party.say(names[1], PartyGuess(view.party, 1, 0, party.code)) == "wrong_row"
    assert party.guess(names[1], (9, 9, 9, 9)) == "bad_guess"
    party.wait(0.3)
    _, news = party.inbox[names[0]]
    assert [len(player.scores) for player in news.players] == [1] * 39


def test_a_round_waits_five_seconds_for_a_reload_and_stands_still_for_an_outage():
    party = PartyEvening("Ada", "Bob")
    party.drop("Ada")
    party.drop("Bob")
    party.wait(400)
    party.enter("Bob")
    party.enter("Ada")
    party.crack("Ada")
    party.drop("Bob")
    party.wait(4)
    assert (party.seen("Ada").phase, party.seen("Ada").seconds_left) == ("round", 180)
    party.wait(1)
    assert party.seen("Ada").phase == "standings"


@pytest.mark.parametrize(("seconds", "phase"), [(14, "round"), (15, "standings")])
def test_after_an_outage_a_player_who_has_finished_waits_for_the_others(seconds, phase):
    party = PartyEvening("Ada", "Bob")
    party.crack("Ada")
    party.drop("Ada")
    party.drop("Bob")
    party.wait(40)
    party.enter("Ada")
    party.wait(seconds)
    party.enter("Bob")
    assert party.seen("Bob").phase == phase


def test_coming_back_after_leaving_restores_board_and_points_even_through_a_lock():
    party = PartyEvening("Ada", "Bob")
    party.crack("Bob", 3)
    party.say("Bob", Leave())
    party.say("Ada", Lock(True))
    assert party.room.refusal("Eve").code == "room_locked"
    assert party.room.refusal("Bob") is None
    party.enter("Bob")
    own = party.seen("Bob").own
    assert (own.name, len(own.guesses), own.points) == ("Bob", 3, 10)


def test_a_removed_player_leaves_the_standings_and_passers_by_do_not_fill_them():
    party = PartyEvening("Ada", "Bob", "Eve")
    party.crack("Eve")
    party.say("Ada", Remove(2))
    party.wait(1)
    assert party.inbox["Eve"][-1].code == "removed" and "Eve" not in party.points("Bob")
    for n in range(60):
        party.enter(f"Guest {n}")
        party.miss(f"Guest {n}")
        party.say(f"Guest {n}", Leave())
    party.wait(1)
    assert len(party.points("Bob")) == 2 + 40


def test_the_bonus_of_a_player_who_is_removed_during_the_round_goes_to_the_next():
    party = PartyEvening("Ada", "Bob", "Cyd", "Dee")
    party.crack("Bob")
    party.crack("Cyd", 4)
    party.wait(1)
    party.say("Ada", Remove(party.seen("Bob").you))
    party.wait(1)
    assert party.points("Dee") == {"Ada": 0, "Cyd": 9, "Dee": 0}
    assert party.seen("Cyd").own.first


def test_a_start_that_crosses_the_partys_end_costs_nobody_the_podium_or_the_tally():
    party = PartyEvening("Ada", "Bob", rounds=1)
    party.crack("Bob")
    party.now += 180  # and the relay has not yet woken the room
    party.say("Ada", Start())
    assert party.seen("Bob").phase == "over"
    assert [member.wins for member in party.last("Bob").members] == [0, 1]


def test_a_host_on_the_big_screen_takes_no_seat_and_a_television_does_not_stay_host():
    party = PartyEvening("Ada", "Bob", "Cyd")
    party.say("Ada", SetWatching(True))
    assert party.seen("Ada").you is None and party.host("Bob") == "Ada"
    party.enter("TV", watching=True)
    for name in "Ada", "Bob", "Cyd":
        party.say(name, Leave())
    assert party.seen("TV").cut_short
    party.enter("Dee")
    assert party.host("Dee") == "Dee"


STEPS = [
    *(Start(), Start(), Rematch(), Leave(), Remove(1), AddSimulated(), Lock(True), Lock(False)),
    *(SetWatching(True), SetWatching(False), "drop", "crack"),
    *map(SetRules, (RoomRules(2), RoomRules(3), RoomRules(party=PartyRules(rounds=1)))),
]
SECONDS = st.sampled_from([0, 0, 0, 5, 31, 601])


@settings(max_examples=150)
@given(st.lists(st.tuples(st.sampled_from("AAABCD"), st.sampled_from(STEPS), SECONDS), min_size=15))
def test_whatever_the_members_do_each_gets_a_room_that_it_can_read(steps):
    party = PartyEvening("A", "B", rounds=1)
    room = party.room
    for name, step, seconds in steps:
        if room.closed:
            break
        if name not in party.connected:
            if not room.refusal(name):
                party.enter(name)
        elif step == "drop":
            party.drop(name)
        elif step != "crack":
            party.say(name, step)
        elif room.rules.party and room.playing and party.seen(name).own:
            party.crack(name)
        party.wait(seconds)
        for view in map(party.last, party.connected):
            assert not view.member(view.host).simulated
            assert view.free_seats >= 0 and view.playing == room.playing
    party.wait(IDLE_SECONDS)
    party.wait(IDLE_SECONDS)
    assert room.closed and not party.connected


@pytest.mark.parametrize("rules", [{"rounds": 2}, {"seconds": 60}])
def test_a_party_has_only_the_rules_on_offer(rules):
    with pytest.raises(ValueError, match=r"a (party|round)"):
        PartyRules(**rules)
