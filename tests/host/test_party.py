from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.host.party.messages import (
    EndRound,
    HoldRound,
    NextRound,
    PartyGuess,
    PartyNews,
    PartyRules,
    PartyView,
)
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

    def code(self, name):
        return self.room.game.state.party.round.code(self.last(name).you)

    def order(self, name, kind):
        return self.say(name, kind(self.seen(name).party, self.seen(name).round))

    def seen(self, name):
        news = []
        for message in reversed(self.inbox[name]):
            if isinstance(message, PartyView):
                return reduce(PartyView.after, reversed(news), message)
            news += [message] * isinstance(message, PartyNews)
        return None

    def guess(self, name, symbols):
        view = self.seen(name)
        return self.say(name, PartyGuess(view.party, view.round, len(view.own.scores), symbols))

    def miss(self, name, times=1):
        for _ in range(times):
            self.guess(name, ((self.code(name)[0] + 1) % 6, *self.code(name)[1:]))

    def crack(self, name, guesses=1):
        self.miss(name, guesses - 1)
        self.guess(name, self.code(name))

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
    assert (view.phase, view.past[0].code) == ("standings", party.code("Bob"))
    assert party.guess("Bob", party.code("Bob")) == "round_over"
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
    assert party.say(names[1], PartyGuess(view.party, 1, 0, party.code(names[1]))) == "wrong_row"
    assert party.guess(names[1], (9, 9, 9, 9)) == "bad_guess"
    party.wait(0.3)
    _, news = party.inbox[names[0]]
    assert [len(player.scores) for player in news.players] == [1] * 39


def test_a_round_waits_30_seconds_for_a_dropped_player_and_says_for_whom():
    party = PartyEvening("Ada", "Bob", "Cyd")
    party.crack("Cyd")
    party.drop("Cyd")
    party.drop("Bob")
    party.wait(10)
    party.crack("Ada")
    assert (party.seen("Ada").waiting_for, party.seen("Ada").seconds_to_return) == ((1,), 20)
    party.wait(19)
    party.enter("Bob")
    assert (party.seen("Ada").phase, party.seen("Ada").waiting_for) == ("round", ())
    party.drop("Bob")
    party.wait(30)
    assert party.seen("Ada").phase == "standings"


def test_the_host_can_end_the_wait_but_not_a_round_that_someone_still_plays():
    party = PartyEvening("Ada", "Bob", "Cyd")
    party.crack("Ada")
    party.crack("Cyd")
    party.order("Ada", EndRound)
    party.drop("Bob")
    assert party.order("Cyd", EndRound) == "not_host" and party.seen("Ada").phase == "round"
    party.order("Ada", EndRound)
    assert party.seen("Cyd").phase == "standings"


def test_a_held_round_waits_for_the_host_until_the_room_is_idle():
    party = PartyEvening("Ada", "Bob", seconds=90)
    party.wait(100)
    party.order("Ada", HoldRound)
    party.wait(IDLE_SECONDS - 1)
    assert party.seen("Bob").held and party.seen("Bob").paused
    party.order("Ada", NextRound)
    assert (party.seen("Bob").round, party.seen("Bob").seconds_left) == (2, 90)
    party.wait(90)
    assert not party.seen("Bob").held
    party.order("Ada", HoldRound)
    party.wait(IDLE_SECONDS)
    assert party.room.closed


@pytest.mark.parametrize(("shared_code", "wins"), [(False, range(2, 16)), (True, [39 * 25])])
def test_a_copied_code_wins_by_chance_alone_unless_the_host_chose_one_for_all(shared_code, wins):
    """Of 975 copies on Easy's 120 codes, chance lets 8 win."""
    first, *others = names = [f"Player {n}" for n in range(40)]
    party = PartyEvening(*names, difficulty="easy", rounds=5, shared_code=shared_code)
    won = 0
    for _ in range(25):
        for name in others:
            party.guess(name, party.code(first))
            won += party.seen(name).own.cracked
        party.wait(180 + 15)
        party.say(first, Start())
    assert won in wins


def test_each_board_is_shown_with_its_code_once_the_round_is_over():
    party = PartyEvening("Ada", "Bob")
    party.enter("TV", watching=True)
    party.wait(180)
    party.enter("Cyd")
    codes = [party.code("Ada"), party.code("Bob"), ()]
    assert [player.code for player in party.seen("Cyd").players] == codes
    assert [party.seen(name).past[0].code for name in ("Ada", "Bob", "TV")] == codes


def test_a_finished_result_never_changes():
    party = PartyEvening("Ada", "Bob", "Cyd", "Dee", rounds=1)
    party.crack("Bob")
    party.crack("Ada", 3)
    party.wait(180)
    end = party.seen("Ada")
    party.drop("Bob")
    party.say("Ada", Remove(1))
    party.say("Cyd", Leave())
    party.say("Dee", SetWatching(True))
    party.enter("Eve")
    party.wait(1)
    party.enter("Ada")
    assert party.seen("Ada") == end


def test_a_devices_watching_window_never_gets_a_board():
    party = PartyEvening("Ada", "Bob")
    party.enter("Bob/watch", "Bob")
    assert party.say("Bob/watch", SetWatching(False)) == "only_watching"
    assert party.seen("Bob/watch").you is None and len(party.seen("Bob/watch").players) == 2


@pytest.mark.parametrize(("guesses", "points"), [(2, 0), (3, 8)])
def test_a_player_who_was_removed_comes_back_to_the_same_board(guesses, points):
    party = PartyEvening("Ada", "Bob")
    party.miss("Bob", 2)
    if points:
        party.crack("Bob")
    code = party.code("Bob")
    party.say("Ada", Remove(1))
    party.say("Ada", Lock(True))
    assert party.room.refusal("Bob").code == "room_locked"
    party.say("Ada", Lock(False))
    party.enter("Bob")
    own = party.seen("Bob").own
    assert (len(own.guesses), own.points, party.code("Bob")) == (guesses, points, code)


@pytest.mark.parametrize(("seconds", "phase"), [(29, "round"), (30, "standings")])
def test_after_an_outage_a_player_who_has_finished_waits_for_the_others(seconds, phase):
    party = PartyEvening("Ada", "Bob")
    party.crack("Ada")
    party.drop("Ada")
    party.drop("Bob")
    party.wait(400)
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
