from datetime import date
from statistics import mean

import pytest

from game.jobs import finish
from game.rules import DIFFICULTIES, Difficulty, score
from game.rules.solo import Game, Moment
from game.solver import hint
from game.solver.play import play
from game.solver.review import judge, solver_line
from tests.solver.games import code, played

STANDARD = DIFFICULTIES["standard"]


def last_verdict(secret, *guesses, difficulty=STANDARD):
    clues = played(code(secret), *map(code, guesses))
    return finish(judge(difficulty, clues, len(clues) - 1))


def test_a_row_counts_the_codes_before_and_after():
    verdict = last_verdict("3456", "1122")
    assert (verdict.before, verdict.after) == (1296, 256)
    assert verdict.expected == pytest.approx(204.5, abs=0.1)
    assert verdict.solver == code("1123")
    assert verdict.solver_expected == pytest.approx(185.3, abs=0.1)


def test_skill_ranks_the_openings_whatever_the_secret():
    skills = [
        {last_verdict(secret, opening).skill for secret in ("1111", "3456", "2121")}
        for opening in ("6564", "1122", "1112", "1111")
    ]
    [best], [pairs], [triple], [same] = skills
    assert 100 == best > pairs > triple > same > 0


def test_luck_depends_on_the_answer_and_evens_out():
    secrets = {score(secret, code("1123")): [] for secret in STANDARD.codes()}
    for secret in STANDARD.codes():
        secrets[score(secret, code("1123"))].append(secret)
    luck = {a: finish(judge(STANDARD, [(code("1123"), a)], 0)).luck for a in secrets}
    assert luck[4, 0] == 100
    assert luck[0, 1] == min(luck.values())
    assert mean(luck[a] for a in secrets for _ in secrets[a]) == pytest.approx(50, abs=0.5)


def test_a_repeated_guess_learns_nothing_and_names_the_row_against_it():
    verdict = last_verdict("3456", "1122", "3344", "3344")
    assert (verdict.skill, verdict.luck, verdict.ruled_out_by) == (0, None, 1)
    assert verdict.before == verdict.after


def test_a_certain_code_takes_no_luck():
    verdict = last_verdict("1111", "1112", "1121", "1211", "1111")
    assert (verdict.before, verdict.skill, verdict.luck, verdict.ruled_out_by) == (
        1,
        100,
        None,
        None,
    )


def test_on_the_last_row_only_a_chance_to_win_counts():
    short = Difficulty(4, 6, True, guesses=4)
    rows = "3456", "1111", "2222", "1122"
    assert last_verdict(*rows, "3345", difficulty=short).skill == 100
    assert last_verdict(*rows, "1345", difficulty=short).skill == 0
    assert last_verdict(*rows, "1345").skill > 50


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
    for row in range(len(game.clues)):
        verdict = finish(judge(shape, game.clues, row, evasive=True))
        assert (verdict.skill, verdict.luck, verdict.expected) == (100, None, verdict.after)


def test_against_an_evasive_code_a_guess_is_worth_its_worst_answer():
    def skill(opening, answer):
        return finish(judge(STANDARD, [(code(opening), answer)], 0, evasive=True)).skill

    # 1122 leaves at most 256, where the hint can leave 276.
    assert 100 == skill("1122", (0, 0)) > skill("1234", (0, 2)) > skill("1111", (0, 0)) > 0
