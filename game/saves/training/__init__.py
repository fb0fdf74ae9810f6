"""Kept games, drills, and the steps that a player tried."""
