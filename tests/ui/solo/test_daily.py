from datetime import date

import pytest

from game.rules.daily import daily_game
from game.rules.solo import Moment
from game.saves.games import daily_key, save_game
from tests.support.tab import Tab

DAY = 24 * 3600


def streak(tab):
    tab.go("records")
    return int(tab.one("streak").text)


def win_today(tab):
    tab.go("daily")
    tab.win()
    return streak(tab)


def test_a_missed_date_ends_the_streak_but_not_the_best():
    tab, seen = Tab(), []
    for days_later in 0, 1, 1, 2:
        tab.wait(days_later * DAY)
        seen.append(win_today(tab))
    assert seen == [1, 2, 3, 1]
    assert "Best streak 3" in tab.text
    assert tab.one("records-standard")["data-games"] == "0"


def test_a_win_that_lengthens_the_streak_is_marked():
    tab, marks = Tab(), []
    for _ in range(2):
        tab.go("daily")
        tab.win()
        marks.append([mark.text for mark in tab.all("feat")])
        tab.go("")
        tab.wait(DAY)
    assert marks == [[], ["2-day streak"]]


def test_the_streak_stands_while_today_is_open_and_ends_with_a_loss():
    tab = Tab()
    win_today(tab)
    tab.wait(DAY)
    tab.go("daily")
    tab.miss()
    assert streak(tab) == 1
    tab.back()
    for _ in range(9):
        tab.miss()
    assert streak(tab) == 0


@pytest.mark.parametrize("route", ["", "records"])
def test_a_screen_that_is_left_open_follows_the_date(route):
    tab = Tab()
    win_today(tab)
    tab.go(route)
    for _ in range(2):
        tab.wait(DAY)
        left_open = tab.text
        tab.reload()
        assert left_open == tab.text


def test_an_assisted_win_keeps_the_streak_and_is_marked():
    tab = Tab("daily")
    assert not tab.controls("New code")
    tab.click("Candidate Lens")
    tab.win()
    assert streak(tab) == 1
    assert "10 Mar Cracked in 1 Assisted" in tab.text


@pytest.mark.parametrize(("days_later", "best"), [(1, 1), (2, 0)])
def test_an_unfinished_game_counts_until_the_end_of_the_next_date(days_later, best):
    tab = Tab("daily")
    tab.miss()
    tab.go("")
    tab.wait(days_later * DAY)
    tab.go("daily")
    assert not tab.all("row")
    assert bool(tab.controls("Finish it")) == (days_later == 1)
    tab.go("daily/2027-03-10")
    tab.win()
    streak(tab)
    assert f"Best streak {best}" in tab.text


def test_share_is_the_one_bright_button_after_todays_code():
    tab = Tab("daily")
    tab.win()
    bright = [e.name for e in tab.controls("") if "primary" in (e.get("class") or "")]
    assert bright == ["Share"]


def test_the_archive_plays_past_dates_but_mends_no_streak():
    tab = Tab("archive")
    assert tab.one("countdown").text == "12 h 0 min"
    assert not tab.controls("11 March")
    tab.click("9 March 2027")
    tab.win()
    assert "Too late for the streak" in tab.text
    assert win_today(tab) == 1
    tab.go("archive")
    assert tab.controls("9 March 2027: Cracked in 1")
    tab.click("Next month")
    tab.click("Previous month")
    assert tab.controls("28 February 2027: not played")


def test_the_countdown_follows_the_clock_through_a_short_day():
    tab = Tab("archive", start="2027-03-28T00:30", zone="Europe/Rome")
    assert tab.one("countdown").text == "22 h 30 min"
    tab.wait(60)
    assert tab.one("countdown").text == "22 h 29 min"


def test_a_finished_board_offers_the_new_date_after_midnight():
    tab = Tab("daily", start="2027-03-10T23:59")
    tab.win()
    tab.wait(120)
    assert tab.all("outcome")
    tab.click("Today’s")
    assert (tab.platform.title, tab.all("row")) == ("Daily #435 · 11 Mar · Code Breaker", [])


def test_a_saved_win_on_the_last_date_there_is_does_not_break_the_records():
    tab = Tab()
    game = daily_game(date.max)
    save_game(tab.page.device, daily_key(date.max), game.guessed(game.secret, Moment(0, date.max)))
    assert streak(tab) == 0


def test_a_date_before_the_first_daily_says_so():
    assert "No Daily" in Tab("daily/1999-01-01").text


def test_a_link_from_tomorrow_says_when_it_opens_and_then_does():
    tab = Tab("daily/2027-03-11", start="2027-03-10T22:08")
    assert "opens in 1 h 52 min" in " ".join(tab.text.split()) and tab.controls("Today’s Daily")
    tab.wait(112 * 60)
    assert tab.all("draft") and tab.route == "daily/2027-03-11"
    assert "opens on" in Tab("daily/9999-12-31").text


def test_the_result_has_its_number_par_and_the_histogram_with_today_marked():
    tab = Tab("daily", start="2026-12-24T12:00")
    tab.win()
    tab.platform.time += 24 * 3600
    tab.reload()
    while not tab.all("outcome"):
        tab.click("Hint")
        tab.press("Enter")
    par = len(tab.all("row"))
    assert "Daily #359" in tab.text and tab.one("par").text == str(par)
    (chart,) = tab.dom.all(aria_label="Wins by guesses")
    assert "1 win in 1 guess" in chart.text
    assert [bar.text for bar in chart.all(**{"class": "lit"})] == [
        f"1 win in {par} guesses 1 {par}"
    ]

    tab.click("Share")
    assert not tab.controls("Challenge") and not tab.controls("Replay")
    tab.click("Send this result")
    title, facts, *markers, link = tab.platform.shared[-1].splitlines()
    assert (title, facts) == (
        "Code Breaker · Daily #359",
        f"{par}/10 · Par {par} · 0:00 · Assisted",
    )
    assert len(markers) == par and link.endswith("/#/daily/2026-12-25")


def test_home_shows_a_streak_that_today_can_still_save():
    tab = Tab("daily")
    for play in tab.win, tab.win, tab.miss:
        play()
        tab.platform.time += 24 * 3600
        tab.reload()
    tab.go("")
    tab.click("Yesterday’s Daily Win it today for a streak of 3 days")
    tab.win()
    tab.go("")
    assert "3-day streak" in tab.text and not tab.controls("Yesterday")


def test_the_archive_tells_a_late_win_from_a_streak_day():
    tab = Tab("daily")
    tab.win()
    tab.go("daily/2027-03-02")
    tab.win()
    tab.go("archive")
    assert [tab.controls(f"{day} March")[0]["class"] for day in (2, 10)] == ["day late", "day won"]
    assert tab.controls("2 March 2027: Cracked in 1, Late")
