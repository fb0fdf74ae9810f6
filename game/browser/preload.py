"""Imports the other screens a module at a time, so that a first visit to one has only to draw."""

from importlib import import_module
from pkgutil import get_data

from game.jobs import Job
from game.ui.app.platform import Platform

PAUSE_SECONDS = 3  # the first moves come first


def preload_soon(platform: Platform) -> None:
    job = _imports()
    platform.timer(PAUSE_SECONDS, lambda: platform.slice(lambda: next(job, False) is None))


def _imports() -> Job[None]:
    for module in (get_data("game", "import_order.txt") or b"").decode().split():
        import_module(module)
        yield
