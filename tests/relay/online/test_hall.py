import sqlite3
from contextlib import closing

import pytest

from game.host.league.messages import JoinQueue, LeaveQueue
from game.host.match.messages import Resign
from game.host.match.terms import Wanted
from game.relay.online.accounts.membership import DAY
from game.relay.online.hall import LINGER_SECONDS
from game.rules.rivals import strength_of
from tests.support.online import (
    RANKED,
    Person,
    call,
    codes,
    league_relay,
    resign,
    seat,
    seated,
    secret,
    win,
)


def board(page):
    return [(p["rank"], p["player"]["name"], p["value"]) for p in page["placings"]]


def names(message):
    return [(seat["name"], seat["simulated"]) for seat in message["seated"]]


def test_a_ranked_match_is_in_every_record_and_outlasts_the_relay(database):
    with league_relay(database) as relay:
        ada, bob = seated(relay, "Ada", "Bob")
        won, lost = win(ada, bob)
    assert won["award"] == {
        "points": 3,
        "rating_change": 16,
        "rating": 16,
        "unlocked": ["SPEEDSTER"],
    }
    assert (lost["outcome"], lost["award"]["rating"]) == ("lost", -16)
    with league_relay(database) as ada.relay:
        bob.relay = ada.relay
        assert board(call(ada.relay, "leaderboards/rating").data) == [
            (1, "Ada", 16),
            (2, "Bob", -16),
        ]
        points = bob.get("leaderboards/points")
        assert (board(points), points["own"]["rank"]) == ([(1, "Ada", 3), (2, "Bob", 0)], 2)
        (entry,) = bob.get("history?filter=losses")["entries"]
        assert entry["record"] == ada.get(f"matches/{ada.view['match']}")["record"]
        assert ada.get("profile")["rating_rank"] == 1


def test_people_meet_only_in_the_same_queue_and_simulated_players_fill_the_rest(relay):
    ada, bob, cyd = (Person(relay, name) for name in ("Ada", "Bob", "Cyd"))
    three = Wanted("casual", "counted", 3)
    ada.queue(three)
    assert names(cyd.queue(Wanted("ranked", "counted", 3))[-1]) == [("Cyd", False)]
    cyd.ask(LeaveQueue())
    relay.advance(5)
    assert [simulated for _, simulated in names(ada.news()[-1])] == [False, True]
    bob.queue(three)
    assert sorted(seat["simulated"] for seat in bob.view["seats"]) == [False, False, True]
    ada.news()
    assert ada.view["match"] == bob.view["match"] and cyd.news() == []
    assert not any(cyd.standing.values())


def test_a_simulated_opponent_earns_like_anyone_and_is_labelled(relay):
    ada = Person(relay, "Ada")
    ada.queue()
    relay.advance(5)
    ada.news()
    ada.ask(Resign(ada.view["match"]))
    assert ada.verdict()["outcome"] == "lost"
    first, _ = ada.get("leaderboards/rating")["placings"]
    assert (first["player"]["simulated"], first["value"]) == (True, 16)


def test_one_account_holds_one_seat(relay):
    ada = Person(relay, "Ada")
    ada.queue()
    first_tab = ada.socket
    assert names(ada.queue()[-1]) == [("Ada", False)]
    assert codes(first_tab.news()) == ["elsewhere"]
    Person(relay, "Bob").queue()
    ada.news()
    match = ada.view["match"]
    assert codes(ada.ask(JoinQueue(RANKED))) == ["already_playing"]
    assert ada.attend()[-1]["match"] == match
    assert relay.health()["matches"] == 1


def test_a_dropped_player_returns_to_the_seat_or_forfeits_after_a_minute(relay):
    ada, bob = seated(relay, "Ada", "Bob")
    ada.socket.close()
    relay.advance(6)
    assert ada.watch().answer[0]["seat_waiting"]
    assert codes(ada.attend()) == ["admitted", "seat_view"]
    ada.socket.close()
    for _ in range(6):
        bob.news()
        bob.guess(secret(relay)[::-1])  # so that the table is never idle
        relay.advance(10)
    assert (bob.verdict()["ending"], ada.standing["disconnects"]) == ("walkover", 2)
    assert ada.attend()[-1]["verdict"]["outcome"] == "lost"
    relay.advance(LINGER_SECONDS)
    assert codes(ada.attend(ada.view["match"])) == ["admitted", "match_ended"]


def test_a_match_that_goes_on_without_a_resigned_player_is_not_called_void(relay):
    ada, _, _ = seated(relay, "Ada", "Bob", "Cyd")
    match = ada.view["match"]
    ada.ask(Resign(match))
    assert codes(ada.attend()) == ["admitted"]  # another tab
    assert codes(ada.attend(match)) == ["admitted", "seat_view"]


def test_an_idle_table_is_cancelled_and_pays_for_it(relay):
    ada, bob = seated(relay, "Ada", "Bob", wanted=Wanted("casual", "standard", 2))
    relay.advance(60)
    assert ada.verdict()["outcome"] == bob.verdict()["outcome"] == "cancelled"
    assert (ada.standing["rating"], ada.standing["cancelled"]) == (-30, 1)


def test_a_match_that_everyone_leaves_is_void(relay):
    people = seated(relay, "Ada", "Bob")
    for person in people:
        person.socket.close()
    relay.advance(60)
    assert relay.health()["matches"] == 0
    assert not any(any(person.standing.values()) for person in people)


def test_a_match_cut_short_by_the_relay_stopping_costs_nobody_anything(database):
    with league_relay(database) as relay:
        ada, bob = seated(relay, "Ada", "Bob")
        relay.stop()
        assert ada.verdict()["ending"] == bob.verdict()["ending"] == "void"
    with league_relay(database) as ada.relay:
        assert codes(ada.attend(ada.view["match"])) == ["admitted", "match_lost"]
        assert not any(ada.standing.values()) and ada.get("history")["entries"] == []


def test_a_draining_relay_empties_the_queue_and_lets_a_match_finish(relay):
    ada, bob = seated(relay, "Ada", "Bob")
    cyd = Person(relay, "Cyd")
    cyd.queue()
    relay.drain()
    assert [m["type"] for m in cyd.news()] == ["maintenance", "error"]
    assert codes(cyd.ask(JoinQueue(RANKED))) == ["maintenance"]
    assert win(ada, bob)[0]["award"]["points"] == 3
    relay.advance(1)
    assert relay.core.drained.is_set()


def test_a_result_that_cannot_be_stored_is_never_shown(relay, database):
    ada, bob = seated(relay, "Ada", "Bob")
    with closing(sqlite3.connect(database)) as db:
        db.execute("""CREATE TRIGGER full BEFORE INSERT ON seats
            BEGIN SELECT RAISE(FAIL, 'disk full'); END""")
        assert [verdict["ending"] for verdict in win(ada, bob)] == ["void", "void"]
        assert not any(ada.standing.values())
        db.execute("DROP TRIGGER full")
    seat([ada, bob])
    assert win(bob, ada)[0]["award"]["rating"] == 16


def test_resigning_to_a_friend_stops_paying_and_the_table_says_so_first(database):
    def hand_over():
        seat([ada, bob])
        warned = ada.view["terms"].get("unscored", False)
        resign(bob)
        return warned, ada.verdict()["award"]["points"], bob.verdict()["award"]["points"]

    with league_relay(database) as relay:
        ada, bob = Person(relay, "Ada"), Person(relay, "Bob")
        assert [hand_over() for _ in range(4)] == [(False, 3, 0)] * 3 + [(True, 0, 0)]
        before = ada.standing, bob.standing
        assert (before[0]["won"], before[0]["quick_wins"]) == (3, 0)
    with league_relay(database) as ada.relay:
        bob.relay = ada.relay
        ada.relay.core.rng.seed(1)  # or it would deal the first match's id again
        assert hand_over() == (True, 0, 0)
        assert (ada.standing, bob.standing) == before
        assert ada.get("history")["entries"][0]["record"]["result"]["unscored"]
        ada.relay.clock.time += DAY
        assert hand_over() == (False, 3, 0)


def test_ranked_seats_stronger_simulated_players_as_the_rating_rises(relay):
    ada, bob = seated(relay, "Ada", "Bob")
    for _ in range(3):
        win(ada, bob)
        for person in ada, bob:
            person.view = None
            person.ask(JoinQueue(RANKED))
    win(ada, bob)
    for person, strength in (ada, "regular"), (bob, "novice"):
        # Ada's connection has seen her Rating change. Bob's is a new one.
        person.ask(JoinQueue(RANKED)) if person is ada else person.queue()
        relay.advance(5)
        person.news()
        rivals = [seat["name"] for seat in person.view["seats"] if seat["simulated"]]
        assert [*map(strength_of, rivals)] == [strength]


@pytest.mark.parametrize("going", ["leaves the queue", "hangs up", "opens another socket"])
def test_a_match_that_one_player_never_saw_costs_nobody_anything(relay, going):
    ada, bob = Person(relay, "Ada"), Person(relay, "Bob")
    ada.queue()
    bob.queue()  # and Ada reads no further
    match going:
        case "leaves the queue":
            ada.ask(LeaveQueue())
        case "hangs up":
            ada.socket.close()
        case _:
            assert codes(ada.attend()) == ["admitted"]
    assert bob.verdict()["ending"] == "void"
    assert ada.get("history")["entries"] == bob.get("history")["entries"] == []


def test_a_match_that_was_seen_cannot_be_left_as_a_queue_is(relay):
    ada, bob = seated(relay, "Ada", "Bob")
    ada.ask(LeaveQueue())
    ada.socket.close()
    relay.advance(14)
    bob.news()
    assert bob.view["verdict"] is None
