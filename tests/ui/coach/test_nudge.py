import subprocess
import sys
from datetime import date
from random import Random

import pytest

from game.rules import DIFFICULTIES
from game.rules.solo import Game, Moment
from game.saves.games import GAME
from tests.solver.games import code
from tests.support.platform import FakeStorage
from tests.support.positions import notes_left
from tests.support.tab import Tab
from tools.paths import ROOT


def opened(secret="1613", rows="2554 1413 5433", name="standard"):
    game = Game.new(DIFFICULTIES[name], "seed", code(secret))
    for row in rows.split():
        game = game.guessed(code(row), Moment(0, date(2027, 3, 10)))
    return Tab(f"solo/{name}", storage=FakeStorage({f"solo/{name}": GAME.dumps(game)}))


def nudge(tab, times=1):
    for _ in range(times):
        tab.click("Nudge")
    return tab.one("nudge").text


def lit(tab):
    return [row["data-guess"] for row in tab.all("row") if "lit" in row["class"].split()]


def test_three_taps_light_the_row_say_the_step_and_write_it_down():
    tab = opened()
    said = nudge(tab)
    assert "No markers" in said and "Look at row 1." in said and "not in the code" not in said
    assert lit(tab) == ["2554"] and tab.all("assisted")
    nudge(tab)
    assert tab.spoken[-1] == (
        "No markers. Row 1 has no markers. "
        "So 2 cyan square, 4 purple diamond and 5 green hexagon are not in the code."
    )
    assert not tab.page.screen.game.notes
    tab.click("Note it")
    assert (notes_left(tab), lit(tab)) == (["136"] * 4, [])
    tab.reload()
    assert notes_left(tab) == ["136"] * 4 and tab.all("assisted") and not tab.all("nudge")
    assert "Look at row 2." in nudge(tab)


def test_a_note_that_the_rows_do_not_bear_out_is_taken_back_first():
    tab = opened(rows="2554")
    tab.press("n", "2", "ArrowRight", "6")
    nudge(tab)
    assert "6 orange cross in slot 1, but the rows still allow it" in tab.spoken[-1]
    tab.click("Remove the note")
    assert notes_left(tab) == ["13456"] * 4


def test_notes_made_while_a_step_is_on_screen_are_kept():
    tab = opened()
    nudge(tab, 2)
    tab.press("n", "ArrowLeft", "6")
    tab.click("Note it")
    assert notes_left(tab) == ["136", "136", "136", "13"]


def test_the_card_follows_the_notes():
    tab = opened(rows="2554")
    tab.press("n", "6")
    assert "You crossed out 6" in nudge(tab)
    tab.press("n", "6")
    assert "Look at row 1." in tab.one("nudge").text
    tab.press("2", "4", "5")
    assert "Time to guess" in tab.one("nudge").text


def test_a_step_goes_when_a_note_that_it_rests_on_is_taken_back():
    tab = opened()
    assert "Row 2 has" in nudge(tab, 5)
    tab.press("n", "4")
    assert "Look at row 1." in tab.one("nudge").text


def test_next_takes_one_tap_for_a_step():
    tab, told = opened(rows="2554 1413 5433 1113"), []
    nudge(tab, 2)
    while not tab.controls("Fill the row"):
        told.append(tab.spoken[-1])
        tab.click("Next")
    assert len(told) == len({*told}) > 2 and all(" So " in step for step in told)
    assert notes_left(tab) == ["1", "6", "1", "3"]
    tab.click("Fill the row")
    assert "It is in the row" in tab.one("nudge").text
    tab.press("Backspace")
    assert "It is in the row" not in tab.one("nudge").text


def test_a_lit_note_leads_to_the_step_that_showed_it_and_back():
    tab = opened()
    step = nudge(tab, 5)
    [used] = tab.one("notes").all("button")
    assert used.name.startswith("Left for slot 2")
    tab.click(used.name)
    assert "Earlier" in tab.one("nudge").text and lit(tab) == ["2554"]
    tab.click("Back to it")
    assert tab.one("nudge").text == step and lit(tab) == ["1413"]


def test_the_row_being_typed_is_weighed_as_it_changes():
    tab = opened(rows="1234")
    assert "Type a row" in nudge(tab)
    tab.press(*"1356")
    assert "Your row leaves at most 57 of the 252 codes. It could be" in tab.one("nudge").text
    tab.press("Delete", *"1234")
    assert "it would tell nothing" in tab.one("nudge").text


def test_a_few_codes_are_shown_with_a_guess_that_tells_them_apart():
    tab = opened(rows="2554 1413")
    while "Time to guess" not in nudge(tab):
        pass
    assert "These 3 codes fit. They differ in slot 2." in tab.spoken[-1]
    assert "gets a different answer from each" in tab.spoken[-1]


def test_typing_puts_the_lights_out_and_leaves_the_words():
    tab = opened()
    nudge(tab, 2)
    tab.press("1")
    assert not lit(tab) and "Row 1 has no markers" in tab.one("nudge").text


def test_when_nothing_follows_it_says_what_to_find_out():
    tab = opened(rows="1234")
    assert "No simple step follows" in nudge(tab)
    assert "which of 5 green hexagon and 6 orange cross are in the code" in tab.spoken[-1]


@pytest.mark.parametrize("change", ["Undo", "Close", "Candidate Lens", "a guess", "a new code"])
def test_a_nudge_goes_when_it_is_no_longer_wanted_or_true(change):
    tab = opened()
    nudge(tab)
    if change == "a guess":
        tab.guess("6666")
    elif change == "a new code":
        tab.click("New code")
        tab.click("Start over")
    else:
        tab.click(change)
    assert not tab.all("nudge") and not lit(tab)


def test_a_late_nudge_about_other_rows_is_never_shown():
    tab = opened()
    tab.platform.jobs_paused = True
    tab.click("Nudge")
    tab.guess("6666")
    tab.platform.finish_jobs()
    assert not tab.all("nudge")


def test_a_newcomer_wins_a_hard_game_by_nudges_and_guesses_that_fit_the_notes():
    tab, dice = opened("73371", "11234", "hard"), Random(1)
    while not tab.all("outcome"):
        said = nudge(tab)
        if "Submit it" in said:
            tab.click("Submit")
        elif "Time to guess" in said:
            tab.press("Delete")
            tab.guess([dice.choice(symbols) for symbols in notes_left(tab) or ["1234567"] * 5])
    assert tab.one("outcome")["data-outcome"] == "won"


@pytest.mark.parametrize("route", ["daily", "challenge/AcG4I965e-hblDLYxWu8DIuFhQ"])
def test_every_game_with_a_hint_has_a_nudge(route):
    tab = Tab(route)
    assert "Try a mix of symbols" in nudge(tab) and tab.all("assisted")


def test_the_helper_for_a_real_board_has_it_too():
    tab = Tab("crack/standard/helper")
    for keys in "2554", "00", "1413", "30", "5433", "10", "1113", "30":
        tab.guess(keys)
    while "Submit it" not in nudge(tab):
        assert tab.all("notes") or lit(tab)
    tab.reload()
    assert (tab.one("draft")["data-guess"], notes_left(tab)) == ("1613", ["1", "6", "1", "3"])


def test_a_board_opens_without_the_reasoner():
    script = "import sys, game.ui.solo.solo; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "game.ui.coach.nudger" in loaded
    assert not {"game.solver.reasoner", "game.ui.coach.cards"} & {*loaded}
