"""Whatever becomes of the relay under a request, the page ends up telling the truth."""

import pytest

from game.ui.room.visit import current_room
from tests.support.network import arrive, click
from tests.support.rooms import party_code, secret


def setup(world, ada):
    click(world, ada, "Match", "3")


def lobby(world, ada):
    click(world, ada, "Match", "3", "Create room")
    return arrive(world, "Bob", ada.route)


def ready(world, ada, *choices):
    click(world, ada, *choices, "Create room")
    return arrive(world, "Bob", ada.route)


def away(world, ada):
    world.close(lobby(world, ada))


def match(world, ada):
    ready(world, ada, "Match", "60 s")
    click(world, ada, "Start")


def results(world, ada):
    match(world, ada)
    click(world, ada, "Resign", "Forfeit")


def round_(world, ada):
    bob = ready(world, ada)
    click(world, ada, "Start")
    return bob


def waiting(world, ada):
    bob = round_(world, ada)
    crack(world, ada)
    world.close(bob)


def standings(world, ada):
    round_(world, ada).guess(party_code(world.relay, "Bob"))
    crack(world, ada)
    world.settle()


def crack(world, ada):
    ada.guess(party_code(world.relay, "Ada"))


def taps(*names):
    return lambda world, ada: [ada.click(name) for name in names]


# The scene, the request, and what the host's page says once it has had its effect.
REQUESTS = {
    "create": (setup, taps("Create room"), "1 of 3 seated"),
    "start": (ready, taps("Start"), "Guess 1 of 10"),
    "rules": (lobby, taps("Change game", "4", "Save"), "2 of 4 seated"),
    "simulated": (lobby, taps("Add a simulated player"), "3 of 3 seated"),
    "lock": (lobby, taps("Lock the room"), "This room is locked"),
    "remove": (lobby, taps("Remove Bob", "Remove"), "1 of 3 seated"),
    "free a seat": (away, taps("Remove Bob"), "1 of 3 seated"),
    "watch": (lobby, taps("Only watch"), "Play on this device"),
    "guess": (match, lambda world, ada: ada.guess(secret(world.relay)), "9 of 10 guesses left"),
    "resign": (match, taps("Resign", "Forfeit"), "Rematch"),
    "rematch": (results, taps("Rematch"), "Lobby"),
    "party guess": (round_, crack, "You earn 12 points"),
    "end round": (waiting, taps("End the round"), "Standings"),
    "hold": (standings, taps("Hold"), "waits for the host"),
    "next round": (standings, taps("Next round"), "Round 2 of 3"),
}


def asked_during_a_stall(world, scene, request):
    ada = arrive(world, "Ada")
    scene(world, ada)
    ada.platform.network.stall()
    request(world, ada)
    return ada


@pytest.mark.parametrize("name", REQUESTS)
def test_a_request_outlasts_a_stall_and_has_its_effect_once(world, name):
    scene, request, effect = REQUESTS[name]
    ada = asked_during_a_stall(world, scene, request)
    ada.wait(10)
    assert effect not in ada.text and ("Reconnecting" in ada.text or "No connection" in ada.text)
    ada.platform.network.resume()
    world.wait(2)
    assert effect in ada.text and not ada.all("connection")


@pytest.mark.parametrize("name", REQUESTS)
def test_a_request_that_died_with_the_relay_ends_in_the_truth(world, name):
    scene, request, effect = REQUESTS[name]
    ada = asked_during_a_stall(world, scene, request)
    world.kill()
    world.restart()
    world.wait(1)
    if name == "create":
        assert effect in ada.text
    else:
        assert "this room ended" in ada.text and ada.controls("New room")
        assert not current_room(ada.page) and "Reconnecting" not in ada.text


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("name", ["start", "next round"])
def test_a_request_that_a_dead_socket_swallowed_is_sent_again(world, name, reloads):
    scene, request, effect = REQUESTS[name]
    ada = arrive(world, "Ada")
    scene(world, ada)
    ada.platform.network.switch()
    request(world, ada)
    world.reload(ada) if reloads else world.wait(9)
    assert effect in ada.text


@pytest.mark.parametrize("then", ["resume", "reload", "restart"])
def test_a_leave_is_not_lost(world, then):
    ada = arrive(world, "Ada")
    bob = lobby(world, ada)
    network = bob.platform.network
    network.stall() if then == "resume" else network.switch()
    bob.click("Leave")
    assert not current_room(bob.page)
    if then == "resume":
        network.resume()
    elif then == "reload":
        world.reload(bob)
    else:
        world.kill()
        world.restart()
    world.wait(1)
    assert "Bob" not in ada.text and "room-visit" not in bob.storage.texts
    assert bob.controls("Create room")
