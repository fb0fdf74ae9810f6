"""The one way to say that a module loads late, so that the page starts without it.

    with late():
        from game.solver import reasoner

`reasoner` is imported when one of its names is first used. Only modules can be named so, and an
annotation that mentions one goes in quotes.
"""

import builtins
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import SimpleNamespace
from typing import Any


class LateModule:
    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(import_module(self.__name__), attribute)


@contextmanager
def late() -> Iterator[None]:
    importer, at_once = sys._getframe(2).f_globals, builtins.__import__

    def put_off(package: str, *how: Any, **named: Any) -> Any:
        if not how or how[0] is not importer:  # another thread is importing
            return at_once(package, *how, **named)
        return SimpleNamespace(**{name: LateModule(f"{package}.{name}") for name in how[2]})

    builtins.__import__ = put_off  # type: ignore[assignment]
    try:
        yield
    finally:
        builtins.__import__ = at_once
