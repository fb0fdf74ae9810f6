"""Points, Rating, achievements, leaderboards and history."""

from game.league.rating import rating_changes

__all__ = ["rating_changes"]
