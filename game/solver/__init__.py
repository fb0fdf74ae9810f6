"""Deduction: which codes are left, and what to play next. docs/python.md shows the names.

They are in `public`, which loads late, since a page that starts needs little of the solver.
"""

# ruff: noqa: F403, F405

from typing import TYPE_CHECKING

from game.late import late

with late():
    from game.solver import public

__all__ = [
    "STRATEGIES",
    "candidates",
    "count",
    "deduce",
    "evaluate",
    "explain",
    "guesses_needed",
    "hint",
    "puzzle",
    "rival_guess",
    "split",
]

if TYPE_CHECKING:
    from game.solver.public import *
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(public, name)
