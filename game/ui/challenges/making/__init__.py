"""Putting a challenge together."""
