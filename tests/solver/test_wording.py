import subprocess
import sys
from random import Random

import pytest

from game import words
from game.rules import DIFFICULTIES, score
from game.solver import count, deduce
from game.solver.reasoner import InSlot, slides
from game.solver.wording.facts import stated
from game.solver.wording.marks import slots_named, written
from game.solver.wording.parts import tallied
from game.solver.wording.plain import plain_clash, plain_steps
from game.solver.wording.said import said
from tests.solver.games import code
from tests.support.positions import one_code_left, random_code, rows
from tools.languages.compiled import ENGLISH, Cldr, compiled
from tools.languages.translations import translations
from tools.paths import ROOT

EASY, STANDARD = DIFFICULTIES["easy"], DIFFICULTIES["standard"]


def bracketed(symbol):
    return f"[{symbol + 1}]"


def told(board, *shown):
    clues = rows(*shown)
    each = (said(slide, clues) for slide in slides(deduce(board, clues)))
    return [written(text, bracketed).replace("\n", " ") for text in each]


@pytest.mark.parametrize(
    ("board", "clues", "sentence"),
    [
        (
            STANDARD,
            ["2554 00", "1413 30"],
            "Row 2 has 3 Exact. The notes rule out its symbol in slot 2. "
            "The others must be Exact. So [1] is in slots 1 and 3, and [3] is in slot 4.",
        ),
        (
            STANDARD,
            ["2222 00", "1122 11"],
            "Row 2 has 2 markers. We know [2] is not in the code. Only [1] and [1] can earn them. "
            "So [1] is in the code at least twice.",
        ),
        (
            STANDARD,
            ["3333 10", "1234 20"],
            "Row 2 has no Color. We know [3] is in the code. "
            "[3] earns a marker in that row, which can only be Exact. So [3] is in slot 3.",
        ),
        (
            EASY,
            ["1234 12"],
            "With 3 markers, row 1 misses 4−3=1 of the code’s symbols. "
            "The notes allow just enough: [5]. So [5] is in the code.",
        ),
        (
            STANDARD,
            ["1122 11", "1123 21"],
            "Only slot 4 differs. Row 2 has 1 more Exact than row 1. "
            "Only [3] can make that difference. So [3] is in slot 4.",
        ),
        (
            STANDARD,
            ["1234 11", "5321 12"],
            "Only [5] and [4] differ. Row 2 has 1 more marker than row 1. "
            "[5] earns at most 1, so [4] earns 1−1=0. So [4] is not in the code.",
        ),
    ],
)
def test_a_step_reads_as_it_should(board, clues, sentence):
    assert sentence in told(board, *clues)


def test_a_supposition_has_a_line_for_each_link():
    assert (
        "Suppose [1] is in slot 2.\n"
        "No symbol repeats, and [1] is in slot 2. So [1] is not in slot 1.\n"
        "But row 1 needs 3 Exact. The notes rule out its symbols in slots 1 and 2. "
        "That leaves only 2 to be Exact.\n"
        "We supposed that [1] is in slot 2, and row 1 did not fit. So [1] is not in slot 2."
    ) in plain_steps(EASY, rows("1235 30"), bracketed)


def test_a_reason_that_holds_for_several_symbols_is_said_once():
    assert told(STANDARD, "2554 00") == [
        "Row 1 has no markers. So [2], [4] and [5] are not in the code."
    ]


def test_a_sentence_knows_the_slots_that_it_names():
    clues = rows("1122 11", "1123 21")
    [compared] = [slide for slide in slides(deduce(STANDARD, clues)) if len(slide.rows) == 2]
    assert slots_named(said(compared, clues)) == {3}


def test_another_copy_is_named_last():
    assert written(tallied([0, 3], code("5513")), bracketed) == "[4] and another [1]"


def test_any_slip_in_an_answer_gets_a_plain_message():
    dice = Random(2)
    for board in [*DIFFICULTIES.values()] * 10:
        _, clues = one_code_left(board, dice)
        assert plain_clash(board, clues) == ""
        while count(board, clues):
            guess = random_code(board, dice)
            clues.append((guess, score(random_code(board, dice), guess)))
        assert plain_clash(board, clues).startswith("No code")


def test_plain_text_needs_only_the_standard_library():
    command = [sys.executable, "-S", "-c", "import game.solver.wording.plain"]
    assert subprocess.run(command, cwd=ROOT).returncode == 0


def test_japanese_has_its_own_commas():
    words.use(compiled(translations()["ja"], Cldr("ja")))
    three = written(stated([InSlot(slot, slot) for slot in range(3)]), bracketed)
    words.use(ENGLISH)
    assert three == "[1]はマス1に入る、[2]はマス2に入る、そして[3]はマス3に入る"
