"""The league on the device, from the gate to the record."""

import pytest

from game.saves.league.ledger import load_ledger
from game.saves.matches import LEAGUE_MATCH
from game.saves.settings import Settings, save_settings
from tests.support.matches import device_on, league, near_miss, secret
from tests.support.tab import Tab


def at_the_online_pace():
    storage = league()
    save_settings(device_on(storage), Settings(online_pace=True))
    return storage


def seated(*choices):
    """At the player's first turn of a Ranked match."""
    tab = Tab(storage=at_the_online_pace())
    tab.go("play")
    for name in ("Ranked", *choices, "Find match", "Start now"):
        tab.click(name)
    return to_turn(tab)


def to_turn(tab):
    while not tab.all("your-turn"):
        tab.click("Skip wait") if tab.controls("Skip wait") else tab.wait(1)
    return tab


def win(tab):
    while not tab.all("outcome"):
        to_turn(tab).guess(secret(tab.storage.get))


def clock(tab):
    return tab.dom.all(role="timer")[0].text


def standing(tab):
    return load_ledger(tab.page.device).you


def test_seats_fill_one_by_one_and_then_the_match_starts():
    tab = Tab("play", storage=at_the_online_pace())
    tab.click("4 players")
    tab.click("Find match")
    for filled in 1, 2, 3:
        tab.wait(4.5)
        assert f"{filled} of 4 seated" in tab.text
        tab.wait(0.5)
    assert "4 of 4 seated" in tab.text and "on this device" in tab.text
    tab.wait(1)
    assert len(tab.controls("Slot")) == 6 and "on this device" in tab.text


@pytest.mark.parametrize("waited", [2, 5.5])
def test_leaving_the_queue_costs_nothing(waited):
    tab = Tab("play", storage=at_the_online_pace())
    tab.click("Find match")
    tab.wait(waited)
    tab.click("Leave queue")
    tab.wait(100)
    assert tab.controls("Find match")
    assert set(tab.storage.texts) == {"league/name", "match-choices", "settings"}


def test_a_ranked_win_is_shown_recorded_once_and_found_again():
    tab = seated("Counted")
    win(tab)
    assert "Points +4 Rating change +16" in tab.text
    assert "Achievement unlocked: Speedster" in tab.text
    tab.click("Match details")
    assert "+16 Rating +4 Points" in tab.text and "-16 Rating 0 Points" in tab.text
    assert "Winning guesses 2" in tab.text
    tab.go("play")
    tab.reload()
    ledger = load_ledger(tab.page.device)
    assert (ledger.matches, ledger.you.won, ledger.you.rating) == (1, 1, 16)
    others = ledger.simulated.values()  # the opponent's match, and a knockout of three
    assert (sum(s.rating for s in others), sum(s.played for s in others)) == (-16, 1 + 3 * 2)


def test_the_rivals_play_on_when_results_are_left_at_once():
    tab = seated()
    tab.platform.jobs_paused = True
    win(tab)
    tab.go("")
    tab.platform.finish_jobs()
    assert sum(s.played for s in load_ledger(tab.page.device).simulated.values()) == 1 + 3 * 2


def test_play_again_queues_for_the_same_match():
    tab = seated("3 players", "Hardcore")
    win(tab)
    tab.click("Play again")
    assert "1 of 3 seated Ranked · Hardcore" in tab.text


def test_the_clock_counts_down_and_a_draft_survives_the_skip():
    tab = seated()
    tab.press("4", "2")
    tab.wait(10.5)
    assert (clock(tab), tab.spoken[-1]) == ("5s", "5 seconds left.")
    tab.wait(4.5)
    assert not tab.all("your-turn") and tab.spoken[-1].startswith("Your turn was skipped.")
    assert to_turn(tab).one("draft")["data-guess"] == "42"


def test_round_result_counts_down_and_has_no_continue():
    tab = seated()
    tab.guess(secret(tab.storage.get))
    tab.press("Enter")
    assert clock(tab) == "in 5s" and not tab.controls("Continue")
    tab.wait(5)
    assert "Round 2" in tab.platform.title


@pytest.mark.parametrize("pause", ["hidden", "closed"])
def test_the_match_pauses_and_the_pause_does_not_count_against_speedster(pause):
    tab = seated()
    tab.wait(4)
    tab.set_visible(False) if pause == "hidden" else tab.reload()
    tab.wait(5000)
    tab.set_visible(True) if pause == "hidden" else tab.click("Resume")
    assert tab.all("your-turn") and clock(tab) == "11s"
    win(tab)
    assert standing(tab).achievements == ("SPEEDSTER",)


def test_a_device_that_sleeps_without_hiding_the_page_loses_one_turn_at_most():
    tab = seated()
    before = len(tab.all("row"))
    tab.platform.time += 3600
    tab.wait(0)
    assert len(tab.all("row")) == before and not tab.all("outcome")


def test_a_clock_that_is_set_back_does_not_stall_the_match():
    tab = seated()
    tab.platform.time -= 3600
    tab.guess(near_miss(secret(tab.storage.get)))
    tab.wait(15)
    assert tab.all("your-turn")


def test_starting_fresh_is_a_forfeit():
    tab = seated("4 players")
    tab.reload(closing=False)
    assert "is a forfeit" in tab.text and "Rating can fall" in tab.text
    tab.click("Start fresh")
    assert tab.controls("Find match") and tab.storage.get(LEAGUE_MATCH.key) is None
    assert (standing(tab).lost, standing(tab).rating) == (1, -16)


def test_home_offers_a_paused_match():
    tab = seated().another()
    tab.click("Resume match")
    tab.click("Resume")
    assert tab.all("your-turn")


def test_back_asks_before_it_forfeits():
    tab = seated()
    tab.back()
    assert tab.route == "play" and "Rating can fall" in tab.dom.all("dialog")[0].text
    tab.click("Keep playing")
    assert standing(tab).played == 0
    tab.back()
    tab.click("Forfeit")
    assert (tab.route, standing(tab).lost) == ("", 1)


def test_in_casual_the_question_does_not_speak_of_rating():
    tab = seated("Casual")
    tab.click("Resign")
    assert "Rating" not in tab.text
    tab.click("Forfeit")
    assert tab.one("outcome")["data-outcome"] == "lost" and "Rating" not in tab.text


def test_two_tabs_cannot_count_one_match_twice():
    first = seated()
    second = first.another("play")
    second.click("Resume")
    win(second)
    first.click("Resign")
    first.click("Forfeit")
    assert "another tab" in first.spoken[-1]
    assert (standing(first).won, standing(first).played) == (1, 1)


def test_a_queue_does_not_deal_over_another_tabs_match():
    first = Tab("play", storage=league())
    second = first.another("play")
    for name in "Find match", "Start now":
        first.click(name)
        kept = first.storage.get(LEAGUE_MATCH.key)
        second.click(name)
    assert first.storage.get(LEAGUE_MATCH.key) == kept and second.controls("Resume")


def test_with_storage_full_the_result_shows_and_older_records_are_whole():
    tab = seated()
    win(tab)
    tab.click("Play again")
    tab.click("Start now")
    to_turn(tab).storage.quota = 0
    while not tab.all("outcome"):
        to_turn(tab).guess(secret(tab.page.device.text))
    assert "Storage is full" in tab.one("notice").text
    assert standing(tab.another()).won >= 1


@pytest.mark.parametrize("steps", [0, 1, 2], ids=["choosing", "waiting", "playing"])
@pytest.mark.parametrize("asleep", [False, True])
def test_a_tab_left_open_follows_when_the_profile_is_deleted(steps, asleep):
    stale = Tab("play", storage=league())
    for name in ("Find match", "Start now")[:steps]:
        stale.click(name)
    other = stale.another("profile")
    other.click("Delete profile")
    other.click("Delete")
    stale.set_visible(True) if asleep else stale.page.storage_changed("league/name")
    stale.wait(120)
    assert stale.platform.title.startswith("Sign up")
    assert not [key for key in stale.storage.texts if key.startswith("league/")]
