"""`puzzles` is the rated one. Below it are `today`, a date, and a link's token."""

from game.rules.daily import parse_day
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.puzzles.rated import RatedPuzzle
from game.ui.puzzles.unrated import DatedPuzzle, open_link


def open_screen(page: Page, *rest: str) -> Screen | None:
    if not rest:
        return RatedPuzzle(page)
    if day := page.today() if rest == ("today",) else parse_day(rest[0]):
        return DatedPuzzle(page, day) if day <= page.today() else None
    return open_link(page, rest[0])
