from game.league.leaderboard import board_page, ranking
from game.league.profile import Profile
from game.league.standing import Standing
from tests.host.sitting import player


def test_equal_values_share_a_rank_and_only_those_with_a_match_that_counts_are_listed():
    standings = [
        (player("ada"), Standing(rating=-5, rated=1, lost=1)),
        (player("bob"), Standing(rating=16, points=3, rated=1, won=1)),
        (player("cy"), Standing(rating=16, points=3, rated=1, won=1)),
        (player("casual"), Standing(points=5, won=1)),
        (player("new"), Standing()),
    ]

    def listed(board):
        return [(placing.rank, placing.player.name) for placing in ranking(board, standings)]

    assert listed("rating") == [(1, "bob"), (1, "cy"), (3, "ada")]
    assert listed("points") == [(1, "casual"), (2, "bob"), (2, "cy"), (4, "ada")]


def test_every_page_carries_the_players_own_rank():
    placings = ranking("rating", [(player(f"p{n}"), Standing(-n, rated=1)) for n in range(70)])
    first, second = board_page(placings, 0, "p65"), board_page(placings, 50, "p65")
    assert (len(first.placings), first.more, first.own.rank) == (50, True, 66)
    assert (len(second.placings), second.more, second.own.rank) == (20, False, 66)


def test_the_top_ten_badge_follows_the_rating_rank():
    badges = [Profile("ada", Standing(), rank, ()).top_ten for rank in (1, 10, 11, None)]
    assert badges == [True, True, False, False]
