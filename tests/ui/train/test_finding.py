"""Find the step."""

import pytest

from game.jobs import finish
from game.rules import DIFFICULTIES, score
from game.solver.puzzles.follows import can_be_tried, claim, follows
from game.solver.puzzles.maker import make
from game.solver.reasoner import solution
from game.solver.reasoner.facts import AT_LEAST, IN_SLOT, bit, holding, opposite, placing
from tests.support.tab import Tab


def holds(facts, code):
    """No fact is the opposite of one that the code makes true, and it makes true all the rest."""
    true = placing(code) | holding(code)
    return not facts & opposite(true) and not facts & (IN_SLOT | AT_LEAST) & ~true


@pytest.mark.parametrize("tier", [3, 4])
def test_a_fact_is_right_exactly_when_every_code_that_fits_the_lit_rows_and_notes_has_it(tier):
    board = DIFFICULTIES["easy"]
    clues = finish(make(board, tier, "a seed")).puzzle.clues
    for step in filter(can_be_tried, finish(solution(board, clues))):
        lit = [clues[row] for row in step.rows]
        codes = [c for c in board.codes() if all(score(c, guess) == got for guess, got in lit)]
        codes = [code for code in codes if holds(step.before, code)]
        for symbol in range(board.symbols):
            for slot in None, *range(board.slots):
                for is_placed in True, False:
                    fact = claim(symbol, slot, placing=is_placed)
                    expected = all(holds(bit(fact), code) for code in codes)
                    assert follows(fact, step, clues) == expected
        assert all(follows(fact, step, clues) for fact in step.found)


def skills(tab):
    tab.go("records")
    return [line.text for line in tab.all("skill")]


def test_each_step_is_tried_once_and_the_records_blame_only_the_one_that_was_missed():
    tab = Tab("train/skill/a")
    tab.click("Skip")
    blamed = skills(tab)
    tab.go("train/skill/a")
    tab.click("Find the steps")
    assert not tab.all("step") and "No markers" in tab.one("find").text
    (row,) = [row for row in tab.all("row") if "lit" in row["class"].split()]
    tab.press("ArrowRight", row["data-guess"][-1])
    assert tab.one("tried").text == "Right, that follows." and tab.all("step")
    while not tab.all("find"):
        tab.click("Step forward")
    tab.click("Cross out")
    tab.press(row["data-guess"][0])
    assert "The notes already say that" in tab.text
    tab.click("Show me")
    tab.click("Step back")
    tab.click("Step forward")
    assert not tab.all("find")
    after = skills(tab)
    assert len(blamed) > 2 and after[0] == "No markers 1 of 1"
    assert len(after) == 2 and after[1].endswith("0 of 1")
    tab.go("train/skill/a")
    tab.click("Find the steps")
    tab.click("Place")
    tab.press(row["data-guess"][0])
    assert tab.one("tried").text == "That does not follow from these rows."
    assert skills(tab) == after
