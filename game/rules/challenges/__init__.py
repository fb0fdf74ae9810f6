"""Codes and puzzles that travel in a link, and the results that travel back."""
