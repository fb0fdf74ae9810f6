import pytest

from game.rules import DIFFICULTIES, Difficulty, score


def plainly(secret, guess):
    """Scores as a person would: strike out the Exact pairs, then each Color once."""
    left, unmatched = [], []
    for hidden, symbol in zip(secret, guess, strict=True):
        if hidden != symbol:
            left.append(hidden)
            unmatched.append(symbol)
    color = 0
    for symbol in unmatched:
        if symbol in left:
            left.remove(symbol)
            color += 1
    return len(secret) - len(unmatched), color


def test_every_guess_scores_as_a_person_would_against_every_pattern_of_repeats():
    codes = list(DIFFICULTIES["standard"].codes())
    secrets = {tuple(map(code.index, code)): code for code in codes}.values()
    assert len(secrets) == 15
    assert [(s, g) for s in secrets for g in codes if score(s, g) != plainly(s, g)] == []


@pytest.mark.parametrize(
    ("secret", "guess", "answer"),
    [
        ("1234", "1122", (1, 1)),
        ("1123", "3111", (1, 2)),
        ("1122", "2211", (0, 4)),
        ("1234", "1111", (1, 0)),
    ],
)
def test_each_copy_of_a_symbol_is_used_once(secret, guess, answer):
    assert score(tuple(map(int, secret)), tuple(map(int, guess))) == answer


def test_the_four_difficulties():
    found = {name: (level.size, level.guesses) for name, level in DIFFICULTIES.items()}
    assert found == {
        "easy": (120, 10),
        "standard": (1296, 10),
        "hard": (16807, 10),
        "expert": (32768, 8),
    }


@pytest.mark.parametrize(
    "shape", [(2, 6, True, 10), (4, 11, True, 10), (4, 6, True, 21), (4, 3, False, 10)]
)
def test_an_impossible_shape_is_refused(shape):
    with pytest.raises(ValueError, match="a game"):
        Difficulty(*shape)
