from collections import Counter
from dataclasses import replace
from itertools import chain, pairwise
from random import Random

import pytest

from game.host.match.table import Table
from game.rules import tiles
from game.rules.feedback import LEVELS, feedback
from game.rules.match import SHAPES, Guessed
from game.rules.names import SIMULATED_NAMES
from game.rules.rivals import RIVALS, STRENGTHS
from game.solver import rival_guess
from game.solver.rivals import random_code
from game.solver.sets.digits import digit_space
from game.ui.match.characters import LINES
from tests.host.sitting import Sitting
from tools.bench.strengths import trial


def regular_guess(digits, level, rows, dice):
    """A row is a guess with its feedback, or with None if it was the other seat's."""
    seated = [(0, g, told.tiles, told.exact) if told else (1, g, None, None) for g, told in rows]
    return rival_guess("regular", seated, 0, 2, digits, level, dice)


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
        assert regular_guess(4, level, rows, picker) == code
    assert picker.choices == len(expected)


def test_with_no_tiles_it_guesses_at_random():
    rng = Random(1)
    first_digits = Counter(regular_guess(4, "standard", [], rng)[0] for _ in range(1000))
    assert len(first_digits) == 10 and min(first_digits.values()) > 70


def test_it_cracks_six_digits_alone_well_inside_a_round():
    rng = Random(1)
    secret, rows = random_code(6, rng), []
    while (guess := regular_guess(6, "standard", rows, rng)) != secret:
        rows.append((guess, feedback("standard", secret, guess)))
    assert len(rows) < 8


def test_the_compact_space_numbers_the_codes_in_order():
    space = digit_space(4)
    codes = list(SHAPES[4].codes())
    assert list(space.members(space.everything)) == codes
    assert all(space.only(code) == 1 << n for n, code in enumerate(codes))
    assert list(space.members(space.at[2][7])) == [code for code in codes if code[2] == 7]


def test_six_of_each_strength_make_up_the_24():
    assert [len(names) for names in RIVALS.values()] == [6] * 4
    assert sorted(chain(*RIVALS.values())) == sorted(SIMULATED_NAMES) == sorted(LINES)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("strength", STRENGTHS)
def test_a_guess_does_not_depend_on_the_code(strength, level):
    """The rival's own row gets the same tiles from both codes, and the person's rows do not."""
    guesses = []
    for code in (0, 4, 7, 3), (0, 8, 9, 5):
        sitting = Sitting("ada", RIVALS[strength][0], level=level, codes=[code] * 3)
        moves = tuple(map(Guessed, [(4, 7, 8, 1), (0, 1, 2, 6), (7, 4, 3, 9)]))
        table = Table(replace(sitting.table.save(), moves=moves), Random(1), 0)
        table.advance(table.deadline)
        guesses.append(table.view(0).rows[3].digits)
    assert guesses[0] == guesses[1]


def guesses_of(strength, rows):
    return {rival_guess(strength, rows, 0, 2, 4, "standard", Random(n)) for n in range(30)}


def test_only_a_novice_forgets_its_third_last_row():
    told = [(0, 1, 2, 3), (4, 5, 0, 1), (4, 5, 1, 0)]
    rows = [(0, guess, tiles((6, 7, 8, 9), guess), None) for guess in told]
    assert any({2, 3} & {*guess} for guess in guesses_of("novice", rows))
    assert not any({2, 3} & {*guess} for guess in guesses_of("regular", rows))


def test_sharp_takes_the_kept_digits_and_a_master_their_places_too():
    rows = [(1, (0, 1, 2, 3), None, None), (1, (0, 2, 8, 9), None, None)]
    assert all({0, 2} <= {*guess} for guess in guesses_of("sharp", rows))
    assert all(g[0] == 0 and 2 in g[1::2] and not {1, 3} & {*g} for g in guesses_of("master", rows))


def test_a_master_trusts_its_own_tiles_over_a_bluff():
    bluff = [(1, (0, 1, 2, 3), None, None), (1, (0, 1, 2, 4), None, None)]
    rows = [*bluff, (0, (0, 1, 2, 5), ("wrong",) * 4, None)]
    assert not any({0, 1, 2, 5} & {*guess} for guess in guesses_of("master", rows))


@pytest.mark.parametrize("table", list(pairwise(STRENGTHS)))
def test_each_strength_beats_the_one_below(table):
    assert trial(table[::-1], "standard", 300)[0] > 0.55
