"""What a feature is, and which of its screens a route opens."""

from collections.abc import Iterable, Mapping
from importlib import import_module
from typing import NamedTuple

from game.ui.app.page import Page
from game.ui.app.screen import Fixed, Screen
from game.ui.kit.controls import dead_end
from game.words import t


class Feature(NamedTuple):
    """A folder of `game.ui`, with the module in it that opens each route.

    A module is imported on its first visit. Its `open_screen(page, *rest)` gets the route's further
    segments, and returns None if it has no such page.
    """

    folder: str
    routes: Mapping[str, str]  # by a route's first segment
    stills: tuple[str, ...] = ()  # whole routes that are on screen before Python runs


def screen_for(features: Iterable[Feature], page: Page, route: str) -> Screen:
    first, *rest = route.split("/")
    for folder, routes, _ in features:
        if first in routes:
            module = import_module(f"game.ui.{folder}.{routes[first]}")
            screen: Screen | None = module.open_screen(page, *rest)
            if screen:
                return screen
    title = t("Page not found")
    missing = t("There is nothing at this address. The link may be incomplete.")
    return Fixed(page, title, dead_end(title, missing))
