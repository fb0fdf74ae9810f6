"""Support and Community."""

from game.screens.page import Page
from game.screens.screen import Fixed, Screen
from game.views.support import TITLE, support


def open_screen(page: Page, *rest: str) -> Screen | None:
    return None if rest else Fixed(page, TITLE, support(page.site))
