"""Tabs in one room press whatever they are offered, while their connections come and go."""

import logging
from random import Random

import pytest

from game.ui.board.symbols import numbers
from game.ui.match.digits import digit_text
from game.ui.room.in_room import InRoom
from tests.support.network import arrive, click

STEPS = 80
ONWARD = ("Start", "Play again", "Rematch", "Back to the lobby", "Next round", "Save")


def offered(tab):
    return [
        control.name
        for control in tab.controls("")
        if "disabled" not in control.attributes
        and (control.get("data-action") or (control.get("href") or "").startswith("#/"))
        and not control.name[:1].isdigit()
    ]


def press(tab, rng):
    names = offered(tab)
    assert names, f"stranded at: {tab.text}"
    onward = [name for name in names if name in ONWARD]
    name = rng.choice(onward if onward and rng.random() < 0.7 else names)
    if "disabled" not in next(c for c in tab.controls(name) if c.name == name).attributes:
        tab.click(name)


def guess(tab, room, rng):
    if room.rules.party:
        code = numbers(room.game.state.party.round.code(tab.page.screen.link.room.you))
    else:
        code = digit_text(room.game.table.state.match.round.code)
    tab.guess(rng.choice([code, code, code[::-1]]))


def upset(world, tab, rng):
    network = tab.platform.network
    match rng.randrange(6):
        case 0:
            world.reload(tab)
        case 1:
            network.switch()
        case 2:
            network.offline = True
            network.cut()
        case 3:
            world.relay.stall(70)
        case _:
            world.relay.advance(rng.choice([5, 31, 61]))


def calm_down(world):
    for tab in world.tabs:
        tab.platform.network.offline = False
        tab.page.came_online()
    world.wait(3)


def assert_in_step(tab, room):
    assert not any(word in tab.text for word in ("Connecting…", "Reconnecting", "Sending"))
    screen = tab.page.screen
    if isinstance(screen, InRoom) and screen.link.socket.state == "open":
        assert bool(screen.play and not screen.play.over) == room.playing, tab.text


@pytest.mark.parametrize(("seed", "game"), [(0, "Match"), (1, "Party"), (2, "Party")])
def test_nobody_is_stranded_or_out_of_step_and_every_game_ends(world, caplog, seed, game):
    rng, ada = Random(seed), arrive(world, "Ada")
    click(world, ada, game, "Create room")
    route, (open,) = ada.route, world.relay.core.services[0].open.values()
    routes = {ada: route} | {arrive(world, name, route): route for name in ("Bob", "Cyd")}
    routes[world.tab(f"{route}/watch")] = f"{route}/watch"
    click(world, ada, "Start")
    for step in range(1, STEPS + 1):
        tab, chance = rng.choice(world.tabs), rng.random()
        if not tab.route.startswith(route):
            tab.go(routes[tab])
        elif chance < 0.2:
            upset(world, tab, rng)
        elif chance < 0.7 and tab.all("draft"):
            guess(tab, open.room, rng)
        else:
            press(tab, rng)
        world.settle()
        if step % 10 == 0:
            calm_down(world)
            for tab in world.tabs:
                assert_in_step(tab, open.room)
    world.relay.advance(5 * (300 + 15))
    assert open.room.closed or not open.room.playing
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]
