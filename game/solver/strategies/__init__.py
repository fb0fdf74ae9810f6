"""Strategies: ways to choose every guess of a game."""
