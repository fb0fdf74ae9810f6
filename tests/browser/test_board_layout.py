"""What must stay in sight on a board, where a phone has little room."""

import re

from playwright.sync_api import expect

from tests.support.inspection import TEXT_SIZE
from tests.support.matches import NOON
from tests.support.racing import opened

# Whether a finger on the element's top and on its foot would meet it, and nothing that covers it.
UNCOVERED = """elements => elements.map(element => {
    const { left, top, bottom, width } = element.getBoundingClientRect();
    const met = y => element.contains(document.elementFromPoint(left + width / 2, y));
    return met(top + 3) && met(bottom - 3);
})"""


def assert_in_sight(locator):
    seen = locator.evaluate_all(UNCOVERED)
    assert seen and all(seen), seen


def test_cards_and_large_text_leave_the_rows_in_sight(player):
    page = player.page
    page.clock.set_fixed_time(NOON)
    opened(player).go("solo/expert")
    aids = player.button("Nudge").bounding_box()
    for guess in "11223", "34556", "77812", "12345", "88111":
        player.guess(guess)
    assert player.button("Nudge").bounding_box() == aids
    most_lit = 0
    for _ in range(24):
        player.button("Nudge").first.click()
        expect(player.find("nudge")).to_be_visible()
        assert_in_sight(page.locator("#status, .row.lit, .send"))
        most_lit = max(most_lit, page.locator(".row.lit").count())
    assert most_lit

    page.set_viewport_size({"width": 360, "height": 640})
    player.go("puzzles")
    player.guess(player.find("row").first.get_attribute("data-guess"))
    expect(player.find("wrong-answer")).to_be_visible()
    assert_in_sight(page.get_by_text("More tries cost nothing"))

    page.set_viewport_size({"width": 390, "height": 664})
    page.evaluate(TEXT_SIZE, "200%")
    player.go("puzzles/today")
    rows = player.find(re.compile("^(row|draft)$"))
    assert_in_sight(rows)
    player.guess(player.rows()[0])
    expect(player.find("wrong-answer")).to_be_visible()
    assert_in_sight(rows)


def test_a_picture_leaves_its_two_rows_and_the_facts_that_it_uses_in_sight(player):
    page, onward = player.page, player.page.locator(".coach header .solver").last
    player.open("puzzles/1-57r-6411503-3625610-0264022-1412603-69a99")
    player.button("Nudge").click()
    while not page.locator(".picture").count():
        said = player.find("nudge").text_content()
        onward.click()
        expect(player.find("nudge")).not_to_have_text(said)
    assert_in_sight(page.locator(".row.lit, .slate .used, .slate-count.new, .so, .send"))
    player.button("Skip").click()
    player.page.get_by_role("button", name="Solution", exact=True).click()
    expect(player.find("step")).to_be_visible()
    for _ in range(9):
        page.keyboard.press("ArrowRight")
    expect(page.locator(".picture")).to_be_visible()
    assert_in_sight(page.locator(".row.lit, .slate .used, .so, #step-forward"))
    page.set_viewport_size({"width": 390, "height": 844})
    assert_in_sight(page.locator(".row, .slate .used, .so, #step-forward"))
