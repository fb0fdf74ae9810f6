import pytest

from game.league import rating_changes
from game.league.settlement import settle
from game.league.standing import Standing
from tests.league.results import result


def settled(match, first=None):
    others = [Standing()] * (len(match.seats) - 1)
    record, standings = settle(match, [first or Standing(), *others], 0)
    return record.awards[0], standings[0]


@pytest.mark.parametrize(
    ("ratings", "places", "changes"),
    [
        ([0, 0], [1, 2], [16, -16]),
        ([0, 200], [1, 2], [24, -24]),
        ([0, 200], [1, 1], [8, -8]),
        ([0, 0, 0], [1, 2, 2], [16, -8, -8]),
        ([0, 0, 0, 0], [1, 2, 3, 4], [16, 5, -5, -16]),
        ([0, 10**6], [1, 2], [32, -32]),
    ],
)
def test_rating_changes(ratings, places, changes):
    assert rating_changes(ratings, places) == changes


@pytest.mark.parametrize(("level", "points"), [("standard", 3), ("counted", 4), ("hardcore", 5)])
def test_points_for_a_win_a_draw_and_a_loss(level, points):
    matches = ("won", "lost"), ("drawn", "drawn"), ("lost", "won")
    assert [settled(result(*m, level=level))[1].points for m in matches] == [points, 1, 0]


def test_only_ranked_moves_rating_and_it_may_go_below_zero():
    award, standing = settled(result("lost", "won", kind="casual"))
    assert (award.rating_change, standing.rating, standing.rated) == (None, 0, 0)
    award, standing = settled(result("lost", "won"))
    assert (award.rating_change, award.rating, standing.rating) == (-16, -16, -16)


@pytest.mark.parametrize("kind", ["casual", "ranked"])
@pytest.mark.parametrize(("points", "left"), [(25, 22), (5, 4), (4, 4), (0, 0)])
def test_a_cancelled_match_costs_30_rating_and_a_tenth_of_the_points(kind, points, left):
    _, standing = settled(result("cancelled", "cancelled", kind=kind), Standing(points=points))
    assert (standing.rating, standing.points) == (-30, left)
    assert (standing.cancelled, standing.played) == (1, 0)


def test_whoever_left_a_match_that_was_then_cancelled_takes_a_loss_and_no_penalty():
    match = result("lost", "cancelled", "cancelled", forfeited=True)
    _, standing = settled(match, Standing(points=25))
    assert (standing.rating, standing.points, standing.lost, standing.cancelled) == (-16, 25, 1, 0)


def test_statistics_add_up():
    _, standing = settled(result("won", "lost", disconnects=2))
    _, standing = settled(result("drawn", "drawn", rounds_won=1), standing)
    _, standing = settled(result("lost", "won"), standing)
    assert (standing.played, standing.won, standing.drawn, standing.lost) == (3, 1, 1, 1)
    assert (standing.rounds_won, standing.disconnects) == (3, 2)


@pytest.mark.parametrize(
    ("before", "match", "unlocked"),
    [
        (Standing(won=98), result("won", "lost"), ()),
        (Standing(won=99), result("won", "lost"), ("HUNDRED_WINS",)),
        (Standing(won=100), result("won", "lost"), ()),
        (Standing(), result("won", "lost", seconds=89.9), ("SPEEDSTER",)),
        (Standing(), result("won", "lost", seconds=90), ()),
        (Standing(), result("drawn", "drawn", seconds=10), ()),
        (Standing(first_guess_wins=3), result("won", "lost", first_guess_wins=1), ()),
        (
            Standing(first_guess_wins=3),
            result("won", "lost", first_guess_wins=2),
            ("FLAWLESS_FIVE",),
        ),
        (Standing(lost=499), result("lost", "won"), ("FIVE_HUNDRED_MATCHES",)),
        (Standing(lost=499), result("cancelled", "cancelled"), ()),
    ],
)
def test_an_achievement_is_earned_once_and_kept(before, match, unlocked):
    award, after = settled(match, before)
    assert award.unlocked == unlocked
    assert after.achievements == before.achievements + unlocked
