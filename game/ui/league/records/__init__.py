"""History, a past match with its review, and the leaderboards."""
