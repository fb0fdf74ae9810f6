"""Back leads to where the player came from."""

import pytest

from tests.support.matches import league
from tests.support.tab import Tab

WITH_AN_ARROW = [
    *("solo/easy", "custom", "daily", "daily/2027-03-01", "archive", "challenges", "crack"),
    *("crack/easy/think", "practice", "play", "history", "leaderboards", "profile", "room"),
    *("match/0000000000000001", "backup", "support", "review/solo/easy", "nowhere"),
]


@pytest.mark.parametrize("route", WITH_AN_ARROW)
def test_the_arrow_leads_to_the_last_screen_as_it_was_scrolled(route):
    tab = Tab("help", storage=league(1))
    tab.platform.scroll = 420
    tab.go(route)
    tab.click("Back")
    assert (tab.platform.history, tab.platform.scroll) == (["help"], 420)


def test_where_the_visit_began_it_leads_to_the_screen_above():
    tab = Tab("backup")
    tab.click("Back")
    assert tab.platform.history == ["settings"]


def test_the_archive_keeps_its_month():
    tab = Tab("archive")
    tab.click("Previous month")
    tab.click("3 February")
    tab.click("Back")
    assert "February 2027" in tab.text
    tab.go("records")
    tab.click("Archive")
    assert "March 2027" in tab.text


def test_the_leaderboards_keep_their_board():
    tab = Tab("leaderboards", storage=league(3))
    tab.click("Points")
    tab.go("profile")
    tab.back()
    assert "checked" in tab.controls("Points")[0].attributes


def test_leaving_a_review_does_not_lead_back_into_it():
    tab = Tab()
    tab.go("solo/easy")
    tab.win()
    tab.click("Review")
    tab.click("Done")
    tab.click("Back")
    assert tab.platform.history == [""]
