"""Taps, keys and Back do what the player meant."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.support.matches import NOON, league, secret
from tests.support.racing import choose, opened, stop_the_clock, to_turn

GAME = "solo/standard"
SCROLLED = "document.querySelector('.scroll').scrollTop"


@pytest.fixture
def taps(player):
    """Taps each control's middle, as it was before the first tap, a tenth of a second apart."""
    bursts = count(1)

    def taps(*controls):
        boxes = [control.bounding_box() for control in controls]
        start = next(bursts) * 10**6
        for n, box in enumerate(boxes):
            player.page.evaluate("time => window.nextTapAt = time", start + 100 * n)
            player.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    return taps


def live_in_a_league(player):
    for key, text in league(60).texts.items():
        player.store(key, text)


def test_a_second_tap_works_only_what_was_there_for_the_first(player, taps):
    stop_the_clock(player)
    opened(player)
    for name in "Easy", "Standard", "Hard", "Expert":
        player.go("alone")
        taps(*[player.page.get_by_role("link", name=name)] * 2)
        expect(player.find("draft")).to_have_attribute("data-guess", "")
        expect(player.find("assisted")).to_have_count(0)

    player.go(GAME)
    one, two = player.button("1 red"), player.button("2 cyan")
    taps(one, one, two, two)
    expect(player.find("draft")).to_have_attribute("data-guess", "1122")
    player.button("Submit").click()
    taps(*[player.button("New code")] * 2)
    expect(player.page.get_by_role("dialog")).to_be_visible()
    taps(*[player.button("Start over")] * 2)
    expect(player.find("draft")).to_have_attribute("data-guess", "")

    player.page.keyboard.type(player.secret(GAME))
    player.button("Submit").click()
    player.find("outcome").get_by_text("Cracked").hover()
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)
    assert player.page.evaluate("getSelection().toString()") == ""
    player.find("outcome").get_by_text("Cracked").dblclick(position={"x": 5, "y": 10})
    assert player.page.evaluate("getSelection().toString()") != ""

    player.go("practice")
    choose(player, "Pass & Play")
    player.button("Start").click()
    player.page.keyboard.type(secret(player.stored))
    player.go("")
    player.go("practice")
    taps(*[player.button("Resume")] * 2)
    expect(player.find("draft")).to_have_attribute("data-guess", secret(player.stored))
    player.button("Submit").click()
    taps(*[player.button("Continue")] * 2)
    expect(player.page.locator("#draft")).not_to_have_class(re.compile("refused"))

    live_in_a_league(player)
    player.go("play")
    choose(player, "Ranked")
    player.button("Find match").click()
    player.button("Start now").click()
    while not player.find("outcome").count():
        assert player.stored("league/match"), "the second tap left the results"
        to_turn(player)
        player.page.keyboard.type(secret(player.stored))
        taps(*[player.button("Submit")] * 2)
    expect(player.find("outcome")).to_have_attribute("data-outcome", "won")

    player.page.get_by_role("link", name="Match details").click()
    player.page.get_by_role("link", name="Back").click()
    expect(player.find("outcome")).to_have_attribute("data-outcome", "won")


def test_enter_sends_the_row_that_an_aid_filled_and_a_dialog_silences_nothing(player):
    opened(player).go(GAME)
    keyboard = player.page.keyboard
    for aid in "Hint", "Undo":
        player.button(aid).focus()
        keyboard.press("Enter")
        expect(player.page.locator("#draft .filled")).to_have_count(4)
        expect(player.find("row")).to_have_count(0)
        keyboard.press("Enter")
        expect(player.find("row")).to_have_count(1)

    keyboard.type("1111")
    player.button("New code").focus()
    keyboard.down("Enter")
    keyboard.down("Enter")  # held, so it must not answer the dialog
    keyboard.up("Enter")
    player.page.evaluate("dispatchEvent(new Event('updateready'))")
    expect(player.page.locator("dialog[open] [aria-live]")).to_contain_text("A new version")
    player.button("Start over").click()
    expect(player.page.locator("body > [aria-live]")).to_have_text("A new code is set.")


def test_back_and_help_keep_the_players_place(player):
    page = player.page
    page.clock.set_fixed_time(NOON)
    player.open("help")
    for route in ("settings", "help") * 26:  # more entries than a browser keeps
        player.go(route)
    page.keyboard.press("PageDown")
    page.wait_for_function(f"{SCROLLED} > 100")
    for _ in range(2):
        page.get_by_role("link", name="The Daily").click()
        expect(page.get_by_role("heading", name="The Daily")).to_be_in_viewport()

    live_in_a_league(player)
    player.go("history")
    entries = page.locator("a.entry")
    while entries.count() < 60:
        shown = entries.count()
        entries.last.scroll_into_view_if_needed()
        page.evaluate(f"{SCROLLED} = 1e6")
        expect(entries).not_to_have_count(shown)
    entries.nth(50).scroll_into_view_if_needed()
    left_at = page.evaluate(SCROLLED)
    entries.nth(50).click()
    page.get_by_role("link", name="Back").click()
    page.wait_for_function(f"{SCROLLED} == {left_at}")

    player.reload()
    page.get_by_role("link", name="Back").click()
    expect(page).to_have_url(f"{player.url}#/help/daily")


# As in Safari: audio that is made or woken outside a tap or a key press stays asleep.
SAFARI_AUDIO = """
    window.notes = 0;
    const tapping = () => ["click", "keydown"].includes(window.event?.type);
    window.AudioContext = class extends AudioContext {
        awake = false;
        get state() { return this.awake ? "running" : "suspended"; }
        resume() { this.awake ||= tapping(); window.audio = this; }
        createOscillator() { notes += this.awake; return super.createOscillator(); }
    };
"""


def test_sound_wakes_in_a_tap_so_that_a_later_tone_is_heard(player):
    page = player.page
    page.add_init_script(SAFARI_AUDIO)
    player.open("crack/standard/watch")
    page.get_by_role("heading", level=1).click()
    assert not page.evaluate("'audio' in window")
    player.button("Sound").click()
    assert page.evaluate("notes") > 0
    player.reload()
    page.get_by_role("heading", level=1).click()
    assert page.evaluate("[audio.state, notes]") == ["running", 0]
    player.guess("3456")
    typed = page.evaluate("notes")
    page.wait_for_function("typed => notes > typed", arg=typed)  # the computer's row, on a timer


def test_what_was_spoken_on_one_screen_is_not_left_on_the_next(player):
    player.open(GAME).guess("1122")
    expect(player.page.locator("#speech")).to_contain_text("Guess 1")
    player.go("records")
    expect(player.page.locator("#speech")).to_be_empty()


def test_a_link_opens_as_a_chat_app_left_it_and_the_address_is_mended(player):
    player.open("solo/easy).?fbclid=x")
    expect(player.find("draft")).to_be_visible()
    assert player.page.url == f"{player.url}#/solo/easy"


def test_the_back_arrow_goes_further_than_the_browser_remembers(player):
    routes = ["solo/easy", *["support", "backup"] * 26]
    player.open(routes[0])
    for route in routes[1:]:
        player.go(route)
    player.reload()
    for route in reversed(routes[:-1]):
        player.page.locator("a[data-back]").dispatch_event("click")
        player.page.wait_for_function("route => location.hash === `#/${route}`", arg=route)
    expect(player.find("draft")).to_be_visible()
