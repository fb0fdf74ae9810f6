"""Home, for a newcomer, a daily player and a league player."""

from unittest.mock import Mock

import pytest

from game.site import Site
from tests.support.matches import league
from tests.support.puzzles import code_of
from tests.support.tab import Tab

MODES = {
    *("daily", "solo/easy", "solo/standard", "solo/hard", "solo/expert", "custom", "crack"),
    *("puzzles", "puzzles/today", "learn", "train", "games", "analysis", "archive", "play"),
    *("practice/computer", "practice/pass_and_play", "challenges", "challenges/homework"),
    *("records", "help", "settings"),
}


def links(tab):
    return {link["href"].removeprefix("#/") for link in tab.dom.all("a")}


def brightest(tab):
    bright = ("button primary", "card today-task lit")
    return [element.text for name in bright for element in tab.dom.all(**{"class": name})]


@pytest.mark.parametrize("matches", [None, 3])
def test_every_mode_is_within_two_taps(matches):
    tab = Tab(storage=matches and league(matches))
    reached = links(tab)
    for route in reached & {"alone", "friends", "study"}:
        tab.go(route)
        reached = reached | links(tab)
    assert reached >= MODES
    for route in MODES:
        tab.go(route)
        assert "Page not found" not in tab.text, route


@pytest.mark.parametrize("relay", [None, "https://relay.example/"])
def test_a_party_is_promised_only_by_a_site_that_has_rooms(relay):
    tab = Tab(site=Site(relay=relay))
    tab.page.platform.network = Mock()
    assert ("Party" in tab.text) == bool(relay)
    tab.click("With friends")
    assert ("room" in links(tab)) == bool(relay)


def test_each_way_with_friends_opens_ready():
    tab = Tab("friends")
    tab.click("Match on one phone")
    assert tab.route == "practice" and "checked" in tab.controls("Pass & Play")[0].attributes
    tab.go("friends")
    tab.click("Homework for a class")
    assert tab.route == "challenges" and "uzzles" in tab.dom.all("dialog")[0].text


def test_one_thing_is_brightest_and_it_follows_the_player():
    tab = Tab()
    assert brightest(tab) == ["First lesson"]

    def solve():
        tab.guess(code_of(tab.page.screen.solving.text))

    for route, play, then in (
        ("solo/easy", tab.win, ["Play today’s code"]),
        ("daily", tab.miss, ["Resume at guess 2 of 10"]),
        ("daily", tab.win, ["Today’s puzzle Not solved yet"]),
        ("puzzles/today", solve, []),
    ):
        tab.go(route)
        play()
        tab.go("")
        assert brightest(tab) == then
    assert "1-day streak" in tab.text and "Cracked in 2" in tab.text and "Solved" in tab.text


def test_the_last_games_review_is_a_tap_away_after_a_new_code():
    tab = Tab("solo/easy")
    tab.miss()
    tab.win()
    tab.click("New code")
    tab.go("")
    tab.click("Last game")
    tab.wait(1)
    assert len(tab.all("verdict")) == 2


def test_the_latest_unfinished_games_come_first_and_none_is_hidden():
    tab = Tab("puzzles/today")
    tab.press("1")
    for name in "hard", "easy", "expert", "standard":
        tab.go(f"solo/{name}")
        tab.miss()
        tab.wait(1)
    tab.go("")
    tab.wait(24 * 3600)
    (cards,) = tab.dom.all(id="unfinished")
    names = [name.text for name in cards.all("strong")]
    assert names == ["Yesterday’s puzzle", "Standard", "Expert", "Easy", "Hard"]
