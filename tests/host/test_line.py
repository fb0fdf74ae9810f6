"""A room of matches that turns nobody away."""

from game.host.match.messages import Guess, SeatView
from game.host.party.messages import PartyRules
from game.host.room.messages import (
    AddSimulated,
    Leave,
    Remove,
    RoomRules,
    SetRules,
    SetWatching,
    Start,
    WatchView,
)
from tests.host.evening import Evening


def evening_of(*names, seats=2):
    return Evening(*names, seats=seats)


def line(evening, name):
    return [member.name for member in evening.last(name).line]


def test_a_late_friend_watches_without_tiles_and_takes_the_losers_seat():
    evening = evening_of("Ada", "Bob")
    evening.say("Ada", Start())
    evening.enter("Cyd")
    evening.enter("Dee")
    table = evening.room.game.table
    evening.say("Ada", Guess(table.id, 0, table.state.match.round.code[::-1]))
    watched = evening.last("Cyd", WatchView)
    assert [row.feedback for row in watched.rows] == [None] and not watched.rounds[0].code
    assert evening.say("Cyd", Guess(table.id, 1, (0, 1, 2, 3))) == "match_over"
    evening.say("Dee", Leave())
    evening.resign("Ada")
    assert (evening.names("Cyd"), line(evening, "Cyd")) == (["Bob", "Cyd"], ["Ada"])
    assert evening.last("Cyd").member(1).wins == 1
    assert evening.last("Ada", SeatView).verdict.outcome == "lost"


def test_a_simulated_player_fills_a_seat_plays_and_gives_way_to_a_person():
    evening = evening_of("Ada")
    evening.say("Ada", AddSimulated())
    assert evening.say("Ada", AddSimulated()) == "no_free_seat"
    evening.say("Ada", Start())
    evening.enter("Bob")
    evening.wait(30)
    assert [row.seat for row in evening.last("Ada", SeatView).rows] == [1]
    assert evening.say("Ada", Remove(1)) == evening.say("Ada", SetRules(RoomRules(3))) == "not_now"
    evening.resign("Ada")
    assert evening.names("Bob") == ["Ada", "Bob"]


def test_changing_the_seats_moves_players_between_the_seats_and_the_line():
    evening = evening_of("Ada", "Bob", "Cyd", "Dee", "Eve")
    assert evening.say("Bob", SetRules(RoomRules(4))) == "not_host"
    evening.say("Ada", SetRules(RoomRules(4)))
    assert line(evening, "Ada") == ["Eve"]
    evening.say("Ada", SetRules(RoomRules(3)))
    assert line(evening, "Ada") == ["Dee", "Eve"]
    evening.say("Ada", SetRules(RoomRules(party=PartyRules())))
    assert len(evening.names("Ada")) == 5


def test_a_seat_in_a_running_match_cannot_turn_to_watching():
    evening = evening_of("Ada", "Bob", "Cyd")
    evening.say("Ada", Start())
    assert evening.say("Ada", SetWatching(True)) == "not_now"
    assert evening.say("Cyd", SetWatching(True)) is None
