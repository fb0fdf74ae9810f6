from random import Random

from game.host.league.queue import Queue
from game.host.match.roster import Roster
from game.host.match.terms import Wanted
from game.rules.names import SIMULATED_NAMES
from tests.host.sitting import player

FOUR = Wanted("ranked", "standard", 4)
TWO = Wanted("ranked", "standard", 2)
ADA, BOB, CY = map(player, ("ada", "bob", "cy"))


def simulated(news):
    return [waiter.simulated for waiter in news.notices[-1][1].seated]


def test_every_five_seconds_adds_a_simulated_player_and_people_take_the_free_seats():
    queue = Queue(Random(1))
    assert simulated(queue.join(ADA, FOUR, 0)) == [False]
    assert queue.advance(4.9).notices == []
    assert simulated(queue.advance(5)) == [False, True]
    assert simulated(queue.join(BOB, FOUR, 7)) == [False, True, False]
    assert queue.deadline == 10
    [lineup] = queue.advance(10).lineups
    assert len(set(lineup.players)) == 4 and {ADA, BOB} < set(lineup.players)
    assert queue.deadline is None


def test_first_come_first_seated():
    queue = Queue(Random(1))
    queue.join(ADA, TWO, 0)
    assert set(queue.join(BOB, TWO, 1).lineups[0].players) == {ADA, BOB}
    assert queue.join(CY, TWO, 1).lineups == []


def test_each_kind_level_and_size_has_its_own_queue():
    queue = Queue(Random(1))
    wishes = [TWO, FOUR, Wanted("casual", "standard", 2), Wanted("ranked", "counted", 2)]
    for number, wanted in enumerate(wishes):
        assert simulated(queue.join(player(f"p{number}"), wanted, 0)) == [False]


def test_a_player_waits_in_one_line_once():
    queue = Queue(Random(1))
    queue.join(ADA, TWO, 0)
    assert simulated(queue.join(ADA, TWO, 1)) == [False]
    queue.join(ADA, FOUR, 2)
    assert queue.join(BOB, TWO, 3).lineups == []


def test_the_last_person_to_leave_ends_the_line_and_frees_its_simulated_players():
    queue = Queue(Random(1))
    queue.join(ADA, FOUR, 0)
    queue.join(BOB, FOUR, 5)
    assert simulated(queue.leave("ada")) == [True, False]
    assert queue.leave("bob").notices == []
    assert queue.deadline is None
    assert {queue.roster.draw().name for _ in range(24)} == set(SIMULATED_NAMES)


def test_one_tap_fills_the_queue_and_the_order_is_shuffled():
    queue = Queue(Random(1))
    seats = set()
    for _ in range(30):
        queue.join(ADA, FOUR, 0)
        seats.add(queue.fill(FOUR).lineups[0].players.index(ADA))
    assert seats == {0, 1, 2, 3}


def test_names_are_numbered_only_when_all_24_are_busy():
    roster = Roster(Random(1))
    drawn = [roster.draw() for _ in range(49)]
    assert {player.name for player in drawn[:24]} == set(SIMULATED_NAMES)
    assert {player.name for player in drawn[24:48]} == {f"{name}2" for name in SIMULATED_NAMES}
    assert drawn[48].name.endswith("3")
    roster.release(drawn[:1])
    assert roster.draw() == drawn[0]
