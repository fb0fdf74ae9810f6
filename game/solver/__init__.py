"""Deduction: which codes are left, and what to play next."""

from game.solver.advice import hint
from game.solver.lens import count

__all__ = ["count", "hint"]
