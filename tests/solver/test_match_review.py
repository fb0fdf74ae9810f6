from random import Random

import pytest

from game.jobs import finish
from game.rules.feedback import LEVELS, feedback
from game.rules.match import SHAPES, Round, Row
from game.solver import rival_guess
from game.solver.grading.match import Tell, key_moment, review_match
from game.solver.rivals import random_code


def reviewed(code, *guesses):
    """For the first seat of two."""
    rows = tuple(Row(n % 2, tuple(map(int, guess))) for n, guess in enumerate(guesses))
    return finish(review_match([Round(tuple(map(int, code)), rows)], "standard", 0))


@pytest.mark.parametrize("level", LEVELS)
def test_the_counts_are_those_of_trying_every_code(level):
    rng = Random(3)
    code, rows = random_code(4, rng), []
    while len(rows) < 5:
        seat = len(rows) % 2
        told = [feedback(level, code, row.guess) for row in rows]
        seen = [(r.seat, r.guess, t.tiles, t.exact) for r, t in zip(rows, told, strict=True)]
        guess = rival_guess("regular", seen, seat, 2, 4, level, rng)
        rows = [] if guess == code else [*rows, Row(seat, guess)]
    (review,) = finish(review_match([Round(code, tuple(rows))], level, 0))
    left = read = set(SHAPES[4].codes())
    for n, row in enumerate(review):
        known = [row.guess] if row.own else [r.guess for r in rows[1:n:2]]
        fit = {
            c
            for c in left - {row.guess}
            if all(feedback(level, c, g) == feedback(level, code, g) for g in known)
        }
        left, read = fit if row.own else left - {row.guess}, read & fit
        assert (row.after.by_tiles, row.after.by_reading) == (len(left), len(read))
    assert len(review) == 5


def test_it_finds_a_round_that_was_certain_and_the_row_that_ruled_the_guess_out():
    review = reviewed("0473", "0437", "1256", "0479")
    assert key_moment(review) == (0, 2)
    assert review[0][2].missed_certain and review[0][2].ruled_out_by == 0


def test_it_finds_a_code_that_an_opponent_gave_away():
    review = reviewed("0473", "1256", "0471", "3897", "0479", "4037")
    assert review[0][3].tell == Tell(1, True, kept=(), unmoved=(0, 4, 7), dropped=(1,))
    assert review[0][4].before.by_reading == 1 < review[0][4].before.by_tiles


def test_a_bluff_is_named_and_not_read():
    bluff = reviewed("0473", "1256", "0471", "3897", "9812")[0][3]
    assert not bluff.tell.fits and bluff.after.by_reading == bluff.after.by_tiles
