from statistics import mean

import pytest

from game.jobs import finish
from game.rules import DIFFICULTIES, Difficulty, score
from game.solver import hint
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
