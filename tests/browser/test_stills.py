"""Playing before Python runs."""

import json
from datetime import date

import pytest
from playwright.sync_api import expect

from game.rules.daily import daily_game
from game.ui.board.symbols import numbers
from game.ui.puzzles.lessons.place import Place
from tests.support.matches import NOON
from tests.support.stills import HOLD_PYTHON, arrive, hand_over_unnoticed, start_python

GAME = "solo/standard"
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("", "SecurityError"); },
})"""
TODAYS_PUZZLE_IS_KEPT = """() => Object.keys(localStorage).filter(key =>
    /still.(even|odd).puzzles.today$/.test(key) ||
    /still.(even|odd).daily$/.test(key) && localStorage[key].includes("outcome")).length === 3"""


@pytest.fixture
def early(player):
    player.page.add_init_script(HOLD_PYTHON)
    player.page.clock.set_fixed_time(NOON)
    return player


def typed(player):
    return player.find("draft").get_attribute("data-guess")


def test_a_first_visit_is_played_before_python_and_the_next_resumes_before_it(early):
    page = early.page
    arrive(early, "")
    page.get_by_role("link", name="Play alone").click()
    page.get_by_role("link", name="Expert").click()
    early.button("Slot 1: empty").click()
    early.button("3 yellow triangle").click()
    page.keyboard.type("12945")
    page.keyboard.press("Backspace")
    assert typed(early) == "3124"
    early.guess("4")
    expect(page.get_by_role("status")).to_contain_text("will be played")
    expect(early.find("draft")).to_have_attribute("aria-busy", "true")
    early.assert_accessible()
    early.button("Hint").click()
    page.keyboard.press("Enter")
    early.go("daily")
    expect(early.find("draft")).to_have_attribute("data-guess", "")
    page.keyboard.type("66")
    hand_over_unnoticed(early)
    assert typed(early) == "66"
    early.go("solo/expert")
    rows = early.rows()
    assert rows[0] == "31244" and (len(rows) == 2 or early.find("outcome").count())
    early.go("daily")
    early.guess("66")
    page.keyboard.type("12")

    arrive(early, "")
    expect(page.get_by_role("link", name="Daily")).to_contain_text("Resume at guess 2 of 10")
    page.get_by_role("link", name="Daily").click()
    assert (early.rows(), typed(early)) == (["6666"], "12")
    page.keyboard.press("Backspace")
    page.keyboard.type("345")
    hand_over_unnoticed(early)
    assert (early.rows(), typed(early)) == (["6666"], "1345")

    page.clock.set_fixed_time(NOON + 24 * 3600)
    arrive(early, "daily")
    assert (early.rows(), typed(early)) == ([], "")
    expect(page.get_by_role("link", name="Finish it")).to_be_visible()


def test_inputs_that_wait_outlast_reloads_and_are_played_once(early):
    page = early.page
    arrive(early, "daily")
    early.guess("1122")
    page.evaluate("location.hash = '#/solo/expert'")
    expect(early.button("Slot 5: empty")).to_be_visible()
    page.keyboard.type("12")
    page.reload()
    expect(early.find("draft")).to_have_attribute("data-guess", "12")
    page.keyboard.type("3")
    page.reload()
    hand_over_unnoticed(early)
    assert typed(early) == "123"
    early.go("daily")
    assert early.rows() == ["1122"]
    assert not early.stored("still/inputs")

    arrive(early, "daily")
    start_python(early)
    assert (early.rows(), typed(early)) == (["1122"], "")


def test_a_lesson_done_before_python_outlasts_the_tab_and_the_speaker_stops_nothing(early):
    arrive(early, "learn/1")
    early.button("Sound").click()
    expect(early.button("Sound")).to_have_attribute("aria-pressed", "true")
    place = Place(1)
    while not place.finished:
        moves = {key: place.after(action) for key, action in place.keys().items()}
        key = next(key for key in moves if place.solved or moves[key].solved)
        early.page.locator(f"[data-action='{place.keys()[key].wire}']").click()
        place = moves[key]
    expect(early.page.get_by_role("main")).to_contain_text("Lesson done")
    expect(early.page.locator("html")).not_to_have_attribute("data-move-waits", "")
    later = early.another_tab()
    early.page.close()
    later.open("")
    assert Place(1).lesson.name in later.stored("puzzles/lessons")
    assert json.loads(later.stored("settings"))["sound"]


def test_digits_of_any_script_are_typed_before_python_and_after(early):
    def press(keys):
        for key in keys:
            early.page.dispatch_event("body", "keydown", {"key": key})

    arrive(early, "solo/expert")
    press("۳۱६")
    assert typed(early) == "316"
    start_python(early)
    press("２٨")
    assert typed(early) == "31628"


def test_a_finished_daily_and_todays_puzzle_open_without_python(early):
    arrive(early, "daily")
    start_python(early)
    early.guess(numbers(daily_game(date.fromtimestamp(NOON)).secret))
    early.page.wait_for_function(TODAYS_PUZZLE_IS_KEPT)
    arrive(early, "daily")
    expect(early.find("outcome")).to_be_visible()
    expect(early.page.get_by_text("Next code")).to_be_hidden()
    early.page.evaluate("location.hash = '#/puzzles/today'")
    expect(early.find("draft")).to_be_visible()
    early.button("Nudge").click()
    early.page.keyboard.type("12")
    assert typed(early) == "12"
    rows = early.rows()
    start_python(early)
    assert (early.rows(), typed(early)) == (rows, "12")


def test_after_an_update_home_does_not_greet_a_player_as_a_newcomer(early):
    arrive(early, "")
    expect(early.page.get_by_role("main")).to_be_visible()
    early.store("still/", '{"version": 2, "edition": "older"}')
    arrive(early, "")
    expect(early.page.get_by_role("main")).to_have_count(0)


def test_kept_inputs_are_not_played_on_another_board(early):
    arrive(early, "daily")
    early.guess("1122")
    early.page.clock.set_fixed_time(NOON + 24 * 3600)
    arrive(early, "daily")
    start_python(early)
    assert (early.rows(), typed(early)) == ([], "")


def test_with_storage_blocked_a_new_board_still_works(early):
    early.page.add_init_script(BLOCK_STORAGE)
    arrive(early, "solo/easy")
    early.guess("11234")
    assert typed(early) == "1234"  # Easy has no repeats
    start_python(early)
    assert early.rows() == ["1234"]


def test_a_stale_or_tampered_still_plays_nothing_and_runs_nothing(early):
    arrive(early, GAME)
    start_python(early)
    early.miss(GAME)
    arrive(early, "help")
    still, save = early.stored(f"still/{GAME}"), early.stored(GAME)
    assert json.loads(save)["seed"] not in still

    def arrive_with(key, text):
        early.store(f"still/{GAME}", still)
        early.store(GAME, save)
        early.store(key, text)
        arrive(early, GAME)
        return early.find("draft").count()

    assert not arrive_with(GAME, save + " ")
    assert not arrive_with(f"still/{GAME}", still.replace('"edition":"', '"edition":"old'))
    assert not arrive_with(f"still/{GAME}", still[:-9])
    for markup in "<script type=py>1</script>", "<b py-click=x></b>", "<a href=//x></a>":
        assert not arrive_with(f"still/{GAME}", still.replace("<main", f"{markup}<main"))

    assert arrive_with(GAME, save)
    early.guess("5566")
    early.store(GAME, save + " ")  # as another tab might
    start_python(early)
    assert len(early.rows()) == 1
    expect(early.find("notice")).to_contain_text("were not played")


def test_a_key_does_not_undo_the_browsers_translation(player):
    player.open("solo/expert").page.evaluate(
        """() => {
            const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT), texts = [];
            while (walker.nextNode()) texts.push(walker.currentNode);
            for (const text of texts.filter(text => /[a-z]{2}/.test(text.data))) {
                const font = document.createElement("font");
                font.textContent = "übersetzt";
                text.replaceWith(font);
            }
            document.getElementById("dock").ariaLabel = "Tasten";
        }"""
    )
    translated = player.page.locator("font").count()
    player.page.keyboard.type("11223")
    assert typed(player) == "11223"
    assert player.page.locator("font").count() == translated > 10
    player.page.keyboard.press("Enter")
    assert player.rows() == ["11223"]
    expect(player.page.get_by_role("region", name="Tasten")).not_to_contain_text("Submit")
    expect(player.page.locator("#row-0")).not_to_contain_text("übersetzt")
