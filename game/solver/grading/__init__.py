"""The review: what each guess of a finished game was worth."""

from game.solver.grading.solo import grade_game

__all__ = ["grade_game"]
