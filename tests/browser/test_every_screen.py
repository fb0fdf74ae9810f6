"""Every screen that needs no relay. A tour goes from scene to scene, and yields each one's name."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.inspection import faults_on_screen
from tests.support.lived_in import sample
from tests.support.matches import NOON, league, near_miss, secret
from tests.support.racing import choose, opened, stop_the_clock, to_turn, win

CHALLENGE = "challenge/AcG4I965e-hblDLYxWu8DIuFhQ"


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
    yield from visit(player, "help", "", "settings", "support", "custom", "nowhere", "profile")
    live_in(player, json.loads(sample("solo-1.json")))
    yield from visit(player, "records", "archive", "challenge", "backup")
    player.page.get_by_text("Or paste a backup").click()
    player.page.get_by_role("textbox").fill(sample("backup-1.json"))
    player.button("Import this text").click()
    expect(player.find("additions")).to_be_visible()
    yield "import"


def solo_and_the_coach(player):
    yield from visit(player, "daily")
    player.go(CHALLENGE)
    yield "challenged"
    player.go("solo/expert")
    player.button("Candidate Lens").click()
    for guess in "11223", "34556", "77812":
        player.guess(guess)
    player.button("Hint").click()
    expect(player.find("message")).to_be_visible()
    yield "solo"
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
    expect(player.find("review-summary")).to_be_visible()
    yield "review"
    yield from visit(player, "crack")
    player.go("crack/expert/think")
    expect(player.find("asked")).to_be_visible()
    yield "crack-board"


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
    player.guess(secret(player.stored))
    yield "round-result"
    win(player)
    yield "results"


@pytest.mark.parametrize("tour", [a_guest, solo_and_the_coach, the_league])
def test_every_screen_is_accessible_and_whole(player, tour):
    player.page.clock.set_fixed_time(NOON)
    opened(player)
    faults = [fault for scene in tour(player) for fault in faults_on_screen(player, scene)]
    assert not faults, "\n".join(faults)
