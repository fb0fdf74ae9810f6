"""Which module draws which route. Each is imported when it is first visited.

A module's `open_screen(page, *rest)` gets the route's further segments. It returns None if it has
no such page.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from htpy import Node

from game.screens.screen import Screen
from game.views.parts import dead_end

if TYPE_CHECKING:
    from game.screens.page import Page

ROUTES = {
    "": "home",
    "archive": "archive",
    "backup": "backup",
    "challenge": "challenge",
    "custom": "custom",
    "daily": "daily",
    "help": "help",
    "history": "history",
    "leaderboards": "leaderboards",
    "match": "match_details",
    "play": "play",
    "practice": "practice",
    "profile": "profile",
    "records": "records",
    "settings": "settings",
    "solo": "solo",
    "support": "support",
}


class NotFound(Screen):
    def title(self) -> str:
        return "Page not found"

    def view(self) -> Node:
        return dead_end(
            self.title(), "There is nothing at this address. The link may be cut short."
        )


def screen_for(page: "Page", route: str) -> Screen:
    first, *rest = route.removesuffix("/").split("/")
    if first not in ROUTES:
        return NotFound(page)
    screen: Screen | None = import_module(f"game.screens.{ROUTES[first]}").open_screen(page, *rest)
    return screen or NotFound(page)
