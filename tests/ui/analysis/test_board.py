import json
from random import Random

import pytest

from game.jobs import finish
from game.ui.board.symbols import chip, in_shapes
from tests.support.lived_in import sample, storage_from
from tests.support.tab import Tab

LOCK = "Crack the lock\n682;1;0\n614;0;1\n206;0;2\n738;0;0\n780;0;1"


def rows(tab):
    return [f"{r['data-guess']} {r['data-exact']}{r['data-color']}" for r in tab.all("row")]


def board_with(*keys):
    tab = Tab("analysis")
    for typed in keys:
        tab.guess(typed)
    tab.wait(0.1)
    return tab


def pasted(text, tab=None):
    tab = tab or Tab("analysis")
    tab.click("Paste rows")
    tab.submit(rows=text)
    tab.wait(0.1)
    return tab


def left(tab):
    return [code["data-guess"] for code in tab.all("code-left")]


def test_a_lock_from_a_newspaper_is_solved_in_its_own_digits_and_saved():
    tab = pasted(LOCK)
    assert "Line 1 holds no row" in tab.one("message").text
    tab.reload()
    assert (rows(tab)[2], left(tab)) == ("206 02", ["042"])
    assert "3 slots · Digits 0–9" in tab.one("board-size").text
    tab.press("0", "9")
    assert tab.one("draft")["data-guess"] == "09"
    assert tab.controls("Send it as a puzzle")


def test_digits_stay_on_the_analysis_board():
    def drawing():
        yield
        return chip(0)

    tab = pasted(LOCK)
    assert ">1<" in finish(in_shapes(drawing())) and ">0<" in chip(0)
    tab.go("solo/standard")
    tab.click("1 red circle")
    assert tab.one("draft")["data-guess"] == "1"


def test_a_line_that_cannot_be_read_is_named_and_nothing_is_lost():
    tab = pasted("1122 1 0\n<b>3345</b> 1", board_with("1234", "02"))
    assert "Line 2, “<b>3345</b> 1”" in tab.text
    tab.click("Cancel")
    tab.click("Paste rows")
    assert "<b>3345</b> 1" in tab.dom.all("textarea")[0].text
    assert rows(tab) == ["1234 02"]


def test_correcting_the_size_keeps_the_digits():
    tab = pasted("1122 1 0")
    tab.click("4 slots")
    for choice, count in ("10", "2,048"), ("8", "864"), ("Digits from 0", "864"), ("Shapes", "864"):
        tab.click(choice)
        assert (rows(tab), tab.one("lens-count").text) == (["1122 10"], count)
    assert "disabled" in tab.controls("Repeats")[0].attributes


def test_a_size_that_was_chosen_first_holds_for_the_rows_that_are_pasted():
    tab = Tab("analysis")
    for name in "4 slots", "8", "Done":
        tab.click(name)
    assert pasted("1122 1 0", tab).one("lens-count").text == "864"
    assert pasted("1122 1 0", tab).one("lens-count").text == "256"


def test_bars_walk_down_the_tree_and_back_returns_with_the_own_board_untouched():
    tab = board_with("1122", "10")
    tab.press(*"1344")
    tab.wait(0.1)
    tab.click("0 Exact, 1 Color: 44 codes")
    tab.wait(0.1)
    assert (rows(tab), tab.one("lens-count").text) == (["1122 10", "1344 01"], "44")
    tab.guess("3526")
    tab.guess("12")
    assert rows(Tab(tab.route)) == ["1122 10", "1344 01", "3526 12"]
    tab.back()
    assert (tab.route, rows(tab)) == ("analysis", ["1122 10"])
    assert tab.controls("0 Exact, 1 Color: 44 codes")


def test_a_position_from_a_link_replaces_the_own_board_only_when_asked():
    tab = pasted(LOCK)
    tab.go("analysis/1-46rs-001110-0233-a9761")
    tab.click("Keep as my board")
    assert len(rows(tab.another("analysis"))) == 5
    tab.click("Replace them")
    assert (tab.route, rows(tab)) == ("analysis", ["1122 10"])


def test_a_guess_from_the_table_becomes_a_row():
    tab = board_with()
    tab.click("Add as a row")
    tab.guess("01")
    assert rows(tab) == ["1123 01"]


def test_results_for_rows_that_are_gone_are_never_shown():
    tab = Tab("analysis")
    tab.platform.jobs_paused = True
    for keys in "1122", "10", "1344", "01":
        tab.guess(keys)
    tab.platform.jobs_paused = False
    tab.platform.finish_jobs()
    tab.wait(0.1)
    assert tab.one("lens-count").text == "44"
    assert sum(int(part.all("span")[-1].text) for part in tab.all("part")) == 44


@pytest.mark.parametrize(("route", "guesses"), json.loads(sample("links-analysis-1.json")).items())
def test_a_link_opens_whole_or_says_that_it_is_damaged(route, guesses):
    assert [row["data-guess"] for row in Tab(route).all("row")] == guesses
    assert "damaged or incomplete" in Tab(route[:-6]).text


def test_saved_boards_open_whole():
    tab = Tab("analysis", storage=storage_from("analysis-1.json"))
    assert (rows(tab), tab.one("draft")["data-guess"]) == (["682 10", "614 01"], "2")
    tab.go("crack/standard/helper")
    assert (rows(tab), tab.one("lens-count").text) == (["1122 10"], "864")


def test_it_opens_from_the_lens_a_review_and_a_finished_puzzle():
    tab = Tab("solo/standard")
    tab.miss()
    played = rows(tab)
    tab.click("Candidate Lens")
    tab.click("Analysis board")
    assert rows(tab) == played
    tab.back()
    assert tab.all("assisted")
    tab.win()
    tab.click("Review")
    tab.wait(1)
    if not tab.dom.all(id="story-1"):
        tab.click("Guess 02")
    tab.click("Analysis board")
    assert rows(tab) == played and len(tab.one("draft")["data-guess"]) == 4
    tab.go("puzzles/1-45n-132004-231403-312004-44a5d")
    assert not tab.controls("Analysis board")
    tab.guess("1342")
    tab.click("Analysis board")
    assert left(tab) == ["1342"]


def test_no_order_of_taps_breaks_the_board_or_its_save():
    tab, random = Tab("crack/3x3/helper"), Random(1)
    for _ in range(30):
        controls = [c for c in tab.controls("") if c.get("data-action")]
        tab.page.acted(random.choice(controls)["data-action"], {})
        tab.press(*random.choices(["0", "1", "2", "Enter"], k=3))
        tab.wait(random.choice([0, 0.1]))
        assert "Analysis board" in tab.text
    assert tab.another(tab.route).page.screen.position == tab.page.screen.position


def test_a_mistyped_row_can_be_cancelled_or_removed():
    tab = Tab("analysis")
    tab.guess("1111")
    tab.click("Cancel")
    assert tab.one("draft")["data-guess"] == "1111"
    for keys in "", "40":
        tab.guess(keys)
    assert rows(tab) == ["1111 40"]
    tab.click("Correct row 1")
    tab.click("Remove")
    assert rows(tab) == []


def test_it_says_why_answers_contradict():
    tab = board_with("5566", "10", "1122", "00", "1213", "20")
    assert "No code fits rows 2 and 3 together" in tab.one("clash").text
    assert " No code fits rows 2 and 3 together" in tab.spoken[-1]
    tab.click("Why, in 2 steps")
    tab.click("Step forward")
    assert "But row 3 needs 2 markers." in tab.spoken[-1]
    tab.click("Close")
    assert len(tab.all("doubt")) == 2


def test_correcting_a_row_can_change_its_symbols_and_keeps_the_pending_guess():
    tab = board_with("1122", "10", "3344", "01")
    tab.press("5", "6")
    for name in "Correct row 1", "Symbols", "Slot 4", "6 orange", "Submit":
        tab.click(name)
    assert tab.one("asked")["data-guess"] == "1126"
    tab.click("Submit")
    assert (rows(tab), tab.one("draft")["data-guess"]) == (["1126 10", "3344 01"], "56")


def test_a_guess_that_waits_for_its_answer_outlasts_a_correction_and_a_reload():
    tab = board_with("1122", "10", "3344")
    tab.click("Correct row 1")
    tab.guess("01")
    tab.reload(closing=False)
    assert (rows(tab), tab.one("draft")["data-guess"]) == (["1122 01"], "3344")


def test_it_turns_back_a_row_that_it_has():
    tab = board_with("1122", "10", "1122")
    assert "in row 1" in tab.one("message").text


def test_each_of_the_coachs_steps_opens_the_walk_there_in_the_boards_digits():
    tab = pasted(LOCK)
    assert "7 and 8 are not in the code" in tab.one("steps").all("li")[0].text
    tab.click("2. ")
    assert "2 of" in tab.one("step").text
    tab.click("Step back")
    assert "7 and 8 are not in the code" in tab.spoken[-1]
