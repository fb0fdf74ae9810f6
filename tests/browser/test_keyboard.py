"""Every mode can be reached and finished with no pointer. Crack mine and lessons have their own."""

from playwright.sync_api import expect

from game.ui.board.symbols import numbers
from tests.support import rooms
from tests.support.matches import secret
from tests.support.positions import puzzles_code
from tests.support.racing import opened, stop_the_clock
from tests.support.relay import RunningRelay

MOST_TABS = 80
FOCUS_IS_NAMED = """name => {
    const focused = document.activeElement;
    const words = focused.getAttribute("aria-label") ?? focused.textContent;
    return focused.matches("a, button") && words.startsWith(name);
}"""


def use(player, *names):
    """Tabs to each control in turn, and presses Enter on it."""
    for name in names:
        for _ in range(MOST_TABS):
            player.page.keyboard.press("Tab")
            if player.page.evaluate(FOCUS_IS_NAMED, name):
                break
        else:
            raise AssertionError(f"Tab never reaches {name}")
        player.page.keyboard.press("Enter")


def assert_won(player):
    expect(player.find("outcome")).to_have_attribute("data-outcome", "won")


def go_home(player):
    while not player.page.locator(".home").count():
        before = player.page.url
        use(player, "Home" if player.page.locator(".tabs").count() else "Back")
        expect(player.page).not_to_have_url(before)


def win_the_match(player):
    while not player.find("outcome").count():
        if player.find("your-turn").count():
            player.guess(secret(player.stored))
        elif player.button("Continue").count():
            player.page.keyboard.press("Enter")
        else:
            player.page.clock.run_for(2000)
    assert_won(player)


def test_every_mode_is_finished_by_keyboard(new_player, built_site):
    with RunningRelay(site=built_site) as relay:
        player = new_player(relay.url)
        stop_the_clock(player)
        opened(player)
        for names, key in (
            (["Play alone", "Easy"], "solo/easy"),
            (["Daily"], "daily/2027-03-10"),
            (["Play alone", "Custom game", "Play"], "solo/custom"),
        ):
            for name in names:
                use(player, name)
                expect(player.page.locator(".home")).to_have_count(0)
            player.guess("1234")
            player.guess(player.secret(key))
            assert_won(player)
            go_home(player)

        use(player, "Learn", "Puzzles")
        expect(player.find("row").first).to_be_visible()
        player.guess(puzzles_code(player.stored))
        assert_won(player)
        go_home(player)

        use(player, "Play alone", "Match against the computer", "Start")
        win_the_match(player)
        go_home(player)

        use(player, "League")
        expect(player.page.get_by_role("textbox", name="Name")).to_be_focused()
        player.guess("Cyd")
        use(player, "Find match")
        win_the_match(player)

        rooms.open_a_party(relay)
        player.go(f"room/{rooms.CODE}")
        expect(player.find("rival")).to_have_count(2)
        player.guess(numbers(rooms.party(relay).round.code(2)))
        expect(player.find("row")).to_have_count(1)
        relay.advance(180)
        assert_won(player)
        player.page.close()
