from collections import Counter
from random import Random

import pytest

from game.rules.feedback import LEVELS, feedback
from game.rules.match import SHAPES
from game.solver.simulated import random_code, simulated_guess


class Counting(Random):
    """Picks the nth choice, and notes how many there were."""

    def randrange(self, choices):
        self.choices = choices
        return self.nth


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", range(3))
def test_it_picks_among_exactly_the_untried_codes_that_fit_its_own_tiles(level, seed):
    rng = Random(seed)
    secret, *own = (random_code(4, rng) for _ in range(4))
    fitting = [
        code
        for code in SHAPES[4].codes()
        if all(feedback(level, code, g) == feedback(level, secret, g) for g in own)
    ]
    tried = [code for code in fitting if code != secret][:2]
    rows = [(g, feedback(level, secret, g)) for g in own] + [(code, None) for code in tried]
    expected = [code for code in fitting if code not in tried + own]
    picker = Counting()
    for picker.nth, code in enumerate(expected):
        assert simulated_guess(4, level, rows, picker) == code
    assert picker.choices == len(expected)


def test_with_no_tiles_it_guesses_at_random():
    rng = Random(1)
    first_digits = Counter(simulated_guess(4, "standard", [], rng)[0] for _ in range(1000))
    assert len(first_digits) == 10 and min(first_digits.values()) > 70


def test_it_cracks_six_digits_alone_well_inside_a_round():
    rng = Random(1)
    secret, rows = random_code(6, rng), []
    while (guess := simulated_guess(6, "standard", rows, rng)) != secret:
        rows.append((guess, feedback("standard", secret, guess)))
    assert len(rows) < 8
