"""Lessons. tests/browser/test_lessons.py does the first before Python has arrived."""

from itertools import product

import pytest

from game.jobs import finish
from game.rules import score
from game.rules.puzzle_rating import Tactic
from game.saves.puzzles import LESSON_PLACES, LessonPlace
from game.solver.puzzles.tiers import TACTICS
from game.solver.reasoner import proof
from game.solver.reasoner.techniques import BOOKKEEPING
from game.ui.puzzles.lessons.course import LESSONS
from game.ui.puzzles.lessons.questions import Deduction, WhichExactUnseen, holds
from tests.support.tab import Tab

BOARDS = [board for lesson in LESSONS for board in lesson.boards]
# The key of each board's one right answer, worked out by hand.
ANSWERS = "4ca", "acb", "3424", "4213", "1225", "1124", "4345", "c421", "bbca"


def fitting(question, symbols):
    codes = product(range(symbols), repeat=question.slots)
    return [c for c in codes if all(score(c, guess) == got for guess, got in question.clues)]


def verdict(tab):
    return tab.one("lesson-verdict").text


def do(tab, number):
    tab.go(f"learn/{number}")
    for key in ANSWERS[number - 1]:
        tab.press(key, "Enter")


@pytest.mark.parametrize("number", range(1, len(LESSONS) + 1))
def test_each_board_has_one_right_answer_and_explains_every_other(number):
    tab = Tab(f"learn/{number}")
    for right in ANSWERS[number - 1]:
        options = {option["aria-keyshortcuts"]: option for option in tab.all("lesson-option")}
        answer = options.pop(right)
        for option in options.values():
            tab.page.acted(option["data-action"], {})
            assert verdict(tab).startswith("Try again ") and "." in verdict(tab)
        tab.page.acted(answer["data-action"], {})
        assert verdict(tab).startswith("Correct")
        tab.press("Enter")
    assert "Lesson done" in verdict(tab)
    for link in tab.dom.all("section", **{"class": "dock"})[0].all("a"):
        assert "Page not found" not in tab.another(link["href"].removeprefix("#/")).text


def test_a_deduction_is_right_only_if_every_code_that_fits_agrees():
    for _, question, technique in BOARDS:
        if isinstance(question, Deduction):
            codes = fitting(question, question.symbols)
            assert question.code in codes
            for option in range(len(question.options())):
                claim, denial = question.claim(option)
                assert all(holds(claim, code) != holds(denial, code) for code in codes)
                assert question.judged(option).right == all(holds(claim, code) for code in codes)
                if steps := finish(proof(question.board, question.clues, claim)):
                    ideas = [step.technique for step in steps if step.technique not in BOOKKEEPING]
                    assert len(ideas) <= 3 and ideas[-1] is technique


def test_the_later_lessons_end_on_four_slots_and_offer_practice():
    for number in range(3, len(LESSONS) + 1):
        tab = Tab()
        do(tab, number)
        assert LESSONS[number - 1].boards[-1].question.slots == 4
        assert tab.controls("Practise this")
    do(tab, 8)
    tab.click("Practise this")
    assert tab.route == f"train/skill/{Tactic.SUPPOSE.value}"


def test_every_technique_in_the_records_has_a_board():
    assert {TACTICS.get(board.technique) for board in BOARDS} >= {*Tactic}


def test_the_codes_that_show_that_markers_have_no_places_all_fit():
    (question,) = [b.question for b in BOARDS if isinstance(b.question, WhichExactUnseen)]
    assert len({*question.examples}) == question.slots and {*question.examples} <= {
        *fitting(question, 6)
    }


def test_only_a_right_answer_moves_on_and_a_second_tap_changes_nothing():
    tab = Tab("learn/1")
    tab.click("Next")
    tab.press("2", "Enter")
    assert "1 of 3" in tab.text and "is not in the code" in verdict(tab)
    tab.press("4", "4", "2")
    assert verdict(tab).startswith("Correct")
    tab.click("Next")
    tab.click("Next")
    assert "2 of 3" in tab.text and not tab.all("lesson-verdict")
    tab.go("help")
    tab.back()
    assert "2 of 3" in tab.text


def test_done_lessons_are_kept_and_none_is_locked():
    def done():
        links = tab.another("learn").dom.all("a")
        return [link["href"] for link in links if link.text.endswith("Done")]

    tab = Tab("learn/1")
    tab.press("4", "Enter", "c", "Enter", "4")
    assert not done()
    do(tab.another(), 9)
    tab.press("a")
    assert done() == ["#/learn/1", "#/learn/9"]
    tab.click("Next lesson")
    assert tab.route == "learn/2"


@pytest.mark.parametrize("route", ["learn/0", "learn/10", "learn/x", "learn/1/2"])
def test_there_are_no_other_lessons(route):
    assert "Page not found" in Tab(route).text


def test_a_lesson_goes_on_where_it_was_after_a_reload():
    tab = Tab("learn/1")
    tab.press("4", "Enter", "a")
    before = tab.text
    tab.reload(closing=False)
    assert tab.text == before != Tab("learn/1").text


def test_a_saved_place_that_the_lesson_lacks_starts_it_again():
    tab = Tab()
    tab.page.device.write(LESSON_PLACES / LESSONS[0].name, LessonPlace(99, None))
    tab.go("learn/1")
    assert tab.text == Tab("learn/1").text
