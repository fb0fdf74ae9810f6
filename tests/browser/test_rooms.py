"""Whole matches between separate browsers, over a real relay whose clock stands still."""

import json

import pytest
from playwright.sync_api import expect

from game.host.party.messages import PartyGuess, PartyRules
from game.host.room.messages import RoomRules, SetRules, Start
from tests.support import rooms
from tests.support.matches import NOON, near_miss
from tests.support.player import DESKTOP
from tests.support.positions import fresh_miss
from tests.support.relay import RunningRelay
from tests.support.rooms import secret


@pytest.fixture
def relay(built_site):
    with RunningRelay(site=built_site) as relay:
        yield relay


@pytest.fixture
def arrive(relay, new_player):
    """A guest on a device of their own, who signs up on the way to a route."""

    def arrive(name, route="room", **options):
        player = new_player(relay.url, **options)
        player.frames = []
        player.page.on("websocket", lambda socket: socket.on("framereceived", player.frames.append))
        player.page.add_init_script(KEEP_SOCKETS)
        player.page.add_init_script(COUNT_WAKE_LOCKS)
        player.page.clock.set_fixed_time(NOON)
        player.open(route)
        player.page.get_by_role("textbox", name="Name").fill(name)
        player.page.keyboard.press("Enter")
        return player

    return arrive


KEEP_SOCKETS = """window.WebSocket = class extends WebSocket {
    constructor(url) { super(url); window.socket = this; }
}"""
# A headless browser has no screen to keep awake.
COUNT_WAKE_LOCKS = """window.wakeLocks = 0;
WakeLock.prototype.request = async () =>
    (wakeLocks++, { released: false, release: async () => wakeLocks-- });"""


def create(player, *choices):
    for name in "Match", *choices:
        player.page.get_by_role("radio", name=name, exact=True).check()
    player.button("Create room").click()
    return player.find("room-code").inner_text()


def take_turn(player, digits):
    expect(player.find("your-turn")).to_be_visible()
    player.guess(digits)
    expect(player.find("your-turn")).to_have_count(0)


def tiles(player):
    return player.find("row").evaluate_all("rows => rows.map(row => row.dataset.tiles ?? null)")


def test_two_friends_play_through_a_reload_a_dropped_line_and_a_hidden_tab(relay, arrive):
    ada = arrive("Ada")
    expect(ada.button("Create room")).to_be_visible()
    ada.assert_accessible()
    code = create(ada, "60 s")
    expect(ada.button("Start")).to_be_disabled()
    bob = arrive("<b>Bob</b>", has_touch=True)
    bob.page.get_by_role("textbox").fill("ZZZ 234")
    bob.page.keyboard.press("Enter")
    bob.page.get_by_role("link", name="Create or join").click()
    expect(bob.page.get_by_role("textbox")).to_have_value("ZZZ 234")
    bob.page.get_by_role("textbox").fill(f" {code[:3]}-{code[3:]}".lower())
    bob.page.keyboard.press("Enter")
    expect(ada.find("member").last).to_have_text("<b>Bob</b>")
    ada.assert_accessible()
    ada.button("Start").click()
    expect(ada.page).to_have_title("Your turn · Code Breaker")

    miss = near_miss(secret(relay))
    take_turn(ada, miss)
    take_turn(bob, miss[::-1])
    ada.reload()
    expect(ada.find("row")).to_have_count(2)
    assert tiles(ada) == ["cppp", None]
    assert [seat["name"] for seat in json.loads(ada.frames[-1])["seats"]] == ["Ada", "<b>Bob</b>"]

    # The socket breaks with a guess half sent.
    ada.page.evaluate("socket.send = () => socket.close()")
    take_turn(ada, miss[1:] + miss[0])
    expect(bob.find("row")).to_have_count(3)
    expect(ada.find("connection")).to_have_count(0)
    assert ada.rows() == bob.rows() == [miss, miss[::-1], miss[1:] + miss[0]]

    # A hidden tab may run no timer at all, so only the page's date moves on.
    assert ada.page.evaluate("wakeLocks") == 1
    ada.set_hidden(True)
    assert ada.page.evaluate("wakeLocks") == 0
    relay.advance(40)
    for player in (ada, bob):
        player.page.clock.set_fixed_time(NOON + 40)
    ada.set_hidden(False)
    for player in (ada, bob):
        expect(player.page.get_by_role("timer")).to_have_text("20s")
        assert player.page.evaluate("wakeLocks") == 1

    take_turn(bob, secret(relay))
    relay.advance(5)
    take_turn(bob, secret(relay))
    expect(ada.find("outcome")).to_have_attribute("data-outcome", "lost")
    expect(bob.find("outcome")).to_have_attribute("data-outcome", "won")
    ada.assert_accessible()

    for player in (bob, ada):
        player.button("Rematch").click()
    ada.button("Start").click()
    expect(bob.find("your-turn")).to_be_visible()


def test_four_friends_play_on_after_the_first_host_has_gone(relay, arrive):
    first = arrive("Eve", viewport=DESKTOP)
    code = create(first, "4")
    ada, bob = (arrive(name, f"room/{code}") for name in ("Ada", "Bob"))
    expect(ada.find("member")).to_have_count(3)
    first.page.close()
    expect(ada.find("member").first).to_contain_text("away")
    relay.advance(29)
    expect(ada.button("Start")).to_have_count(0)
    relay.advance(1)
    ada.button("Remove Eve").click()
    expect(bob.find("member")).to_have_text(["Adahost", "Bobyou"])

    players = [ada, bob]
    for name in ("Cyd", "Dee"):
        players.append(arrive(name, f"room/{code}"))
        expect(ada.find("member").last).to_have_text(name)
    ada.button("Start").click()
    expect(ada.find("your-turn")).to_be_visible()
    ada.page.go_back()
    expect(ada.page.get_by_role("dialog")).to_contain_text("Forfeit")
    ada.page.keyboard.press("Escape")
    expect(ada.page.get_by_role("dialog")).to_have_count(0)
    for turns in ((0, 1, 2, 3), (1, 2, 3)):
        expect(players[turns[0]].find("your-turn")).to_be_visible()
        for seat in turns:
            take_turn(players[seat], secret(relay) if seat == 3 else near_miss(secret(relay)))
        expect(ada.find("row")).to_have_count(len(turns))
        assert [row is not None for row in tiles(bob)] == [seat == 1 for seat in turns]
        relay.advance(5)
    for player, outcome in zip(players, ["lost", "lost", "lost", "won"], strict=True):
        expect(player.find("outcome")).to_have_attribute("data-outcome", outcome)


def test_a_guest_joins_a_running_party_reloads_and_wins(relay, arrive):
    rooms.open_a_party(relay)
    cyd = arrive("Cyd", f"room/{rooms.CODE}")
    expect(cyd.find("rival")).to_have_count(2)
    code = rooms.party_code(relay, "Cyd")
    cyd.guess(fresh_miss(code, []))
    expect(cyd.find("row")).to_have_count(1)
    cyd.page.keyboard.type(code[:2])
    cyd.reload()
    expect(cyd.find("draft")).to_have_attribute("data-guess", code[:2])
    cyd.guess(code[2:])
    expect(cyd.find("row")).to_have_count(2)
    relay.advance(180)
    expect(cyd.find("outcome")).to_have_attribute("data-outcome", "won")
    expect(cyd.find("standing").first).to_have_attribute("data-points", "11")


CROWDING = """() => {
    const faults = [], main = document.querySelector("main");
    if (main.scrollHeight > main.clientHeight || main.scrollWidth > main.clientWidth)
        faults.push("It scrolls");
    const parts = [...main.querySelectorAll(
        ".big-head > *, .panel, .podium li > *, .big-cards > li, aside > *")];
    for (const [n, part] of parts.entries()) {
        const a = part.getBoundingClientRect();
        const over = (b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
            && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
        const spills = part.matches(".panel, li")
            && part.scrollHeight + part.scrollWidth > a.height + a.width + 1;
        if (spills || parts.slice(n + 1).some((other) => over(other.getBoundingClientRect())))
            faults.push(part.innerText);
    }
    return faults;
}"""


def test_the_big_screens_end_neither_overlaps_nor_scrolls(relay, new_player):
    clients = []

    def join(name, **options):
        clients.append(rooms.enter(relay, name, **options))
        rooms.linger(relay, clients[-1])

    join("Ada", rules=RoomRules())
    television = new_player(relay.url).open(f"room/{rooms.CODE}/watch")
    expect(television.find("member")).to_have_count(2)
    (open,) = relay.core.services[0].open.values()
    for size, everyone in (2, False), (5, False), (8, True), (20, True), (40, True), (40, False):
        while len(clients) < size:
            join(f"{len(clients)}".ljust(20, "W"))
        clients[0].send(SetRules(RoomRules(party=PartyRules("hard", 1, full_standings=everyone))))
        clients[0].send(Start())
        expect(television.page.get_by_role("timer")).to_be_visible()
        state = open.room.game.state
        for n, client in enumerate(clients):
            code = state.party.round.code(client.answer[0]["you"])
            misses = [((code[0] + 1) % 7, *code[1:])] * (3 + n if size == 5 else 9)
            for row, symbols in enumerate([*misses, code]):
                client.send(PartyGuess(state.id, 1, row, symbols))
        expect(television.find("standing")).to_have_count(size if everyone else min(size, 5))
        for width, height in (1920, 1080), (1280, 720):
            television.page.set_viewport_size({"width": width, "height": height})
            assert television.page.evaluate(CROWDING) == [], (size, everyone, width)
