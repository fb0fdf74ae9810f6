"""Every screen. A tour goes from scene to scene, and yields each one's name."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from game.rules.analysis import analysis_route
from game.rules.difficulty import board_of
from tests.support import rooms
from tests.support.inspection import faults_on_screen
from tests.support.lived_in import sample
from tests.support.matches import NOON, league, near_miss, secret
from tests.support.online import PASSWORD, league_relay
from tests.support.polyglot import Polyglot
from tests.support.positions import fresh_miss
from tests.support.racing import choose, opened, stop_the_clock, to_turn, win
from tests.support.relay import RunningRelay

LONGEST_NAME = "W" * 20


@pytest.fixture
def player(new_player):
    return new_player(kind=Polyglot)


def assert_sound(player, scenes):
    faults = [fault for scene in scenes for fault in faults_on_screen(player, scene)]
    assert not faults, "\n".join(faults)


def visit(player, *routes):
    for route in routes:
        player.go(route)
        expect(player.page.locator(".busy")).to_have_count(0)
        yield route.partition("/")[0] or "home"


def live_in(player, texts):
    for key, text in texts.items():
        if key != "settings":
            player.store(key, text)


def a_guest(player):
    yield from visit(
        player,
        "help",
        "",
        "alone",
        "friends",
        "study",
        "settings",
        "support",
        "custom",
        "nowhere",
        "profile",
    )
    player.go("learn/1")
    for key in "4", "Enter", "a":
        player.page.keyboard.press(key)
    yield "lesson"
    live_in(player, json.loads(sample("puzzles-1.json")))
    yield from visit(player, "learn")
    yield from visit(player, "puzzles")
    player.button("Skip").click()
    yield "puzzle-over"
    player.page.get_by_role("button", name="Solution", exact=True).click()
    expect(player.find("step")).to_be_visible()
    yield "puzzle-walk"
    player.go("puzzles/1-46r-553520-011000-454511-455411-7b924")
    player.button("Skip").click()
    player.page.get_by_role("button", name="Solution", exact=True).click()
    expect(player.find("step")).to_be_visible()
    for _ in range(3):
        player.page.keyboard.press("ArrowRight")
    expect(player.page.locator(".row.broken")).to_have_count(2)
    yield "supposition"
    live_in(player, json.loads(sample("solo-1.json")))
    yield from visit(player, "records", "archive", "backup")
    player.page.get_by_text("Or paste a backup").click()
    player.page.get_by_role("textbox").fill(sample("backup-1.json"))
    player.button("Import this text").click()
    expect(player.find("additions")).to_be_visible()
    yield "import"


def solo_and_the_coach(player):
    yield from visit(player, "daily")
    player.guess("1122")
    player.guess(player.secret("daily/2027-03-10"))
    expect(player.button("Share")).to_be_visible()
    yield "daily-cracked"
    player.go("")
    yield "daily-home"
    player.go("solo/expert")
    yield "new-board"
    player.button("Candidate Lens").click()
    for guess in "11223", "34556", "77812":
        player.guess(guess)
    player.button("Hint").click()
    expect(player.find("message")).to_be_visible()
    yield "solo"
    for _ in range(5):
        player.button("Nudge").click()
        expect(player.find("nudge")).to_be_visible()
    player.page.keyboard.press("n")
    yield "nudge"
    player.page.keyboard.press("n")
    player.button("New code").click()
    yield "new-code"
    player.button("Keep playing").click()
    player.button("Clear").click()
    player.guess(player.secret("solo/expert"))
    yield "cracked"
    player.button("Share").click()
    yield "share"
    player.button("Close").click()
    player.page.get_by_role("link", name="Review").click()
    expect(player.find("beside-solver")).to_be_visible()
    yield "review"
    yield from visit(player, "crack")
    player.go("crack/expert/think")
    expect(player.find("asked")).to_be_visible()
    yield "crack-board"
    player.go("practice")
    choose(player, "Pass & Play", "Hard")
    player.button("Start").click()
    for _ in range(2):
        player.guess(near_miss(secret(player.stored)))
    yield "pass-and-play"
    player.reload()
    expect(player.button("Start fresh")).to_be_visible()
    yield "resume"


def challenges(player):
    route = json.loads(sample("links-challenges-2.json"))["reply"]
    player.go(route)
    expect(player.find("draft")).to_be_visible()
    yield "challenged"
    player.guess("1234")
    player.button("Continue").click()
    player.guess("2346")
    expect(player.button("Reply")).to_be_visible()
    yield "challenge-over"
    player.go(f"{route}/table")
    expect(player.find("entry")).to_have_count(2)
    yield "challenge-table"
    player.page.get_by_role("link", name="Worksheet").click()
    expect(player.find("answers")).to_be_visible()
    yield "worksheet"
    yield from visit(player, "challenges")


def training(player):
    live_in(player, json.loads(sample("training-1.json")))
    player.page.clock.set_fixed_time(datetime(2027, 3, 11, 13, tzinfo=UTC))
    yield from visit(player, "train", "games", "train/puzzles", "records", "train/drill")
    player.button("Clear").click()
    player.guess(player.rows()[0])
    expect(player.find("wrong-answer")).to_be_visible()
    yield "drill-missed"
    player.button("Skip").click()
    expect(player.find("outcome")).to_be_visible()
    yield "drill-over"
    player.go("puzzles/2027-03-10")
    yield "dated-solved"
    player.go("train/skill/c")
    player.button("Skip").click()
    player.button("Find the steps").click()
    expect(player.find("find")).to_be_visible()
    yield "find-the-step"


def the_league(player):
    stop_the_clock(player)
    live_in(player, league(30).texts)
    for route in "practice", "", "history", "match/000000000000001e", "leaderboards", "profile":
        yield f"league-{next(visit(player, route))}"
    yield from visit(player, "play")
    choose(player, "Ranked", "4 players", "Counted")
    player.button("Find match").click()
    yield "matchmaking"
    player.button("Start now").click()
    to_turn(player)
    player.guess(near_miss(secret(player.stored)))
    to_turn(player)
    yield "match"
    player.button("Resign").click()
    yield "forfeit"
    player.button("Keep playing").click()
    player.guess(secret(player.stored))
    yield "round-result"
    win(player)
    yield "results"
    player.button("Review").click()
    expect(player.find("lesson")).to_be_visible()
    yield "match-review"


def heading(player, name):
    expect(player.page.get_by_role("heading", name=name).first).to_be_visible()
    return name.lower().replace(" ", "-")


def fill_in(player, *texts):
    for box, text in zip(player.page.locator("form input:visible").all(), texts, strict=True):
        box.fill(text)
    player.page.keyboard.press("Enter")


def a_party(player, relay):
    code = player.find("room-code").inner_text()
    for name in "Bob", "M" * 20:
        rooms.linger(relay, rooms.enter(relay, name, code))
    player.button("Change game").click()
    choose(player, "Party", "Expert", "1")
    yield "room-rules"
    player.button("Save").click()
    player.button("Start").click()
    expect(player.find("draft")).to_be_visible()
    secret = rooms.party_code(relay, LONGEST_NAME)
    player.guess(fresh_miss(secret, []))
    expect(player.find("row")).to_have_count(1)
    yield "party"
    player.guess(secret)
    expect(player.find("row")).to_have_count(2)
    relay.advance(180)
    expect(player.find("outcome")).to_be_visible()
    yield "podium"
    player.button("Room").click()
    player.button("Big screen").click()
    expect(player.find("outcome")).to_have_count(0)
    yield "big-screen"
    player.page.get_by_role("link", name="Back").click()
    player.button("Leave").click()


def rooms_and_accounts(player, relay):
    player.go("room")
    expect(player.page.get_by_role("link", name="Register")).to_be_visible()
    yield "gate"
    for route, name in ("login", "Log in"), ("register", "Register"):
        player.go(f"account/{route}")
        yield heading(player, name)
    fill_in(player, LONGEST_NAME, PASSWORD)
    code = player.find("recovery-code").inner_text()
    yield "recovery-code"
    player.button("I have saved it").click()
    player.go("account/password")
    yield heading(player, "Change password")
    yield from visit(player, "account", "room")
    choose(player, "Match", "4")
    player.button("Create room").click()
    expect(player.find("room-code")).to_be_visible()
    yield "lobby"
    yield from a_party(player, relay)
    player.go("room/ABCDEF")
    yield heading(player, "Room not found")

    player.reload()  # a page that was still watching its session would hear of the end too soon
    heading(player, "Room not found")
    relay.advance(31 * 24 * 3600)
    player.go("history")
    yield heading(player, "Session expired")
    player.errors[:] = [error for error in player.errors if "401" not in error]
    player.go("account/forgot")
    yield heading(player, "Forgot Password")
    fill_in(player, LONGEST_NAME, code)
    yield heading(player, "Reset Password")


def analysing(player):
    yield from visit(player, analysis_route(board_of(6, 10, True), (((0, 0, 1, 2, 3, 9), (1, 2)),)))
    player.button("Paste rows").click()
    player.page.get_by_role("textbox", name="Rows").fill("682;1;0\n614;1")
    player.button("Analyse").click()
    yield "analysis-paste"


@pytest.mark.parametrize(
    "tour", [a_guest, solo_and_the_coach, analysing, challenges, training, the_league]
)
def test_every_screen_is_accessible_and_whole(player, tour):
    player.page.clock.set_fixed_time(NOON)
    opened(player)
    assert_sound(player, tour(player))


def test_the_relays_screens_are_too(new_player, built_site, tmp_path):
    with league_relay(tmp_path / "league.db", site=built_site) as relay:
        player = new_player(relay.url, Polyglot).open("help")
        assert_sound(player, rooms_and_accounts(player, relay))
        player.page.close()


def test_an_invitation_is_too(new_player, built_site):
    with RunningRelay(site=built_site) as relay:
        rooms.open_a_party(relay)
        player = new_player(relay.url, Polyglot).open(f"room/{rooms.CODE}")
        assert_sound(player, [heading(player, "invites you")])
        player.page.close()


def test_the_inspection_sees_faults(player):
    player.open("support").page.add_style_tag(
        content="""main p { width: 90px; overflow: hidden; white-space: nowrap }
        main .button { outline: none } :root[data-theme=light] h1 { color: #ddd }
        h1:lang(de) { translate: -100px }"""
    )
    player.page.evaluate("app.querySelector('main').title = 'Play again'")
    found = "\n".join(faults_on_screen(player, "spoilt"))
    for fault in "phone-black: Cut off", "No focus ring", "phone-light: color-contrast":
        assert fault in found
    assert "phone-de: Off the page" in found
    assert "phone-pseudo: Not in the catalogue: Play again" in found

    player.go("solo/expert")
    player.guess("11223")
    player.page.add_style_tag(
        content=""".status * { font-size: 11px !important } .key { width: 39px }
        .dock { margin-bottom: -30px }
        @media (width > 1000px) { .dock { margin-top: 200px } }"""
    )
    found = "\n".join(faults_on_screen(player, "spoilt"))
    assert "desktop-black: The keys are far from the row" in found
    for fault in "Text of 11.0 px", "A key of 39 by", "phone-black: Out of sight":
        assert fault in found
