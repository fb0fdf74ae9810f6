"""Drills under their disguise, two devices' drills together, and what skill measures."""

from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.jobs import finish
from game.rules import DIFFICULTIES
from game.rules.puzzle import Puzzle
from game.rules.puzzle_rating import PuzzleProgress, PuzzleRecord, PuzzleResult, Tactic, Tally
from game.rules.training.drills import A_DAY, MOST_WAITING, Drill, Drills
from game.rules.training.steps import StepTries, with_steps
from game.solver.grading.solo import grade_guess
from game.solver.puzzles.stock import Stock
from game.solver.sets.space import space_of
from tests.support.positions import one_code_left, random_code
from tools.bench.training import PLAYERS, skill_of

TODAY = date(2027, 3, 10)


def drill(n, at=0.0, on=TODAY):
    return Drill.missed(f"46r-{n:04}00", "puzzle", at, on)


@settings(max_examples=40)
@given(st.sampled_from([*DIFFICULTIES.values()]), st.integers(0, 10**6))
def test_a_disguised_puzzle_has_its_originals_answer_in_disguise(board, seed):
    secret, clues = one_code_left(board, Random(seed))
    original = Puzzle(board, tuple(clues))
    disguise = Drill.missed(original.text, "puzzle", seed, TODAY).disguise()
    shown, space = disguise.over(original), space_of(board)
    assert [*space.members(space.fitting(shown.clues))] == [disguise.on(secret)]
    assert disguise.off(disguise.on(secret)) == secret and shown != original


@settings(max_examples=10)
@given(st.integers(0, 10**6))
def test_a_guess_costs_the_same_in_disguise(seed):
    board, dice = DIFFICULTIES["standard"], Random(seed)
    rows = Puzzle(board, tuple(one_code_left(board, dice)[1][:-1]))
    disguise, guess = (
        Drill.missed(rows.text, "guess", seed, TODAY).disguise(),
        random_code(board, dice),
    )
    plain = finish(grade_guess(board, rows.clues, guess))
    disguised = finish(grade_guess(board, disguise.over(rows).clues, disguise.on(guess)))
    assert disguised.played.sizes == plain.played.sizes
    assert disguised.cost == plain.cost or not plain.exact


@st.composite
def lived(draw):
    drills = Drills().joined(Drills(tuple(map(drill, draw(st.sets(st.integers(0, 3)))))))
    for day in sorted(draw(st.sets(st.integers(1, 30), max_size=6))):
        today = TODAY + timedelta(day)
        for due in drills.due(today):
            right = draw(st.integers(0, 4)) > 0
            drills = drills.after(due, right, day * 86400 + draw(st.floats(0, 999)), today)
    return drills


@given(lived(), lived())
def test_joining_loses_no_drill_and_counts_none_twice(ours, theirs):
    def names(drills):
        return [*(drill.rows for drill in drills.waiting), *drills.retired]

    both = ours.joined(theirs)
    assert sorted(names(both)) == sorted({*names(ours), *names(theirs)})
    assert both.joined(theirs) == both.joined(ours) == both


def test_drills_are_bounded_and_those_under_way_stay():
    begun = Drills((drill(0),)).after(drill(0), True, 1, TODAY + timedelta(1))
    many = begun.joined(Drills(tuple(drill(n, at=n + 5) for n in range(1, 300))))
    assert len(many.waiting) == MOST_WAITING
    due = many.due(TODAY + timedelta(30))
    assert len(due) == A_DAY and due[0].rows == drill(0).rows


def test_a_step_that_was_missed_takes_the_blame_from_the_other_techniques():
    progress = PuzzleProgress()
    progress.add(PuzzleResult(1, "a", 600, False, "bcd"))
    tallies = with_steps(progress.tallies(), [StepTries(2, "bcd", {"1": "B", "2": "c"})])
    assert {tactic: tally for tactic, tally in tallies.items() if tally.met} == {
        Tactic.NO_EXACT: Tally(1, 1),
        Tactic.EXACTS: Tally(0, 1),
    }


def test_a_record_that_is_kept_up_agrees_with_one_that_is_counted():
    progress, dice = PuzzleProgress(), Random(1)
    record = PuzzleRecord.of(progress)
    for n in range(30):
        result = PuzzleResult(
            n, str(n), dice.choice([0, 700]), dice.random() < 0.6, dice.choice(["ab", "j"])
        )
        progress.add(result)
        record = record.after(result)
    assert record == PuzzleRecord.of(progress)


@pytest.mark.parametrize("seed", range(3))
def test_a_newcomer_who_misses_nothing_meets_a_supposition_by_the_sixth_puzzle(seed):
    stock, progress = Stock(Random(seed)), PuzzleProgress()
    for n in range(6):
        progress.add(finish(stock.dealing(progress)).dealt().result(n))
    assert progress.tally(Tactic.SUPPOSE).met


def test_skill_puts_three_kinds_of_player_in_order():
    at_random, any_that_fits, the_hints = (
        skill_of(player, "easy", "0", 5) for player in PLAYERS.values()
    )
    assert at_random > any_that_fits > the_hints
