"""Following the hints over every code, scored by the plain `score` and by nothing faster."""

from collections import Counter, defaultdict

import pytest

from game.rules import DIFFICULTIES, score
from game.solver import hint
from game.solver.hints.averages import TOTAL_GUESSES

STANDARD = DIFFICULTIES["standard"]


def game_lengths(difficulty, choose, opening=None):
    """How many codes fall on each guess. It walks the tree of answers, not each code."""
    lengths = Counter()

    def walk(clues, codes, guess):
        parts = defaultdict(list)
        for code in codes:
            parts[score(code, guess)].append(code)
        for answer, part in parts.items():
            rows = [*clues, (guess, answer)]
            if part == [guess]:
                lengths[len(rows)] += 1
            elif len(part) <= 2:
                # Either order takes as long. test_advice shows that a hint is one of them.
                lengths.update(range(len(rows) + 1, len(rows) + 1 + len(part)))
            else:
                walk(rows, part, choose(difficulty, rows))

    walk([], difficulty.codes(), opening or choose(difficulty, []))
    assert lengths.total() == difficulty.size
    return lengths


def total(lengths):
    return sum(lengths.elements())


@pytest.mark.parametrize(
    ("name", "most", "longest"),
    [("easy", 466, 10), ("standard", 5_660, 6), ("hard", 86_412, 10), ("expert", 180_542, 8)],
)
def test_the_hints_solve_every_code_in_the_published_total(name, most, longest):
    lengths = game_lengths(DIFFICULTIES[name], hint)
    assert total(lengths) == TOTAL_GUESSES[name] <= most
    assert max(lengths) <= longest


@pytest.mark.parametrize(
    ("opening", "best_possible"),
    [
        ((4, 1, 4, 5), 5_660),
        ((5, 2, 2, 5), 5_752),
        ((3, 0, 5, 1), 5_743),
        ((2, 4, 2, 2), 5_848),
        ((3, 3, 3, 3), 6_359),
    ],
)
def test_any_standard_opening_is_followed_up_as_well_as_it_can_be(opening, best_possible):
    assert total(game_lengths(STANDARD, hint, opening)) == best_possible
