from datetime import date

import pytest

from game.jobs import finish
from game.rules import DIFFICULTIES, Difficulty
from game.rules.solo import Game, Moment
from game.solver import hint
from game.solver.evasion import play
from game.solver.hints.line import solver_line
from tests.solver.games import code

STANDARD = DIFFICULTIES["standard"]


def test_the_solvers_line_follows_the_hints_to_the_secret():
    line = finish(solver_line(STANDARD, code("6152")))
    clues = [(step.guess, step.answer) for step in line]
    assert [hint(STANDARD, clues[:row]) for row in range(len(line))] == [g for g, _ in clues]
    assert (line[-1].guess, line[-1].answer, line[-1].after) == (code("6152"), (4, 0), 1)


@pytest.mark.parametrize("shape", [*DIFFICULTIES.values(), Difficulty(3, 2, True, 4)], ids=str)
def test_hints_pass_strict_and_corner_an_evasive_code_as_the_solvers_line_does(shape):
    game = Game.new(shape, "seed").with_twists(strict=True, evasive=True)
    while not game.over:
        game = play(game, hint(shape, game.clues), Moment(0, date(2027, 3, 10)))
    assert game.won
    assert tuple((s.guess, s.answer) for s in finish(solver_line(shape, None))) == game.clues
