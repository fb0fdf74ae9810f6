import json

import pytest

from game.saves.games import GAME
from tests.support.platform import FakeStorage
from tests.support.tab import Tab


def test_a_tap_on_an_earlier_row_keeps_a_half_typed_one():
    tab = Tab("solo/standard")
    tab.miss()
    tab.press("6", "5")
    tab.click("Copy guess 1")
    assert tab.one("draft")["data-guess"] == "65" and "clear your row" in tab.one("message").text
    tab.press("ArrowUp")
    assert tab.one("draft")["data-guess"] == "1234"


@pytest.mark.parametrize("route", ["solo/standard", "daily"])
def test_a_row_that_was_sent_is_turned_back_by_its_number(route):
    tab = Tab(route)
    for row in "1122", "3141", "5566", "3141":
        tab.guess(row)
    assert tab.one("message").text == "This was already sent, in row 2. Try another."
    assert (len(tab.all("row")), tab.one("draft")["data-guess"]) == (3, "3141")


def test_a_stored_game_with_a_repeat_still_opens():
    tab = Tab("solo/standard")
    tab.guess("3141")
    saved = json.loads(GAME.dumps(tab.page.screen.game))
    saved["guesses"] *= 2
    again = Tab("solo/standard", storage=FakeStorage({"solo/standard": json.dumps(saved)}))
    assert len(again.all("row")) == 2


def test_the_browser_is_told_not_to_translate_the_markers():
    tab = Tab("crack/standard/helper")
    for keys in "1234", "12":
        tab.guess(keys)
    letters = [e for e in tab.one("row").all("span") if e.text in ("E", "C")]
    assert [letter["translate"] for letter in letters] == ["no"] * 3
