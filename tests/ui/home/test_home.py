"""Home, for a newcomer, a daily player and a league player."""

from unittest.mock import Mock

import pytest

from game.site import Site
from tests.support.matches import league
from tests.support.tab import Tab

ROUTES = {
    *("daily", "solo/easy", "solo/standard", "solo/hard", "solo/expert", "custom", "crack"),
    *("puzzles", "puzzles/today", "learn", "practice", "play", "challenges"),
    *("leaderboards", "history", "profile", "records", "help", "settings"),
}


def brightest(tab):
    return [element.text for element in tab.dom.all(**{"class": "button primary"})]


@pytest.mark.parametrize("matches", [None, 3])
def test_every_way_to_play_is_a_tap_away(matches):
    tab = Tab(storage=matches and league(matches))
    assert {link["href"].removeprefix("#/") for link in tab.dom.all("a")} >= ROUTES


@pytest.mark.parametrize("relay", [None, "https://relay.example/"])
def test_rooms_are_promised_only_by_a_site_that_has_them(relay):
    tab = Tab(site=Site(relay=relay))
    links = {link["href"] for link in tab.dom.all("a")}
    assert "#/challenges" in links
    assert ("#/room" in links) == ("A party" in tab.text) == bool(relay)
    tab.page.platform.network = Mock()
    tab.click("League")
    assert ("Private rooms" in tab.text) == bool(relay)


def test_one_thing_is_brightest_and_it_follows_the_player():
    tab = Tab()
    assert brightest(tab) == ["First lesson"]
    for name, play, then in (
        ("Easy", tab.win, ["Play today’s code"]),
        ("Daily", tab.miss, ["Resume at guess 2 of 10"]),
        ("Daily", tab.win, []),
    ):
        tab.click(name)
        play()
        tab.go("")
        assert brightest(tab) == then
    assert [card["href"] for card in tab.dom.all(**{"class": "card way lit"})] == ["#/puzzles"]
    assert "1-day streak" in tab.text and "Cracked in 2" in tab.text


def test_the_latest_unfinished_games_come_first_and_none_is_hidden():
    tab = Tab()
    for name in "hard", "easy", "expert", "standard":
        tab.go(f"solo/{name}")
        tab.miss()
        tab.wait(1)
    tab.go("")
    (cards,) = tab.dom.all(**{"class": "cards unfinished"})
    assert [name.text for name in cards.all("strong")] == ["Standard", "Expert", "Easy"]
    assert tab.controls("Hard Unfinished")
