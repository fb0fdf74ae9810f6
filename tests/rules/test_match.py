from itertools import permutations

import pytest

from game.rules import Refused
from game.rules.feedback import Feedback, feedback
from game.rules.match import DIGITS_FOR_SEATS, Continued, Forfeited, Guessed, Match, Skipped
from tests.host.sitting import CODES


def new(seats):
    return Match.new(seats, tuple(code[: DIGITS_FOR_SEATS[seats]] for code in CODES))


def played(match, *winners):
    """Plays a round for each winner; None lets the guesses run out."""
    miss = Guessed(next(permutations(range(10), len(match.round.code))))
    for winner in winners:
        if match.phase == "round_result":
            match = match.after(Continued())
        while match.phase == "turn":
            match = match.after(Guessed(match.round.code) if match.mover == winner else miss)
    return match


def standings(match):
    return [(match.outcome(seat), match.place(seat)) for seat in range(match.seats)]


@pytest.mark.parametrize(("seats", "digits", "guesses"), [(2, 4, 10), (3, 5, 12), (4, 6, 15)])
def test_nobody_takes_a_round_whose_shared_guesses_run_out(seats, digits, guesses):
    round = played(new(seats), None).round
    assert (len(round.code), len(round.rows), round.winner) == (digits, guesses, None)
    assert [row.seat for row in round.rows] == [turn % seats for turn in range(guesses)]


def test_the_last_shared_guess_can_win():
    match = new(2)
    for guess in [(1, 2, 3, 4)] * 9 + [match.round.code]:
        match = match.after(Guessed(guess))
    assert match.round.winner == 1


@pytest.mark.parametrize(("seats", "starters"), [(2, [0, 1, 0]), (3, [0, 1, 2]), (4, [0, 1, 2])])
def test_each_round_starts_one_seat_further_on(seats, starters):
    match = played(new(seats), None, None, None)
    assert [round.rows[0].seat for round in match.rounds] == starters


@pytest.mark.parametrize(
    ("winners", "expected"),
    [
        ((0, 0), [("won", 1), ("lost", 2)]),
        ((None, 1), [("lost", 2), ("won", 1)]),
        ((0, 1, 1), [("lost", 2), ("won", 1)]),
        ((None, None, 0), [("won", 1), ("lost", 2)]),
        ((0, 1, None), [("drawn", 1), ("drawn", 1)]),
        ((None, None, None), [("drawn", 1), ("drawn", 1)]),
        ((0, 2, None), [("drawn", 1), ("lost", 3), ("drawn", 1)]),
        ((1, 1), [("lost", 2), ("won", 1), ("lost", 2)]),
        ((0, 1, 3), [("drawn", 1), ("drawn", 1), ("lost", 4), ("drawn", 1)]),
    ],
)
def test_a_sole_leader_wins_after_two_rounds_and_three_end_it(winners, expected):
    almost = played(new(len(expected)), *winners[:-1])
    assert almost.phase == "round_result"
    match = played(almost, winners[-1])
    assert (match.ending, standings(match)) == ("decided", expected)


def test_the_last_seat_left_wins_whatever_the_tally_and_the_earliest_leaver_is_last():
    match = played(new(4), 2)
    for seat in 2, 0, 3:
        match = match.after(Forfeited(seat))
    assert match.ending == "walkover"
    assert standings(match) == [("lost", 3), ("won", 1), ("lost", 4), ("lost", 2)]


def test_a_leaver_is_passed_over_as_starter_and_as_leader():
    match = played(new(3), 1).after(Forfeited(1))
    assert match.next_starter == 2
    assert standings(played(match, 0)) == [("won", 1), ("lost", 3), ("lost", 2)]


def test_a_leaver_loses_even_if_the_match_is_later_cancelled():
    match = new(3).after(Forfeited(0))
    for _ in range(4):
        match = match.after(Skipped())
    assert [outcome for outcome, _ in standings(match)] == ["lost", "cancelled", "cancelled"]


def test_moves_out_of_their_phase_are_refused():
    over, between, left = played(new(2), 0, 0), played(new(2), 0), new(3).after(Forfeited(1))
    for match, move in [
        (over, Forfeited(1)),
        (between, Skipped()),
        (new(2), Continued()),
        (left, Forfeited(1)),
        (left, Forfeited(3)),
    ]:
        with pytest.raises(Refused):
            match.after(move)


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        ("standard", Feedback(("correct", "present", "wrong", "correct"))),
        ("hardcore", Feedback(("present", "present", "wrong", "present"))),
        ("counted", Feedback(("present", "present", "wrong", "present"), 2)),
    ],
)
def test_each_level_tells_what_it_should(level, expected):
    assert feedback(level, (0, 4, 7, 3), (0, 7, 1, 3)) == expected
