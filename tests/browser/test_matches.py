"""Matches and the league in a real browser: what the screen tests cannot show."""

import pytest
from playwright.sync_api import expect

from tests.support.matches import league, near_miss, secret
from tests.support.player import LANDSCAPE, PHONE
from tests.support.racing import choose, opened, stop_the_clock, to_turn, win


def test_three_whole_matches_offline_and_the_ranked_one_is_found_again(new_player, host):
    player = opened(new_player(service_workers="allow"))
    page = player.page
    page.wait_for_function("() => navigator.serviceWorker.controller")
    host.stop()
    page.context.set_offline(True)
    player.reload()
    stop_the_clock(player)

    page.get_by_role("link", name="Play alone").click()
    page.get_by_role("link", name="Match against the computer").click()
    choose(player, "Hard")
    player.button("Start").click()
    for digit in near_miss(secret(player.stored)):
        page.get_by_role("button", name=digit, exact=True).click()
    player.button("Submit").click()
    expect(player.find("row")).to_have_attribute("data-tiles", "cppppp")
    win(player)

    player.button("Change match").click()
    choose(player, "Pass & Play", "Easy")
    player.button("Start").click()
    for _ in range(2):
        player.guess(secret(player.stored))
        player.button("Continue").click()
    player.guess(secret(player.stored))
    expect(player.find("outcome")).to_have_attribute("data-outcome", "won")
    expect(page.get_by_role("heading", name="Player 1 wins")).to_be_focused()

    page.get_by_role("link", name="League").click()
    page.get_by_role("textbox", name="Name").fill("Ada")
    page.keyboard.press("Enter")
    choose(player, "Ranked", "4 players")
    player.button("Find match").click()
    page.clock.run_for(16_000)
    win(player)

    player.go("history")
    expect(page.get_by_role("link", name="Won 2")).to_contain_text("+16 Rating")
    player.go("leaderboards")
    own = page.locator(".podium .own")  # behind the winner of the simulated players' knockout
    expect(own).to_have_text("Adayou2nd16")
    choose(player, "Points")
    expect(own).to_have_text("Adayou2nd3")


@pytest.mark.parametrize("viewport", [PHONE, LANDSCAPE], ids=["upright", "landscape"])
def test_six_digits_for_four_fit_a_small_phone(new_player, viewport):
    player = opened(new_player(viewport=viewport))
    stop_the_clock(player)
    player.store("league/name", league().get("league/name"))
    player.go("play")
    choose(player, "4 players", "Hardcore")
    player.button("Find match").click()
    player.button("Start now").click()
    for _ in range(2):
        to_turn(player)
        player.guess(near_miss(secret(player.stored)))
    to_turn(player)
    keys = player.page.locator(".dock button").all()
    own_rows = player.page.locator("[data-tiles]").all()
    for element in player.find("draft"), *own_rows, *keys:
        expect(element).to_be_in_viewport(ratio=0.99)
    boxes = [key.bounding_box() for key in keys]
    assert len(boxes) == 13 and all(box["width"] >= 40 and box["height"] >= 44 for box in boxes)


def test_back_asks_first_and_history_loads_more_as_it_scrolls(player):
    player.open("help")
    for key, text in league(45).texts.items():
        player.store(key, text)
    player.go("history")
    entries = player.page.locator(".entry")
    for shown in 20, 40:
        expect(entries).to_have_count(shown)
        player.page.locator(".scroll").evaluate("list => list.scrollTop = list.scrollHeight")
    expect(entries).to_have_count(45)

    stop_the_clock(player)
    player.go("play")
    player.button("Find match").click()
    player.button("Start now").click()
    player.page.go_back()
    player.button("Keep playing").click()
    expect(player.find("draft")).to_be_visible()
    player.page.go_back()
    player.button("Forfeit").click()
    expect(entries.first).to_contain_text("Forfeited")
