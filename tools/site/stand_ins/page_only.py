"""`pyscript`, with the names that the game takes from it."""

from pyscript.context import document, window

__all__ = ["document", "window"]
