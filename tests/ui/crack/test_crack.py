from pathlib import Path
from random import Random

import pytest

from game.rules import score
from tests.solver.games import code
from tests.support.platform import FakeStorage
from tests.support.tab import Tab

THINK = "crack/standard/think"


def answer(tab, secret):
    exact, color = score(code(secret), code(tab.one("asked")["data-guess"]))
    tab.click(f"{exact} Exact")
    tab.click(f"{color} Color")
    tab.click("Submit")


def rows(tab):
    return [f"{r['data-guess']} {r['data-exact']}{r['data-color']}" for r in tab.all("row")]


def contradicted():
    """The code is 3632, and the second answer should have been 0 Exact, 1 Color."""
    tab = Tab(THINK)
    tab.guess("10")
    tab.guess("00")
    while tab.all("asked"):
        answer(tab, "3632")
    return tab


def test_the_computer_cracks_a_code_in_the_players_head():
    tab = Tab("alone")
    tab.click("Crack mine")
    tab.click("Think of a code")
    assert tab.spoken[-1].startswith("Guess 1: 1 red circle, 1 red circle, 2 cyan square")
    while tab.all("asked"):
        answer(tab, "3632")
    assert rows(tab) == ["1122 10", "1344 01", "3526 12", "1462 11", "3632 40"]
    assert "Cracked in 5" in tab.one("cracked").text
    tab.click("Another code")
    assert rows(tab) == []
    assert tab.storage.texts == {}


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        (["Enter"], "Choose a number for Exact and one for Color"),
        (["1", "Enter"], "Choose a number for Exact and one for Color"),
        (["1", "1", "Backspace", "Enter"], "Choose a number for Exact and one for Color"),
        (["2", "3"], "add up to 4 at most"),
        (["7"], "add up to 4 at most"),
        (["3", "1"], "cannot be a Color"),
    ],
)
def test_a_missing_or_impossible_answer_is_refused_with_its_reason(keys, reason):
    tab = Tab(THINK)
    tab.press(*keys)
    assert reason in tab.one("message").text
    assert rows(tab) == []


def test_more_exact_drops_a_color_that_no_longer_fits():
    tab = Tab(THINK)
    for name in "2 Color", "4 Exact", "Submit":
        tab.click(name)
    assert rows(tab) == ["1122 40"]


def test_a_contradiction_is_corrected_by_hand_and_later_rows_are_kept():
    tab = contradicted()
    before = rows(tab)
    assert "contradict" in tab.one("contradiction").text
    assert "1344" in [doubt.parent["data-guess"] for doubt in tab.all("doubt")]
    tab.click("Correct row 2")
    answer(tab, "3632")
    assert rows(tab) == [before[0], "1344 01", *before[2:]]
    assert not tab.all("contradiction")


def test_the_code_points_to_the_wrong_answer():
    tab = contradicted()
    tab.click("Enter the code")
    tab.guess("3632")
    assert "wrong in row 2" in tab.one("contradiction").text
    assert tab.one("doubt").text == "Should have C"
    tab.click("Correct the answers")
    while tab.all("asked"):
        answer(tab, "3632")
    assert rows(tab)[-1] == "3632 40"


def test_watching_plays_a_row_at_a_time_and_resumes_after_a_reload():
    tab = Tab("crack/expert/watch")
    tab.guess("82547")
    tab.wait(0.1)
    assert rows(tab) == ["11223 01"]
    tab.reload(closing=False)
    tab.wait(10)
    assert rows(tab)[-1] == "82547 50"
    assert len(rows(tab)) <= 8


def test_starting_over_asks_first():
    tab = Tab(THINK)
    tab.guess("10")
    tab.click("Start over")
    tab.click("Keep them")
    assert rows(tab) == ["1122 10"]
    tab.click("Start over")
    tab.click("Start over")
    assert rows(tab) == []


def test_a_custom_board_is_chosen_kept_and_followed_in_another_tab():
    tab = Tab("crack")
    for name in "Custom", "Repeats", "Help with a real board":
        tab.click(name)
    assert tab.route == "crack/4x6-distinct/helper"
    other = tab.another(tab.route)
    tab.guess("1234")
    tab.guess("04")
    other.page.storage_changed(tab.route)
    assert other.one("lens-count").text == "9"
    tab.click("Back")
    assert "Resume · 1 row" in tab.text


@pytest.mark.parametrize("route", ["9x9", "6x3-distinct", "easy/dream", "easy/think/more"])
def test_no_such_board(route):
    assert "Page not found" in Tab(f"crack/{route}").text


def test_a_version_1_save_opens():
    sample = Path(__file__).parents[2] / "samples" / "crack-1.json"
    tab = Tab(THINK, storage=FakeStorage({THINK: sample.read_text(encoding="utf-8")}))
    assert rows(tab)[:2] == ["1122 10", "1344 00"]
    assert tab.one("doubt").text == "Should have C"


@pytest.mark.parametrize("mode", ["think", "watch"])
def test_no_order_of_taps_breaks_a_board_or_its_save(mode):
    tab, random = Tab(f"crack/3x3/{mode}"), Random(1)
    for _ in range(80):
        buttons = [control for control in tab.controls("") if control.tag == "button"]
        tab.page.acted(random.choice(buttons)["data-action"], {})
        tab.press(*random.choices(["0", "1", "2", "Enter"], k=3))
        tab.wait(random.choice([0, 1]))
        assert tab.another(tab.route).page.screen.cracking == tab.page.screen.cracking


@pytest.mark.parametrize(("board", "symbols"), [("standard", "1 to 6"), ("3x10", "0 to 9")])
def test_the_symbols_to_think_of_are_named_as_they_are_drawn(board, symbols):
    tab = Tab(f"crack/{board}/think")
    tab.wait(1)
    assert f"symbols from {symbols}." in tab.text


def test_a_tab_that_missed_the_news_does_not_erase_another_tabs_rows():
    tab = Tab(THINK)
    idle = tab.another(THINK)
    for _ in range(2):
        answer(tab, "3632")
    answer(idle, "3632")
    tab.reload()
    assert rows(tab) == rows(idle) == ["1122 10", "1344 01"]


def test_knuths_play_is_stepped_by_hand_and_each_row_opens_in_the_analysis_board():
    tab = Tab("crack/standard/watch")
    tab.click("Step by step")
    tab.guess("3632")
    tab.wait(10)
    assert rows(tab) == []
    tab.click("Next guess")
    tab.press("Enter", "Enter")
    tab.click("Undo")
    assert rows(tab) == ["1122 10", "1344 01"]
    tab.click("Open guess 2")
    assert (rows(tab), tab.one("draft")["data-guess"]) == (["1122 10"], "1344")
    tab.back()
    tab.wait(10)
    assert len(rows(tab)) == 2
    tab.click("Step by step")
    tab.wait(10)
    assert "Cracked in 5" in tab.one("cracked").text
