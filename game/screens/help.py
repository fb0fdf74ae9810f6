"""How to Play."""

from game.screens.page import Page
from game.screens.screen import Fixed, Screen
from game.views.help import TITLE, how_to_play


def open_screen(page: Page, *rest: str) -> Screen | None:
    view = how_to_play("/".join(rest))
    return None if view is None else Fixed(page, TITLE, view)
