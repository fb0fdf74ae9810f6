"""The analysis board: any position, with what is left, why, and what to play next."""
