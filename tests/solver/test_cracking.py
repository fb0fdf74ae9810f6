import pytest

from game.jobs import finish
from game.rules import DIFFICULTIES, Refused
from game.rules.cracking import MOST_ROWS, Cracking
from game.solver import hint
from game.solver.analysis.position import suspects
from game.solver.strategies.cracking import next_guess
from tests.solver.games import code, played

STANDARD = DIFFICULTIES["standard"]
ROWS = tuple(played(code("3632"), *map(code, ["1122", "1344", "3526", "1462", "3632"])))


def test_standard_plays_knuths_own_example():
    for row, (guess, _) in enumerate(ROWS):
        assert finish(next_guess(Cracking(STANDARD, ROWS[:row]))) == guess


def test_other_difficulties_play_the_hint():
    expert = DIFFICULTIES["expert"]
    clues = played(code("88123"), code("11223"))
    assert finish(next_guess(Cracking(expert, tuple(clues)))) == hint(expert, clues)


def test_a_wrong_answer_is_suspected_then_shown_by_the_code_then_mended():
    wrong = Cracking(STANDARD, ROWS, code("3632")).answered(1, (code("1344"), (0, 0)))
    assert finish(suspects(wrong)) == (1, 4)
    assert wrong.mistakes() == {1: (0, 1)}
    with pytest.raises(ValueError, match="no code fits"):
        finish(next_guess(wrong))
    assert wrong.answered(1, (code("1344"), (0, 1))).clues == wrong.mended().clues == ROWS


@pytest.mark.parametrize("answer", [(3, 1), (2, 3), (5, 0), (-1, 2)])
def test_an_answer_that_no_guess_can_get_is_refused(answer):
    with pytest.raises(Refused):
        Cracking(STANDARD).answered(0, (code("1122"), answer))


def test_a_full_board_takes_no_more_rows():
    with pytest.raises(Refused, match="board is full"):
        Cracking(STANDARD, ROWS[:1] * MOST_ROWS).answered(MOST_ROWS, ROWS[0])
