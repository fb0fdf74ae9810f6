import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import DIFFICULTIES, Difficulty, score
from game.solver import count
from game.solver.sets.lens import SAMPLE_SIZE, look
from tests.solver.games import fitting, games


@pytest.mark.parametrize("name", DIFFICULTIES)
@settings(max_examples=12)
@given(st.data())
def test_the_lens_agrees_with_scoring_every_code(name, data):
    difficulty, _, clues = data.draw(games(st.just(DIFFICULTIES[name]), rows=(1, 5)))
    codes, lens = fitting(difficulty, clues), look(difficulty, clues)
    assert lens.count == count(difficulty, clues) == len(codes)
    assert set(lens.sample) <= set(codes)
    assert len(set(lens.sample)) == min(len(codes), SAMPLE_SIZE)


def test_contradicting_clues_leave_nothing():
    guess = (0, 0, 1, 1)
    assert count(DIFFICULTIES["standard"], [(guess, (1, 0)), (guess, (2, 0))]) == 0


def test_the_lens_is_exact_on_a_million_codes():
    largest, guess = Difficulty(6, 10, True, 20), (0, 1, 2, 3, 4, 5)
    assert count(largest, [(guess, (0, 0))]) == 4**6
    assert count(largest, [(guess, (5, 0))]) == 6 * 9
    assert all(score(code, guess) == (2, 1) for code in look(largest, [(guess, (2, 1))]).sample)
