"""The maker, the choice of the next puzzle, and today's."""

from datetime import date, timedelta
from hashlib import sha256
from random import Random

import pytest

from game.jobs import finish
from game.rules import DIFFICULTIES, Difficulty, score
from game.rules.puzzle_rating import PuzzleProgress, PuzzleResult, Tactic
from game.rules.seeds import Dice
from game.solver import count, deduce, puzzle
from game.solver.puzzles.maker import make
from game.solver.puzzles.stock import NEAR, USUAL, Stock, aim_for
from game.solver.puzzles.tiers import TACTICS, TIERS, links, rating_of
from game.solver.puzzles.today import puzzle_on
from game.solver.reasoner import Technique, solution
from tests.support.positions import rows

STANDARD = DIFFICULTIES["standard"]
KINDS = [(tier, name) for tier, limits in TIERS.items() for name in limits.boards]


def assert_is_puzzle(board, clues):
    assert 2 <= len(clues) <= 6 and count(board, clues) == 1
    assert all(count(board, clues[:n] + clues[n + 1 :]) > 1 for n in range(len(clues)))
    assert all(exact < board.slots for _, (exact, _) in clues)


def tier_of(board, clues):
    levels = [step.level for step in deduce(board, clues) if step.level != "tidy"]
    steps, supposed = len(levels), levels.count("suppose")
    if supposed:
        return 4 if supposed == 1 and steps <= 14 else 5 if supposed <= 3 and steps <= 18 else None
    if "two_rows" in levels:
        return 3 if steps <= 12 else None
    return 1 if steps <= 4 else 2 if steps <= 10 else None


@pytest.mark.parametrize(("tier", "name"), KINDS)
def test_a_puzzle_has_one_code_no_spare_row_and_the_tier_asked_for(tier, name):
    board = DIFFICULTIES[name]
    made = [finish(make(board, tier, seed)) for seed in ("", "a", "ü\ud800", "3", "4")]
    for graded in made:
        assert_is_puzzle(board, graded.puzzle.clues)
        assert tier_of(board, graded.puzzle.clues) == tier
        assert deduce(board, graded.puzzle.clues)[0].level == "one_row"
    assert len({graded.puzzle for graded in made}) == len(made)
    assert abs(sum(graded.rating for graded in made) / len(made) - USUAL[tier, name]) < NEAR


def test_one_code_by_brute_force_and_the_same_rows_for_the_same_seed():
    clues = puzzle(STANDARD, tier=3, seed="any text")
    assert clues == puzzle(STANDARD, 3, "any text") != puzzle(STANDARD, 3, "other text")
    assert sum(all(score(c, g) == got for g, got in clues) for c in STANDARD.codes()) == 1


def test_the_dice_are_our_own():
    dice = Dice("any text")
    assert ([dice.below(100) for _ in range(3)], dice.shuffled(range(5))) == (
        [67, 8, 70],
        [3, 1, 2, 4, 0],
    )


@pytest.mark.parametrize(
    ("board", "tier"),
    [
        (DIFFICULTIES["expert"], 1),
        (DIFFICULTIES["easy"], 5),
        (STANDARD, 0),
        (STANDARD, 6),
        (Difficulty(3, 2, True, 10), 3),
    ],
)
def test_a_board_without_the_tier_is_refused(board, tier):
    with pytest.raises(ValueError, match="no puzzles of tier"):
        puzzle(board, tier, "")


def test_a_supposition_is_rated_by_the_rows_that_its_chain_reads():
    def rated(*clues):
        walk = finish(solution(STANDARD, rows(*clues)))
        [step] = [step for step in walk if step.chain]
        assert len(links(step)) == 2
        return len(step.rows), rating_of(STANDARD, [step])

    one_row = rated("3312 01", "1251 10", "5656 21")
    two_rows = rated("4666 01", "1356 02", "6521 21", "3342 10")
    assert (one_row[0], two_rows[0]) == (1, 2) and one_row[1] < two_rows[1]


def test_every_technique_beyond_tidying_is_counted_in_the_records():
    assert {*TACTICS} == {technique for technique in Technique if technique.level != "tidy"}
    assert {*TACTICS.values()} == {*Tactic}


def rated(rating):
    return PuzzleProgress(ratings=[rating], changes=dict.fromkeys("abcd", 0))


@pytest.mark.parametrize("rating", [100, 600, 1050, 1600, 2900])
def test_the_next_puzzle_is_near_the_player_and_ready(rating):
    stock, progress = Stock(Random(rating)), rated(rating)
    assert stock.take(progress) is None
    finish(stock.filling(progress))
    assert abs(stock.take(progress).rating - max(420, min(rating, 2200))) <= NEAR


def test_a_newcomers_first_puzzle_has_no_repeats():
    for seed in range(12):
        stock = Stock(Random(seed))
        finish(stock.filling(PuzzleProgress()))
        assert not stock.take(PuzzleProgress()).puzzle.board.repeats


def test_it_leans_to_the_technique_most_missed():
    progress = rated(700)
    for n, (solved, skills) in enumerate([(True, "bc"), (True, "bcd"), (False, "bf")] * 3):
        progress.add(PuzzleResult(n, str(n), 0, solved, skills))
    assert aim_for(progress).tactic is Tactic.MISSING
    dealt = []
    for seed in range(8):
        stock = Stock(Random(seed))
        finish(stock.filling(progress))
        dealt.append(Tactic.MISSING in stock.take(progress).tactics)
    assert sum(dealt) >= 6


def test_a_puzzle_that_was_played_is_not_dealt_again():
    progress = PuzzleProgress()
    first = finish(Stock(Random(1)).dealing(progress))
    progress.add(first.dealt().result(0)._replace(rating=0))
    assert finish(Stock(Random(1)).dealing(progress)).puzzle != first.puzzle


def days_of(year):
    return [date(year, 1, 1) + timedelta(n) for n in range(365)]


@pytest.mark.parametrize(
    ("year", "digest"), [(2027, "9419e10b3490c626"), (2029, "8198f4542aed0913")]
)
def test_every_release_agrees_on_todays_puzzle(year, digest):
    """If this fails, mend the change. Never the digest."""
    texts = [puzzle_on(day).text for day in days_of(year)]
    assert len({*texts}) == len(texts)
    assert sha256(" ".join(texts).encode()).hexdigest()[:16] == digest


def test_todays_puzzles_are_sound_and_rise_through_the_week():
    for day in [*days_of(2027), *days_of(2028), date.min, date(2040, 2, 29), date.max]:
        todays = puzzle_on(day)
        assert_is_puzzle(todays.board, todays.clues)
    week = [puzzle_on(date(2027, 3, 8) + timedelta(n)) for n in range(7)]
    assert [tier_of(todays.board, todays.clues) for todays in week] == [1, 2, 3, 3, 4, 5, 5]
