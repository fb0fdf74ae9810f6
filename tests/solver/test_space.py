from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import DIFFICULTIES, Difficulty, score
from game.solver import count
from game.solver.sets.scorer import Scorer
from game.solver.sets.space import space_of
from tests.solver.games import fitting, games

few = settings(max_examples=40)


@few
@given(games(rows=(1, 3)))
def test_sets_and_tables_split_codes_as_scoring_each_one_does(game):
    difficulty, _, [(guess, _), *clues] = game
    space, codes = space_of(difficulty), fitting(difficulty, clues)
    answers = [score(code, guess) for code in codes]
    assert list(space.members(space.fitting(clues))) == codes
    assert space.sizes(space.fitting(clues), guess) == Counter(answers)

    scorer = Scorer(codes, difficulty.symbols)
    marks = scorer.marks(guess)
    assert len(set(zip(marks, answers, strict=True))) == len(set(marks)) == len(set(answers))
    assert sorted(filter(None, scorer.sizes(guess))) == sorted(Counter(answers).values())


@few
@given(games(), st.integers(1, 50))
def test_samples_are_distinct_members_in_order(game, most):
    difficulty, _, clues = game
    space, codes = space_of(difficulty), fitting(difficulty, clues)
    bits = space.fitting(clues)
    assert space.nth(bits, most % len(codes)) == codes[most % len(codes)]
    sample = space.spread(bits, most)
    assert sample == sorted(set(sample) & set(codes))
    assert len(sample) == min(most, len(codes))


def test_a_sample_of_a_million_codes_varies_in_every_slot():
    space = space_of(Difficulty(6, 10, True, 12))
    for slot in zip(*space.sample(space.everything, 1000), strict=True):
        assert all(70 < times < 130 for times in Counter(slot).values())


def test_an_empty_set_has_an_empty_sample():
    space = space_of(DIFFICULTIES["easy"])
    assert space.spread(0, 6) == []


@pytest.mark.parametrize("guess", [(0, 1, 2), (0, 1, 2, 3, 4), (0, 1, 2, 6), (0, 1, 2, -1)])
def test_a_guess_from_another_game_is_refused(guess):
    with pytest.raises(ValueError, match="a guess is 4 numbers from 0 to 5"):
        count(DIFFICULTIES["standard"], [(guess, (0, 0))])
