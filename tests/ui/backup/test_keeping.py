"""Keeping progress: the offer on Home, and moving to an installed app or another browser."""

import pytest

from tests.support.lived_in import storage_from
from tests.support.platform import FakeStorage
from tests.support.tab import Tab

DAY = 24 * 3600
AT_RISK = "this browser may"


def in_a_browser(safety):
    tab = Tab("help")
    tab.platform.safety = safety
    return tab


def win_games(tab, count):
    for _ in range(count):
        tab.go("solo/easy")
        if tab.all("outcome"):
            tab.click("New code")
        tab.win()
    tab.go("")
    return tab


def win_dailies(tab, count):
    for _ in range(count):
        tab.wait(DAY)
        tab.go("daily")
        tab.win()
        tab.go("")
    return tab


def offered(tab):
    return AT_RISK in tab.text.lower()


def test_the_offer_comes_with_ten_results_and_returns_only_with_many_more():
    tab = in_a_browser("backup")
    assert not offered(win_games(tab, 9))
    assert offered(win_games(tab, 1))
    tab.click("Not now")
    tab.reload()
    assert not offered(win_games(tab, 19))
    assert offered(win_games(tab, 1))


def test_protected_storage_needs_no_offer():
    tab = win_dailies(in_a_browser("protected"), 3)
    assert not offered(tab)
    tab.go("settings")
    assert "Protected" in tab.text and "No backup has been made" in tab.text


def test_installing_ends_the_offer_to_a_streak_of_three():
    tab = in_a_browser("install")
    assert not offered(win_dailies(tab, 2))
    assert offered(win_dailies(tab, 1))
    tab.click("Install")
    assert tab.platform.installed and not offered(tab)


def test_a_backup_ends_the_offer_and_claims_no_more_than_the_page_knows():
    tab = win_dailies(in_a_browser("backup"), 3)
    tab.click("Export to a file")
    assert len(tab.platform.downloads) == 1 and not offered(tab)
    assert "Check that it is in your downloads" in tab.text
    tab.go("settings")
    assert "Last backup: 13 March 2027" in tab.text and offered(tab)


def test_two_taps_take_an_iphones_progress_into_the_app():
    safari = win_dailies(in_a_browser("home_screen"), 3)
    safari.click("Copy it and see how")
    assert "Add to Home Screen" in safari.text

    app = Tab("help", start="2027-03-13T18:00")
    app.platform.installed, app.platform.clipboard = True, safari.platform.clipboard
    app.go("")
    assert "Played in the browser before?" in app.text
    app.click("Paste my progress")
    assert app.route == "" and "3-day streak" in app.text and "Imported" in app.text


def test_a_device_with_results_of_its_own_sees_a_preview_of_what_is_pasted():
    source = Tab("backup", storage=storage_from("solo-1.json"))
    source.click("Copy as text")
    tab = win_games(Tab(), 1)
    before = dict(tab.storage.texts)
    tab.platform.clipboard = source.platform.clipboard
    tab.go("backup/paste")
    assert tab.all("additions") and tab.storage.texts == before


@pytest.mark.parametrize(
    ("allowed", "told"), [(False, "Paste the text into the box"), (True, "not a Code Breaker")]
)
def test_a_paste_that_brings_no_backup_says_why(allowed, told):
    tab = Tab()
    tab.platform.clipboard, tab.platform.clipboard_allowed = "milk, eggs", allowed
    tab.click("Paste my progress")
    assert told in tab.text and tab.route == "backup"


def test_a_refused_copy_is_shown_and_not_claimed():
    tab = win_dailies(in_a_browser("home_screen"), 3)
    tab.platform.clipboard_allowed = False
    tab.click("Copy it and see how")
    assert "code-breaker-backup" in tab.text and "is copied" not in tab.text


def test_home_knows_a_player_whatever_they_played_and_however_long_ago():
    away = win_dailies(Tab(), 1)
    away.wait(10 * DAY)
    results = {k: v for k, v in win_games(Tab(), 1).storage.texts.items() if "result/" in k}
    for tab in away, Tab(storage=FakeStorage(results)):
        assert not tab.controls("First lesson")
