"""A puzzle's link, and the rating."""

import pytest

from game.jobs import finish
from game.rules import DIFFICULTIES, Difficulty, Refused
from game.rules.puzzle import Puzzle
from game.rules.puzzle_rating import FLOOR, PuzzleResult, Tactic, progress_of
from tests.support.positions import rows

PUZZLE = Puzzle(DIFFICULTIES["standard"], tuple(rows("4143 20", "3645 01", "1635 20")))


def test_a_link_holds_the_rows_on_any_board():
    largest = Puzzle.on(Difficulty(6, 10, False, 12), (((9, 8, 7, 6, 5, 0), (1, 4)),) * 20)
    for puzzle in PUZZLE, largest:
        assert Puzzle.read(puzzle.token) == puzzle == Puzzle.read(puzzle.token.upper())


def test_a_link_that_is_changed_or_cut_anywhere_is_damaged():
    token = PUZZLE.token
    changed = [token[:n] + c + token[n + 1 :] for n in range(len(token)) for c in "03-é\ud800"]
    for spoilt in {*changed, *(token[:n] for n in range(len(token)))} - {token}:
        with pytest.raises(Refused) as refusal:
            Puzzle.read(spoilt)
        assert refusal.value.code == "link_damaged"


@pytest.mark.parametrize("text", ["46r", "46r-00110", "46r-006610", "45n-001210", "46r-001132"])
def test_rows_that_are_not_of_their_board_are_no_puzzle(text):
    with pytest.raises(ValueError, match=r"puzzle|slots|symbols|repeats"):
        Puzzle.parse(text)


def progress(*outcomes, rating=600):
    results = [PuzzleResult(n, str(n), rating, solved, "bc") for n, solved in enumerate(outcomes)]
    return finish(progress_of(reversed(results)))


def test_the_rating_starts_at_600_and_moves_by_64_for_ten_puzzles_then_by_24():
    assert progress().ratings == [600]
    assert progress(True, False).ratings == [600, 632, 597]
    changes = [*progress(*[True, False] * 6).changes.values()]
    assert changes[8:] == [33, -34, 12, -12]


def test_a_puzzle_is_always_worth_a_point_and_the_rating_has_a_floor():
    assert progress(False, rating=2400).rating == 599
    assert progress(*[False] * 900, rating=400).rating == FLOOR


def test_a_puzzle_counts_once_by_its_first_result():
    twice = [PuzzleResult(9, "same", 600, True, "b"), PuzzleResult(5, "same", 600, False, "b")]
    counted = finish(progress_of(twice))
    assert (counted.ratings, counted.tally(Tactic.NO_EXACT)) == ([600, 568], (0, 1))


def test_a_newcomer_starts_gently_and_a_run_leans_the_next_puzzle():
    assert progress().target < progress(True).target < 600
    winning, losing = progress(False, *[True] * 9), progress(True, True, False, False)
    assert (winning.target - winning.rating, losing.target - losing.rating) == (200, -100)
