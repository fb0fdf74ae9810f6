"""What a tap in the online league comes to, when the connection fails around it."""

import pytest

from tests.support.online import secret
from tests.support.signed_in import in_a_match, registered

pytestmark = pytest.mark.league


def outage(world, tab, seconds):
    tab.platform.network.offline = True
    world.wait(seconds)
    tab.platform.network.offline = False
    tab.page.came_online()
    world.settle()


def matches(world):
    return world.relay.health()["matches"]


@pytest.mark.parametrize("fail", ["cut", "switch"])
def test_a_forfeit_without_a_connection_outlasts_its_screen(world, fail):
    ada, bob = in_a_match(world)
    getattr(ada.platform.network, fail)()
    ada.platform.network.offline = True
    ada.go("help")
    ada.click("Forfeit")
    outage(world, ada, 3)
    world.wait(8)
    assert bob.verdict()["outcome"] == "won" and ada.route == "help"


def test_a_forfeit_that_had_arrived_does_not_spoil_the_next_search(world):
    ada, bob = in_a_match(world)
    ada.tab.click("Resign")
    ada.tab.click("Forfeit")
    bob.verdict()
    ada.platform.network.cut()  # before the answer is read
    world.wait(1)
    assert ada.one("outcome")["data-outcome"] == "lost"
    assert not any("is over" in said for said in ada.spoken)
    ada.click("Play again")
    assert "Matchmaking" in ada.platform.title


def test_a_tap_queues_across_a_moment_without_a_connection(world):
    ada = registered(world)
    ada.click("Find match")
    assert ada.platform.awake
    ada.platform.network.cut()
    outage(world, ada, 2)
    world.wait(5)
    assert matches(world) == 1 and ada.platform.awake


def test_an_old_tap_queues_nobody(world):
    ada = registered(world)
    ada.platform.network.cut()
    ada.platform.network.offline = True
    ada.click("Find match")
    outage(world, ada, 20)
    world.wait(6)
    assert matches(world) == 0 and not ada.platform.awake
    assert "no longer in the queue" in ada.text and ada.controls("Find match")


def test_coming_back_to_results_queues_nobody(world):
    ada, _ = in_a_match(world)
    ada.platform.network.cut()
    world.relay.advance(60)
    world.relay.until(lambda: not world.relay.core.services[-1].live)
    world.wait(10)  # by the page's clock, the tap is still fresh
    assert ada.one("outcome")["data-outcome"] == "lost" and matches(world) == 0


@pytest.mark.parametrize("seconds", [6, 11])
def test_leaving_the_queue_on_a_stalled_connection_costs_nothing(world, seconds):
    ada = registered(world)
    ada.click("Ranked")
    ada.click("Find match")
    ada.platform.network.stall()
    world.wait(seconds)
    assert matches(world) == 1 and "Leaving costs nothing" in ada.text
    ada.click("Leave queue")
    ada.platform.network.resume()
    world.wait(3)
    assert matches(world) == 0 and ada.controls("Find match") and not ada.all("notice")
    ada.go("history")
    assert "No matches yet" in ada.text


def test_a_match_that_crosses_leave_queue_and_counts_is_shown(world):
    ada = registered(world)
    ada.click("Find match")
    world.relay.advance(5)
    socket = ada.platform.network.sockets[-1]
    arrived = socket.client.texts()  # the browser has it, and the page has yet to run
    ada.tab.click("Leave queue")
    for text in arrived:
        socket.received(text)
    world.settle()
    assert matches(world) == 1 and ada.all("draft")


@pytest.mark.parametrize("tried_again", [False, True])
def test_maintenance_under_the_queue_clears_when_the_relay_is_back(world, tried_again):
    ada = registered(world)
    ada.click("Find match")
    world.stop()
    if tried_again:
        ada.click("Try again")
    world.wait(3)
    assert "down for maintenance" in ada.text
    world.restart()
    world.wait(5)
    assert ada.controls("Find match")
    assert not any(words in ada.text for words in ("restart", "aintenance", "be reached"))


def test_a_kill_under_the_queue_ends_in_the_queue_again(world):
    ada = registered(world)
    ada.click("Find match")
    world.kill()
    world.restart()
    world.wait(7)
    assert ada.all("draft")


@pytest.mark.parametrize("then", ["waits", "goes back", "reloads", "reloads at Home"])
def test_a_match_that_dies_with_the_relay_is_said_to_be_void(world, then):
    ada, _ = in_a_match(world)
    world.kill()
    world.wait(16)
    assert "your match is void" in ada.text and not ada.dom.all(role="timer")
    if then == "goes back":
        ada.go("")
        assert "your match is void" in ada.dom.all("dialog")[0].text
        ada.click("Forfeit")
    elif then != "waits":
        ada.platform.history.append("" if "Home" in then else "play")
        world.reload(ada.tab)
        world.wait(3)
        assert ("your match is void" in ada.text) == (ada.route == "play")
    world.restart()
    world.wait(5)
    assert "cut short. It cost nobody anything" in ada.one("notice").text
    world.reload(ada.tab)
    assert not ada.all("notice")


def test_a_guess_in_a_stall_is_played_once(world):
    ada, bob = in_a_match(world)
    if not ada.all("your-turn"):
        bob.news()
        bob.guess(secret(world.relay)[::-1])
        world.settle()
    rows, digits = len(ada.all("row")), secret(world.relay)
    ada.platform.network.stall()
    ada.guess(digits[1:] + digits[0])
    world.wait(9)
    ada.platform.network.resume()
    world.wait(2)
    assert len(ada.all("row")) == rows + 1 and "Sending" not in ada.text


def test_a_forfeit_that_was_seen_through_brings_no_news_later(world):
    ada, bob = in_a_match(world)
    ada.go("")
    ada.click("Forfeit")
    bob.verdict()
    for route in "", "play":
        ada.go(route)
        world.reload(ada.tab)
        assert not ada.all("notice") and not ada.all("outcome")
