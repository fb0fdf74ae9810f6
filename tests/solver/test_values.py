from functools import cache
from pathlib import Path
from random import Random

import pytest

from game.jobs import finish
from game.rules import DIFFICULTIES, Difficulty, score
from game.solver import count, guesses_needed
from game.solver.grading.cornering import Cornering
from game.solver.grading.values import Values, position_after
from game.solver.hints.averages import AVERAGE_GUESSES
from game.solver.sets.groups import parts
from game.solver.strategies.exact import Exact
from tests.solver.games import code, fitting, played

STANDARD = DIFFICULTIES["standard"]
SHAPES = [
    DIFFICULTIES["easy"],
    STANDARD,
    Difficulty(3, 6, True, 10),
    Difficulty(5, 3, True, 10),
    Difficulty(6, 2, True, 10),
]


class Plain:
    """Tries every code at every turn, with `score` and nothing faster."""

    def __init__(self, difficulty):
        self.guesses = list(difficulty.codes())
        self.total, self.cornered, self.score = map(cache, (self.total, self.cornered, score))

    def split(self, codes, guess):
        found = {}
        for secret in codes:
            if secret != guess:
                found.setdefault(self.score(secret, guess), []).append(secret)
        return tuple(tuple(found[answer]) for answer in sorted(found))

    def splits(self, codes):
        return {self.split(codes, guess) for guess in self.guesses} - {(codes,)}

    def total(self, codes):
        if len(codes) <= 2:
            return 2 * len(codes) - 1
        best = len(codes) ** 2
        for split in sorted(self.splits(codes), key=len, reverse=True):
            if sum(2 * len(part) - 1 for part in split) < best:
                best = min(best, sum(map(self.total, split)))
        return len(codes) + best

    def cornered(self, codes):
        if len(codes) <= 2:
            return len(codes)
        best = len(codes)
        for left in sorted({max(split, key=len) for split in self.splits(codes)}, key=len):
            if min(len(left), 2) < best:
                best = min(best, self.cornered(left))
        return 1 + best


def endings(difficulty, wanted):
    """Positions with 4 to 12 codes left, and a guess for each."""
    dice, codes = Random(7), list(difficulty.codes())
    while wanted:
        secret, clues = dice.choice(codes), []
        while count(difficulty, clues) > 12:
            clues += played(secret, dice.choice(codes))
        if count(difficulty, clues) >= 4:
            wanted -= 1
            yield clues, tuple(fitting(difficulty, clues)), dice.choice(codes)


@pytest.mark.parametrize("difficulty", SHAPES, ids=str)
def test_with_up_to_12_codes_left_every_figure_is_that_of_a_plain_search(difficulty):
    plain = Plain(difficulty)
    for clues, codes, guess in endings(difficulty, 6):
        for tried in guess, codes[0]:
            total = len(codes) + sum(map(plain.total, plain.split(codes, tried)))
            assert guesses_needed(difficulty, clues, tried) == total / len(codes)
        at = finish(position_after(difficulty, clues))
        assert finish(Values(difficulty).best(at)).needs == plain.total(codes) / len(codes)
        assert finish(Cornering(difficulty).best(at)).needs == plain.cornered(codes)


def test_the_offline_search_is_that_of_a_plain_search_above_12_codes():
    small = Difficulty(3, 3, True, 10)
    codes = tuple(small.codes())
    assert Exact(small).best(codes)[0] == Plain(small).total(codes)


def test_on_standard_95_in_100_estimates_are_within_a_twentieth_of_the_exact_figure():
    def numbers(text):
        return tuple(map(int, text))

    values, errors = Values(STANDARD), []
    for line in Path(__file__).with_name("exact-standard.txt").read_text().splitlines():
        rows, figures = line.split(": ")
        clues = [tuple(map(numbers, row.split("="))) for row in rows.split()]
        best, guess, total = figures.split()
        at = finish(position_after(STANDARD, clues))
        errors.append(finish(values.best(at)).needs - int(best) / at.size)
        errors.append(finish(values.needs(at, numbers(guess))) - int(total) / at.size)
    assert min(errors) > -1e-9  # each estimate is a plan, which cannot beat the best one
    for kind in errors[::2], errors[1::2]:
        assert sum(error <= 0.05 for error in kind) >= 0.95 * len(kind) > 100


@pytest.mark.parametrize(
    ("opening", "total"),
    [("5254", 5_625), ("6123", 5_673), ("2112", 5_702), ("3433", 5_791), ("4444", 6_318)],
)
def test_standards_openings_have_their_least_totals(opening, total):
    assert guesses_needed(STANDARD, [], code(opening)) == total / 1_296


def test_the_tool_makes_the_openings_that_are_shipped():
    exact, values = Exact(STANDARD), Values(STANDARD)
    for part in parts(tuple(STANDARD.codes()), code("1123")).values():
        if len(part) < 110:
            at = finish(position_after(STANDARD, played(part[0], code("1123"))))
            shipped = finish(values.best(at))
            assert shipped.needs == exact.best(part)[0] / len(part)
            assert shipped.needs == exact.total(part, shipped.guess) / len(part)


@pytest.mark.parametrize("name", DIFFICULTIES)
def test_best_play_from_the_start_is_a_little_better_than_following_the_hints(name):
    difficulty = DIFFICULTIES[name]
    best = finish(Values(difficulty).best(finish(position_after(difficulty, []))))
    assert 0 <= AVERAGE_GUESSES[name] - best.needs < 0.08


def test_contradictory_rows_and_impossible_guesses_are_refused():
    with pytest.raises(ValueError, match="no code fits"):
        guesses_needed(STANDARD, [(code("1111"), (0, 1))], code("1123"))
    for guess in code("112"), code("1127"):
        with pytest.raises(ValueError, match=r"slots|symbols"):
            guesses_needed(STANDARD, [], guess)


def test_rows_may_be_lists_and_may_include_the_win():
    assert guesses_needed(STANDARD, [[[0, 0, 1, 2], [4, 0]]], [0, 0, 1, 2]) == 1
    assert guesses_needed(STANDARD, [[[0, 0, 1, 2], [4, 0]]], [0, 0, 1, 3]) == 2
