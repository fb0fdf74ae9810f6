"""The online league, in Tabs on a real relay."""

from contextlib import closing

import pytest

from game.host.match.terms import Wanted
from game.league.standing import Standing
from game.relay.online.store import accounts, players
from game.relay.online.store.database import open_database, transaction
from tests.support.online import Person, resign, seated, secret, win
from tests.support.signed_in import Driven, in_a_match, registered

pytestmark = pytest.mark.league


def test_the_two_leagues_keep_apart_and_the_device_works_offline(world):
    ada, bob = in_a_match(world)
    bob.call("logout", {})
    assert ada.until("outcome")["data-outcome"] == "won"
    ada.platform.network.offline = True
    ada.go("profile")
    assert "Online league" in ada.text and "cannot be reached" in ada.text
    ada.click("Switch league")
    ada.click("On this device")
    ada.submit(name="Addie")
    ada.click("Play")
    ada.click("Find match")
    world.wait(6)
    assert ada.all("draft") and "on this device" in ada.text
    ada.go("history")
    ada.click("Forfeit")
    assert "Forfeited" in ada.text and "Bob" not in ada.text

    ada.platform.network.offline = False
    ada.go("account/leagues/history")
    ada.click("Online")
    assert "vs Bob" in ada.text and "Forfeited" not in ada.text


def test_a_reload_or_a_broken_line_returns_to_the_seat(world):
    ada, bob = in_a_match(world)
    bob.news()
    if not ada.all("your-turn"):
        bob.guess(secret(world.relay)[::-1])
        world.settle()
    ada.guess(secret(world.relay)[::-1])
    rows = [row.attributes for row in ada.all("row")]
    ada.platform.history.append("")  # opened afresh, at Home
    world.reload(ada.tab)
    assert ada.route == "play" and [row.attributes for row in ada.all("row")] == rows
    ada.platform.network.cut()
    world.wait(1)
    bob.news()
    bob.guess(secret(world.relay))
    world.settle()
    assert "Bob won round 1" in ada.text


def test_going_back_from_a_match_asks_and_then_forfeits(world):
    ada, bob = in_a_match(world)
    ada.go("")
    assert "Rating" in ada.dom.all("dialog")[0].text
    ada.click("Forfeit")
    assert bob.verdict()["outcome"] == "won"
    assert ada.route == ""


def test_a_player_who_resigns_and_moves_on_is_not_pulled_back_to_the_table(world):
    ada, others = registered(world), [Person(world.relay, name) for name in ("Bob", "Cyd")]
    for person in others:
        person.queue(Wanted("casual", "standard", 3))
    for name in "3 players", "Find match", "Resign", "Forfeit", "Change match":
        ada.click(name)
    world.relay.advance(15)
    world.settle()
    assert ada.controls("Find match")
    ada.click("Find match")
    assert "1 of 3 seated" in ada.text


def test_a_page_opened_before_the_old_socket_is_missed_still_returns_to_the_seat(world):
    ada, _ = in_a_match(world)
    ada.platform.network.switch()
    (old,) = [socket.client for socket in ada.platform.network.sockets if socket.live]
    ada.platform.history.append("")
    world.reload(ada.tab)
    assert ada.route == ""
    old.close()
    world.wait(6)
    assert ada.route == "play" and ada.all("draft")


def test_a_hidden_tab_leaves_the_seat_alone_until_it_is_shown(world):
    ada, _ = in_a_match(world)
    other = world.tab("", storage=ada.storage)
    other.set_visible(False)
    world.close(ada.tab)
    world.wait(6)
    assert other.route == ""
    other.set_visible(True)
    world.wait(1)
    assert other.route == "play" and other.all("draft")


def test_a_page_of_the_league_follows_another_tab_to_the_other_league(world):
    ada = registered(world)
    other = world.tab("profile", storage=ada.storage)
    ada.click("Switch league")
    ada.click("On this device")
    ada.submit(name="Addie")
    other.page.storage_changed("identity")
    assert "Addie" in other.text and "Online league" not in other.text


def test_a_guest_may_look_at_the_worlds_leaderboards(world):
    win(*seated(world.relay, "Ada", "Bob"))
    guest = Driven(world, "leaderboards")
    guest.click("Just look")
    assert "Online league" in guest.text and "Ada 1st 16 Bob 2nd -16" in guest.text


def test_a_player_who_slips_to_the_next_page_is_listed_once(world, database):
    def add(name, rating):
        with closing(open_database(database)) as db, transaction(db):
            player = accounts.create_account(db, name).player
            players.save_standing(db, player, Standing(rating, rated=1))

    for n in range(52):
        add(f"p{n:02}", -n)
    ada = registered(world, route="leaderboards")
    add("Newcomer", 100)
    ada.click("Show more")
    assert [ada.text.count(f"p{n}") for n in (49, 50, 51)] == [1, 1, 1]


def test_an_unscored_match_says_so_before_the_first_turn_and_afterwards(world):
    ada, bob = in_a_match(world)
    for _ in range(3):
        assert "Not scored" not in ada.text
        bob.news()
        resign(bob)
        ada.until("outcome")
        bob.queue()
        ada.click("Play again")
    assert "Nothing is earned or lost" in ada.text and "Not scored" in ada.spoken[-1]
    ada.click("Resign")
    assert "costs you nothing" in ada.text
    ada.click("Forfeit")
    assert ada.until("outcome") and "Not scored" in ada.text and "Rating" not in ada.text
    ada.click("Match details")
    assert "Not scored" in ada.text


def test_a_match_is_reviewed_from_history_after_the_opponent_is_deleted(world):
    ada, bob = in_a_match(world)
    if not ada.all("your-turn"):
        bob.news()
        bob.guess(secret(bob.relay)[::-1])
        world.settle()
    ada.guess(secret(bob.relay)[::-1])
    bob.call("delete", {})
    ada.until("outcome")
    ada.click("Match details")
    ada.click("Review")
    assert ada.until("lesson") and ada.all("review-row") and "Bob" not in ada.text
