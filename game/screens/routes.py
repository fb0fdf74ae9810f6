"""Which module draws which route. Each is imported when it is first visited.

A module's `open_screen(page, *rest)` gets the route's further segments. It returns None if it has
no such page.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from game.screens.screen import Fixed, Screen
from game.views.parts import dead_end

if TYPE_CHECKING:
    from game.screens.page import Page

ROUTES = {
    "": "home",
    "account": "account",
    "archive": "archive",
    "backup": "backup",
    "challenge": "challenge",
    "crack": "crack",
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
    "review": "review",
    "room": "room",
    "settings": "settings",
    "solo": "solo",
    "support": "support",
}


def screen_for(page: "Page", route: str) -> Screen:
    first, *rest = route.removesuffix("/").split("/")
    screen: Screen | None = None
    if first in ROUTES:
        screen = import_module(f"game.screens.{ROUTES[first]}").open_screen(page, *rest)
    missing = "There is nothing at this address. The link may be cut short."
    return screen or Fixed(page, "Page not found", dead_end("Page not found", missing))
