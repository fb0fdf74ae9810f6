"""Points, Rating, achievements, leaderboards and history."""
