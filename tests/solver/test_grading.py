import pytest

from game.jobs import finish
from game.rules import DIFFICULTIES, Difficulty
from game.solver import guesses_needed
from game.solver.grading import grade_game
from game.solver.grading.grades import Grade
from tests.solver.games import code, played, random_game

STANDARD = DIFFICULTIES["standard"]
SHAPES = [*DIFFICULTIES.values(), Difficulty(3, 2, True, 4), Difficulty(3, 9, False, 5)]


def graded(secret, *guesses, difficulty=STANDARD):
    return finish(grade_game(difficulty, played(code(secret), *map(code, guesses))))


def test_a_guess_that_cannot_win_may_be_brilliant_and_the_best_that_can_a_mistake():
    twelve_left = [(code("6446"), (2, 0)), (code("3416"), (2, 0))]

    def third(guess, answer):
        return finish(grade_game(STANDARD, [*twelve_left, (code(guess), answer)])).rows[2]

    hopeful, probe = third("3442", (4, 0)), third("2465", (1, 1))
    assert (hopeful.grade, hopeful.cost, hopeful.par) == (Grade.MISTAKE, 33, 225)
    assert not hopeful.best.could_win
    assert (probe.grade, probe.cost, probe.lead, probe.before) == (Grade.BRILLIANT, 0, 33, 12)


def test_a_grade_does_not_depend_on_the_answer():
    games = [graded(secret, "1122") for secret in ("1122", "3456", "2211")]
    assert {(game.rows[0].grade, game.rows[0].cost) for game in games} == {(Grade.GOOD, 6)}
    assert games[0].lucks[0] < games[2].lucks[0] < 0 < games[1].lucks[0]


def test_a_repeated_guess_costs_one_and_has_no_luck():
    game = graded("3456", "1122", "3344", "3344")
    row = game.rows[2]
    assert (row.grade, row.cost, row.ruled_out_by, game.lucks[2]) == (Grade.BLUNDER, 100, 1, 0)
    assert game.key_row == 2


def test_on_the_last_row_only_a_chance_to_win_counts():
    short = Difficulty(4, 6, True, guesses=4)
    rows = "3456", "1111", "2222", "1122"
    assert graded(*rows, "3333", difficulty=short).rows[3].grade is Grade.BEST
    assert graded(*rows, "3333").rows[3].grade is Grade.MISTAKE
    wasted = graded(*rows, "1345", difficulty=short).rows[3]
    assert (wasted.grade, wasted.best.could_win) == (Grade.BLUNDER, True)


def test_contradictory_rows_have_no_review():
    with pytest.raises(ValueError, match="no code fits"):
        finish(grade_game(STANDARD, [(code("1111"), (1, 0)), (code("1111"), (2, 0))]))


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_a_game_adds_up_and_each_cost_is_what_the_guess_needs_less_the_best(shape):
    for seed in range(3):
        game = random_game(shape, seed)
        review = finish(grade_game(shape, game.clues))
        assert review.par + review.cost + sum(review.lucks) == review.total
        assert (review.total == 100 * len(game.clues)) == game.won
        for n, row in enumerate(review.rows):
            assert (row.best == row.played) == (row.cost == 0)
            if not row.last and row.cost < 100:
                needs = guesses_needed(shape, game.clues[:n], row.played.guess)
                assert row.par + row.cost == pytest.approx(100 * needs, abs=1.01)


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_against_an_evasive_code_there_is_no_luck_and_costs_are_whole_guesses(shape):
    for seed in range(3):
        game = random_game(shape, seed, evasive=True)
        review = finish(grade_game(shape, game.clues, evasive=True))
        assert not any(review.lucks)
        assert review.par + review.cost == review.total
        for row in review.rows:
            assert row.cost in (0, 100, 200)
            assert (row.best == row.played) == (row.cost == 0)
