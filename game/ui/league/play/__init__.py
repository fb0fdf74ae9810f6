"""Select Match, the queue of either league, and the way to its table."""
