"""`puzzles` is the rated one. Below it are `today`, a date, and a link's token."""

from game.rules.daily import parse_day
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.puzzles.rated import RatedPuzzle
from game.ui.puzzles.unrated import DatedPuzzle, coming_puzzle, open_link


def open_screen(page: Page, *rest: str) -> Screen:
    if not rest:
        return RatedPuzzle(page)
    if day := page.today() if rest == ("today",) else parse_day(rest[0]):
        return DatedPuzzle(page, day) if day <= page.today() else coming_puzzle(page, day)
    return open_link(page, rest[0])
