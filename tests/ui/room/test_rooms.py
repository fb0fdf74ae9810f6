"""The room screens, on a real relay."""

import json
from random import Random

import pytest

from game.host.room.code import draw_code
from game.host.room.messages import Lock, RoomRules
from game.ui.net import socket
from game.ui.room.visit import LAPSE_SECONDS
from tests.support import rooms
from tests.support.lived_in import storage_from
from tests.support.matches import league, near_miss
from tests.support.network import arrive, click
from tests.support.relay import RunningRelay
from tests.support.rooms import CODE, enter, filled, secret, table
from tests.support.tab import Tab


def lobby(world, *choices, guests=("Bob",)):
    ada = arrive(world, "Ada")
    click(world, ada, "Match", *choices, "Create room")
    return ada, *(arrive(world, name, ada.route) for name in guests)


def match(world, *choices):
    ada, bob = lobby(world, *choices)
    click(world, ada, "Start")
    return ada, bob


def guess(world, tab, digits=None):
    tab.guess(digits or near_miss(secret(world.relay)))
    world.settle()


def test_an_invited_friend_is_told_the_game_until_their_own_first_guess(world):
    primer = "one hidden code of 4 different digits"
    ada, bob = lobby(world)
    assert primer in bob.text
    click(world, ada, "Start")
    guess(world, ada)
    assert primer in bob.text and primer not in ada.text


def heading(tab):
    return tab.dom.all("h1")[0].text


def members(tab):
    return [member.text for member in tab.all("member")]


def tiles(tab):
    return [row.get("data-tiles") for row in tab.all("row")]


def test_a_site_with_no_relay_says_why_it_has_no_rooms():
    for route in ("room", f"room/{CODE}"):
        assert "Rooms need a relay" in Tab(route).text


def test_a_new_room_has_two_seats_and_standard_tiles_and_can_be_shared(world):
    (ada,) = lobby(world, guests=())
    code = ada.one("room-code").text
    assert "1 of 2 seated" in ada.text and "Standard" in heading(ada)
    assert "disabled" in ada.controls("Start")[0].attributes
    click(world, ada, "Share link", "Copy code", "Enlarge the QR code")
    invitation, copied = ada.platform.shared
    assert invitation.endswith(f"https://example.org/game/#/room/{code}") and copied == code
    assert ada.dom.all("dialog")[0].all("svg", aria_label="QR code of the invitation link")


def test_a_guest_who_wants_a_party_is_asked_only_for_the_name_that_they_signed_with(world):
    guest = world.tab("challenges")
    guest.submit(name="Ana", title="")
    guest.go("room")
    assert heading(guest) == "With friends" and "Ranked" not in guest.text
    assert guest.dom.all("input")[0]["value"] == "Ana"
    guest.submit(name="Ana")
    assert guest.controls("Create room")


def test_a_guest_who_follows_a_link_signs_up_and_goes_on_to_the_room(world):
    (ada,) = lobby(world, guests=())
    guest = world.tab(ada.route.lower())
    guest.submit(name="<i>Bob</i>")
    world.settle()
    assert members(ada) == ["Ada you · host", "<i>Bob</i>"] and guest.route == ada.route
    assert ada.platform.title.startswith("Everyone is here") and not guest.controls("Start")
    assert ada.spoken[-1] == "<i>Bob</i> joined. Everyone is here."


def test_a_mistyped_code_is_turned_back_with_the_reason(world):
    tab = arrive(world, "Ada")
    tab.submit(code="ABC0")
    assert "6 characters" in tab.text and tab.route == "room"


def test_a_code_that_is_in_use_is_drawn_again(world):
    ada = arrive(world, "Ada")
    ada.page.random, taken = Random(5), draw_code(Random(5))
    enter(world.relay, "Eve", taken, RoomRules())
    click(world, ada, "Create room")
    assert ada.one("room-code").text != taken and members(ada) == ["Ada you · host"]
    assert ada.platform.history == ["room", f"room/{ada.one('room-code').text}"]


def test_going_back_from_a_lobby_asks_first_and_then_frees_the_seat(world):
    ada, bob = lobby(world)
    click(world, bob, "Back", "Stay")
    assert len(members(ada)) == 2
    click(world, bob, "Back", "Leave")
    assert (len(members(ada)), bob.route) == (1, "room")


def test_going_back_from_a_match_asks_first_and_then_forfeits(world):
    ada, bob = match(world)
    bob.back()  # he came by the link, with no page of the game behind it
    world.settle()
    assert not ada.all("outcome")
    click(world, bob, "Forfeit")
    assert ada.one("outcome")["data-outcome"] == "won"


def test_a_turn_shows_in_the_title_and_cues_as_the_player_chose(world):
    ada, bob = lobby(world)
    click(world, bob, "Sound", "Vibration")
    bob.platform.cues.clear()
    click(world, ada, "Start")
    assert ada.platform.cues[-1] == (False, False)
    assert not bob.platform.title.startswith("Your turn")
    guess(world, ada)
    world.wait(3)
    assert bob.platform.title.startswith("Your turn") and bob.platform.cues == [(True, True)]


def test_a_whole_match_and_its_rematch_leave_no_record(world):
    ada, bob = match(world)
    stored = ada.storage.texts.keys() - {"room-visit"}
    guess(world, ada, secret(world.relay))
    world.wait(5)
    guess(world, bob)
    guess(world, ada, secret(world.relay))
    assert [tab.one("outcome")["data-outcome"] for tab in (ada, bob)] == ["won", "lost"]
    assert "leaves no record" in ada.text and not ada.controls("Match details")
    click(world, bob, "Rematch")
    assert "Ready for a rematch: Bob" in ada.text
    click(world, ada, "Rematch", "Start")
    assert bob.all("your-turn") and not bob.all("row")
    click(world, ada, "Back", "Forfeit")
    assert ada.storage.texts.keys() == stored


def test_a_reload_returns_to_the_same_seat_name_and_tiles(world):
    ada, bob = match(world)
    guess(world, ada)
    guess(world, bob)
    world.reload(ada)
    assert tiles(ada) == ["cppp", None] and ada.all("your-turn")
    assert [player.name for player in table(world.relay).players] == ["Ada", "Bob"]


def test_a_released_token_still_opens_its_seat(world):
    storage = league(storage=storage_from("room-token-1.json"))
    token = json.loads(storage.texts["room-token"])["token"]
    world.relay.connect(f"rooms/{CODE}").ask({"type": "create", "name": "Eve", "token": token})
    assert members(world.tab(f"room/{CODE}", storage=storage)) == ["Eve you · host"]


def test_a_guess_made_while_the_network_changes_arrives_once(world):
    ada, bob = match(world)
    ada.platform.network.switch()
    guess(world, ada)
    assert not bob.all("row")
    world.wait(9)
    assert (tiles(ada), tiles(bob)) == (["cppp"], [None])
    assert "Connected again." in ada.spoken and not ada.all("connection")


def test_a_resignation_made_offline_arrives_with_the_connection(world):
    ada, bob = match(world)
    ada.platform.network.cut()
    ada.click("Resign")
    ada.click("Forfeit")
    world.wait(1)
    assert bob.one("outcome")["data-outcome"] == "won"


def test_reconnecting_is_shown_backs_off_and_hurries_when_the_network_returns(world):
    ada, _ = match(world, "60 s")
    network = ada.platform.network
    network.offline = True
    network.cut()
    world.wait(30)
    assert "Reconnecting" in ada.one("connection").text
    assert 5 < len(network.sockets) < 18
    network.offline = False
    ada.page.came_online()
    world.settle()
    assert not ada.all("connection")


def test_a_hidden_tab_stops_no_clock(world):
    ada, bob = match(world, "60 s")
    ada.set_visible(False)
    world.wait(40)
    ada.set_visible(True)
    bob.wait(0.1)
    assert [tab.dom.all(role="timer")[0].text for tab in (ada, bob)] == ["20s", "20s"]


def test_a_second_tab_takes_the_seat_and_the_first_can_take_it_back(world):
    ada, _ = match(world)
    second = world.tab(ada.route, storage=ada.storage)
    assert heading(ada) == "Open elsewhere" and second.all("your-turn")
    click(world, ada, "Play here")
    click(world, second, "Home")
    assert ada.all("your-turn")


def locked(relay):
    filled(relay)[0].ask(Lock(True))


def crowded(relay):
    filled(relay)
    for n in range(38):
        rooms.enter(relay, f"Pupil {n}")


@pytest.mark.parametrize(
    ("prepare", "route", "title"),
    [
        (filled, "room/ZZZZZZ", "Room not found"),
        (filled, "room/ABC", "Room not found"),
        (locked, f"room/{CODE}", "Room locked"),
        (crowded, f"room/{CODE}", "Room full"),
        (RunningRelay.drain, f"room/{CODE}", "Maintenance"),
    ],
)
def test_each_refusal_has_a_screen_with_a_way_onward(world, prepare, route, title):
    prepare(world.relay)
    tab = arrive(world, "Cyd", route)
    assert heading(tab) == title
    click(world, tab, "Create or join")
    assert tab.controls("Create room")


def test_no_connection_mends_itself(world):
    ada = arrive(world, "Ada")
    ada.platform.network.offline = True
    click(world, ada, "Create room")
    world.wait(3)
    assert heading(ada) == "No connection"
    ada.platform.network.offline = False
    world.wait(4)
    assert ada.all("room-code")


def test_trying_again_to_create_draws_a_code_that_may_reach_another_relay(world):
    world.relay.drain()
    (ada,) = lobby(world, guests=())
    first = ada.route
    click(world, ada, "Try again")
    assert ada.route != first and len(ada.platform.history) == 2


def test_a_fault_on_the_relay_is_a_server_error(world, monkeypatch):
    ada, bob = match(world)
    digits = secret(world.relay)
    monkeypatch.setattr(table(world.relay).state, "presence", None)
    guess(world, ada, digits)
    assert heading(ada) == heading(bob) == "Server error"


def test_a_page_that_the_relay_does_not_know_is_offered_an_update(world, monkeypatch):
    monkeypatch.setattr(socket, "VERSION", 99)
    tab = arrive(world, "Ada", f"room/{CODE}")
    click(world, tab, "Update")
    assert tab.platform.updated


def test_maintenance_is_announced_over_a_match_and_its_results_stay_up(world):
    ada, bob = match(world)
    world.relay.drain()
    guess(world, ada)
    assert "Maintenance" in bob.one("connection").text and bob.all("your-turn")
    world.relay.stop()
    world.settle()
    assert "Match void" in bob.text and not bob.controls("Rematch")


def test_a_room_that_was_lost_with_its_relay_is_not_made_again(world):
    (ada,) = lobby(world, guests=())
    ada.platform.network.cut()
    world.relay.stop()
    with RunningRelay(port=world.relay.port) as world.relay:
        world.wait(1)
        assert heading(ada) == "Relay stopped" and not ada.controls("Try again")
        assert world.relay.health()["rooms"] == 0


def test_a_row_typed_ahead_stays_behind_with_its_match(world):
    ada, bob = match(world)
    bob.press("4", "2")
    click(world, ada, "Resign", "Forfeit")
    click(world, bob, "Rematch")
    click(world, ada, "Rematch", "Start")
    assert bob.one("draft")["data-guess"] == ""


def test_an_invited_guest_is_told_what_the_room_is_doing_before_any_question(world):
    ada, _ = match(world)
    guest = world.tab(ada.route)
    assert "Ada invites you to a match" in guest.text and "A match has started" in guest.text
    lost = world.tab("room/ZZZZZZ")
    assert heading(lost) == "Room not found" and not lost.dom.all("input")


def test_a_late_friend_watches_the_match_and_then_takes_a_seat(world):
    ada, bob = match(world)
    cyd = arrive(world, "Cyd", ada.route)
    guess(world, ada)
    assert tiles(cyd) == [None] and "number 1 in the line" in cyd.text
    assert cyd.spoken[-1] == "Bob’s turn"
    click(world, bob, "Resign", "Forfeit")
    assert "Ada wins" in cyd.text and "number 1 in the line" in bob.text
    click(world, cyd, "Back to the lobby")
    click(world, ada, "Rematch")
    assert members(ada) == ["Ada you · host 1 win", "Cyd", "Bob reading the results"]
    click(world, ada, "Start")
    assert cyd.all("draft") and "Watching" in heading(bob)


def test_a_watcher_sees_the_turns_clock_and_who_is_away(world):
    ada, bob = match(world, "60 s")
    world.wait(3)
    cyd = arrive(world, "Cyd", ada.route)
    world.close(bob)
    world.wait(7)
    (timer,) = cyd.dom.all(role="timer")
    assert timer.text in ("50s", "51s") and "away 5" in cyd.text


def test_a_watchers_results_stay_up_when_the_relay_stops(world):
    ada, _ = match(world)
    cyd = arrive(world, "Cyd", ada.route)
    world.relay.stop()
    world.settle()
    assert "Match void" in cyd.text and cyd.controls("New room")
    assert "in the line" not in cyd.text and "Waiting for" not in cyd.text


def test_a_host_drops_a_seat_fills_another_and_starts_alone(world):
    (ada,) = lobby(world, "3", guests=())
    click(world, ada, "Remove this seat", "Add a simulated player", "Start")
    guess(world, ada)
    world.wait(15)
    assert tiles(ada) == ["cppp", None] and "simulated" in ada.text


def test_the_code_on_the_board_leads_to_locking_the_room_and_removing_a_player(world):
    ada, bob = match(world)
    click(world, ada, "Room ", "Lock the room", "Remove Bob", "Remove")
    assert heading(bob) == "Removed from the room" and ada.one("outcome")
    assert heading(world.tab(ada.route)) == "Room locked"


def test_a_removed_player_stays_out_but_one_whose_empty_seat_was_freed_comes_back(world):
    ada, bob, cyd = lobby(world, "3", guests=("Bob", "Cyd"))
    world.close(cyd)
    click(world, ada, "Remove Cyd", "Remove Bob", "Remove")
    for route in ada.route, f"{ada.route}/watch":
        assert "cannot join it again" in world.tab(route, storage=bob.storage).text
    assert "cannot join it again" in bob.text
    world.reload(cyd)
    assert members(ada) == ["Ada you · host", "Cyd"]


def test_a_host_who_removes_their_own_big_screen_keeps_their_seat(world):
    ada, bob = lobby(world)
    world.tab(f"{ada.route}/watch", storage=ada.storage)
    click(world, ada, "Remove Ada 2", "Remove")
    world.reload(ada)
    assert members(ada) == ["Ada you · host", "Bob"] and len(members(bob)) == 2


def test_a_locked_room_shows_no_way_in_and_offers_a_watcher_no_seat(world):
    ada, bob = lobby(world, "Party")
    television = world.tab(f"{ada.route}/watch")
    click(world, television, "Room ")
    for locked in True, False:
        click(world, ada, "Lock the room")
        for tab in ada, bob, television:
            assert bool(tab.dom.all("svg", aria_label="QR code of the invitation link")) != locked
            assert ("This room is locked" in tab.text) == locked
        assert ("Scan to join" in television.text) != locked
        assert bool(television.controls("Play on this device")) != locked
        assert ("can join later" in ada.text) != locked


def test_the_join_box_takes_a_message_with_the_link_in_it(world):
    (ada,) = lobby(world, guests=())
    bob = arrive(world, "Bob")
    bob.submit(code=f"Come and play (https://example.org/game/#/{ada.route})!")
    world.settle()
    assert len(members(ada)) == 2


def test_a_player_who_steps_out_keeps_a_place_and_the_way_back(world):
    ada, bob = lobby(world)
    code = ada.one("room-code").text
    click(world, bob, "Back", "Keep my place")
    world.reload(bob)
    assert (bob.route, members(ada)[1]) == ("", "Bob away")
    click(world, bob, f"Room {code}", "Leave")
    bob.go("")
    assert code not in bob.text and len(members(ada)) == 1


def test_home_leads_back_from_any_tab_for_as_long_as_the_place_is_kept(world):
    ada, bob = lobby(world)
    code = ada.one("room-code").text
    click(world, world.tab(f"{ada.route}/watch", storage=bob.storage), "Back", "Leave")
    world.close(bob)
    fresh = world.tab("", storage=bob.storage)
    assert fresh.controls(f"Room {code}")
    fresh.platform.time += LAPSE_SECONDS
    fresh.reload()
    assert not fresh.controls(f"Room {code}")


@pytest.mark.parametrize("enter_room", [lobby, match])
def test_a_fault_hangs_up_and_keeps_the_seat(world, enter_room):
    ada, bob = enter_room(world)
    ada.platform.faults = []
    ada.page.handler(lambda: 1 / 0)()
    world.wait(6)
    assert len(ada.platform.faults) == 1 and "away" in bob.text
    world.reload(ada)
    assert "away" not in bob.text and not bob.all("outcome")
    assert ada.all("draft") if enter_room is match else members(ada)[0].startswith("Ada you")


def go_offline(tab, *, noticed):
    network = tab.platform.network
    network.offline = True
    network.cut() if noticed else network.switch()
    return network


@pytest.mark.parametrize("noticed", [True, False])
def test_leaving_a_lobby_without_a_connection_happens_when_it_returns(world, noticed):
    ada, bob = lobby(world)
    network = go_offline(bob, noticed=noticed)
    bob.click("Leave")
    world.wait(12)
    assert heading(bob) == "Private room" and len(members(ada)) == 2
    spoken, network.offline = list(bob.spoken), False
    world.wait(5)
    assert len(members(ada)) == 1 and bob.spoken == spoken
    assert not any(socket.live for socket in network.sockets)


@pytest.mark.parametrize("noticed", [True, False])
@pytest.mark.parametrize("comes_back", [True, False])
def test_a_forfeit_without_a_connection_outlasts_its_screen(world, noticed, comes_back):
    ada, bob = match(world, "60 s")
    route, network = ada.route, go_offline(ada, noticed=noticed)
    ada.go("")
    ada.click("Forfeit")
    world.wait(10)
    network.offline = False
    if comes_back:
        ada.go(route)
    world.wait(5)
    assert bob.one("outcome")["data-outcome"] == "won"
    assert bool(bob.controls("Rematch")) == bool(ada.all("outcome")) == comes_back


def test_a_forfeit_that_waits_is_shown_and_a_rematch_is_kept_too(world):
    ada, bob = match(world)
    network = go_offline(ada, noticed=True)
    click(world, ada, "Resign", "Forfeit")
    assert "to send your forfeit" in ada.one("connection").text
    network.offline = False
    world.wait(2)
    network.cut()
    ada.click("Rematch")
    world.wait(1)
    assert "Ready for a rematch: Ada" in bob.text


def test_a_forfeit_that_waits_outlasts_a_reload(world):
    ada, bob = match(world)
    network = go_offline(ada, noticed=True)
    click(world, ada, "Resign", "Forfeit")
    network.offline = False
    world.reload(ada)
    assert bob.one("outcome")["data-outcome"] == "won"
    assert not [key for key in ada.platform.tab_memory.texts if key.startswith("intents")]


def test_what_a_host_decides_without_a_connection_happens_when_it_returns(world):
    ada, bob, cyd = lobby(world, guests=("Bob", "Cyd"))
    network = go_offline(ada, noticed=True)
    click(world, ada, "Lock the room", "Remove Bob", "Remove", "Remove Cyd", "Remove", "Only watch")
    for seats in "343":
        click(world, ada, "Change game", seats, "Save")
    click(world, cyd, "Leave")
    network.offline = False
    world.wait(5)
    assert heading(bob) == "Removed from the room"
    assert heading(world.tab(ada.route)) == "Room locked"
    assert "0 of 3 seated" in ada.text


def test_a_page_gives_up_leaving_once_the_relay_would_have_freed_its_seat(world):
    _, bob = lobby(world)
    network = go_offline(bob, noticed=True)
    click(world, bob, "Leave")
    bob.platform.time += socket.PARTING_SECONDS + 1
    tries = len(network.sockets)
    world.wait(10)
    assert len(network.sockets) == tries


def test_the_screen_stays_awake_in_a_lobby_and_a_match_while_it_is_seen(world):
    ada = arrive(world, "Ada")
    assert not ada.platform.awake
    click(world, ada, "Match", "Create room")
    assert ada.platform.awake
    bob = arrive(world, "Bob", ada.route)
    click(world, ada, "Start")
    for visible in False, True:
        bob.set_visible(visible)
        assert bob.platform.awake == visible
    click(world, ada, "Resign", "Forfeit", "Leave room")
    assert not ada.platform.awake and not bob.platform.awake


def test_a_relay_that_is_killed_under_a_match_is_said_to_have_stopped(world):
    ada, bob = match(world)
    for tab in ada, bob:
        go_offline(tab, noticed=True)
    world.wait(25)
    assert "The relay has stopped, or you are offline" in ada.one("connection").text
    ada.back()
    assert "If the relay has stopped, nobody loses" in ada.text
    world.relay.stop()
    with RunningRelay(port=world.relay.port) as world.relay:
        ada.platform.network.offline = False
        world.wait(5)
        assert heading(ada) == "Relay stopped" and "cost nobody anything" in ada.text
        assert not ada.platform.awake


def test_a_relay_that_stopped_is_named_after_a_reload_too(world):
    (ada,) = lobby(world, guests=())
    world.close(ada)
    world.relay.stop()
    with RunningRelay(port=world.relay.port) as world.relay:
        world.reload(ada)
        assert heading(ada) == "Relay stopped"


def test_a_room_that_closed_by_itself_is_not_blamed_on_the_relay(world):
    (ada,) = lobby(world, guests=())
    ada.platform.network.cut()
    world.relay.advance(600)
    world.wait(1)
    assert heading(ada) == "Room closed" and "while you were away" in ada.text


def test_a_turn_that_ran_out_is_said_on_screen(world):
    ada, bob = match(world)
    world.wait(15)
    ada.press("1")
    assert "your last turn was skipped" in ada.one("timed-out").text
    assert "Ada’s turn was skipped" in bob.one("timed-out").text
    guess(world, bob)
    assert ada.all("timed-out") and not bob.all("timed-out")
    ada.press("Backspace")
    guess(world, ada)
    assert not ada.all("timed-out")


@pytest.mark.parametrize("typed", ["abc23", "ABC 235"])
def test_a_mistyped_code_is_kept_until_one_leads_into_a_room(world, typed):
    def in_the_box():
        return bob.dom.all(name="code")[0].get("value")

    enter(world.relay, "Ada", rules=RoomRules())
    bob = arrive(world, "Bob")
    bob.submit(code=typed)
    world.settle()
    if heading(bob) == "Room not found":
        bob.click("Create or join")
    assert in_the_box() == typed
    bob.submit(code=CODE)
    world.settle()
    click(world, bob, "Leave")
    assert in_the_box() is None


def test_rematch_is_not_offered_while_the_friend_is_away_or_once_they_have_left(world):
    ada, bob = match(world)
    click(world, bob, "Resign", "Forfeit")
    assert ada.controls("Rematch")
    world.close(bob)
    assert "Away: Bob" in ada.text and not ada.controls("Rematch")
    world.reload(bob)
    assert ada.controls("Rematch")
    click(world, bob, "Leave room")
    assert "only one left" in ada.text and not ada.controls("Rematch")
    click(world, ada, "Back to the lobby")
    assert "1 of 2 seated" in ada.text


def test_results_offer_no_rematch_once_the_game_is_a_party(world):
    ada, bob = match(world)
    click(world, ada, "Resign", "Forfeit", "Rematch", "Change game", "Party", "Save")
    assert "The game is now: Party" in bob.text and not bob.controls("Rematch")


def test_each_player_reviews_the_match_from_results_and_back_returns_there(world):
    ada, bob = match(world)
    guess(world, ada)
    click(world, bob, "Resign", "Forfeit")
    for tab, name in (ada, "You"), (bob, "Ada"):
        click(world, tab, "Review")
        assert name in tab.one("review-row").text and tab.dom.all(role="img")
        tab.back()
        assert tab.all("outcome")
