from collections import Counter
from math import prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import DIFFICULTIES, Difficulty, score
from game.solver import STRATEGIES, candidates, evaluate, split

EASY, STANDARD = DIFFICULTIES["easy"], DIFFICULTIES["standard"]
MEASURES = {
    "worst-case": max,
    "entropy": lambda sizes: prod(size**size for size in sizes),
    "expected-size": lambda sizes: sum(size * size for size in sizes),
    "most-parts": lambda sizes: -len(sizes),
}


@pytest.mark.parametrize(
    ("name", "total", "longest"),
    [
        ("first", 7_471, 9),
        ("worst-case", 5_801, 5),
        ("entropy", 5_722, 6),
        ("expected-size", 5_696, 6),
        ("most-parts", 5_668, 6),
        ("hint", 5_660, 6),
        ("optimal", 5_625, 6),
    ],
)
def test_each_strategy_takes_its_published_total_on_standard(name, total, longest):
    result = evaluate(STANDARD, STRATEGIES[name])
    assert (result.total, result.longest) == (total, longest)
    assert sum(result.histogram.values()) == 1296


@settings(max_examples=25)
@given(st.data())
def test_a_weighing_strategy_chooses_as_plain_scoring_of_every_code_would(data):
    shapes = (3, 2, True), (3, 6, True), (3, 7, False), (4, 4, True), (5, 5, False), (6, 2, True)
    board = Difficulty(*data.draw(st.sampled_from(shapes)), 10)
    codes = list(board.codes())
    secret, *played = data.draw(st.lists(st.sampled_from(codes), min_size=2, max_size=4))
    clues = [(guess, score(secret, guess)) for guess in played]
    left = [code for code in codes if all(score(code, guess) == got for guess, got in clues)]
    splits = {guess: Counter(score(code, guess) for code in left) for guess in codes}
    assert candidates(board, clues) == left
    assert split(board, clues, secret) == splits[secret]
    for name, measure in MEASURES.items():
        _, _, best = min((measure(splits[g].values()), g not in left, g) for g in codes)
        assert STRATEGIES[name](board, clues) == best


def test_a_built_in_strategy_plays_the_same_through_a_function_of_ones_own():
    def mine(board, clues):
        return list(STRATEGIES["entropy"](board, clues))

    assert evaluate(EASY, mine) == evaluate(EASY, STRATEGIES["entropy"])


def test_a_strategy_that_ignores_the_answers_is_slow_but_finishes():
    codes = list(EASY.codes())
    result = evaluate(EASY, lambda _, clues: codes[len(clues)])
    assert result.histogram == dict.fromkeys(range(1, 121), 1)


@pytest.mark.parametrize(
    "bad", [None, "0123", (0, 1, 2), (0, 1, 2, 5), (0, 0, 1, 2), (0.0, 1, 2, 3)]
)
def test_a_guess_that_is_no_code_of_the_board_is_named_with_its_position(bad):
    with pytest.raises(ValueError, match=r"after the clues \[\(\(0, 1, 2, 3\), \(") as raised:
        evaluate(EASY, lambda _, clues: bad if clues else (0, 1, 2, 3))
    assert repr(bad) in str(raised.value)


def test_a_game_that_never_ends_is_named_with_its_position():
    with pytest.raises(ValueError, match=r"never finishes.*\[\(\(0, 1, 2, 3\), \(\d, \d\)\)\]"):
        evaluate(STANDARD, lambda *_: (0, 1, 2, 3))


@pytest.mark.parametrize("name", STRATEGIES)
def test_no_strategy_guesses_where_no_code_fits(name):
    with pytest.raises(ValueError, match="no code fits"):
        STRATEGIES[name](STANDARD, [((0, 0, 0, 0), (0, 1))])


def test_optimal_is_for_standard_only():
    with pytest.raises(ValueError, match="only on Standard"):
        evaluate(EASY, STRATEGIES["optimal"])
