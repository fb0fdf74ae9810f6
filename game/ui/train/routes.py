"""`train`, and below it `drill`, `again/TOKEN`, `skill/LETTER`, `tier/N/BOARD` and `puzzles`."""

from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.train.drills import open_drill
from game.ui.train.guessing import open_again
from game.ui.train.past import PastPuzzles
from game.ui.train.practice import open_skill, open_tier
from game.ui.train.training import Training


def open_screen(page: Page, *rest: str) -> Screen | None:
    match rest:
        case ():
            return Training(page)
        case ("drill",):
            return open_drill(page)
        case ("again", token):
            return open_again(page, token)
        case ("skill", letter):
            return open_skill(page, letter)
        case ("tier", tier, board):
            return open_tier(page, tier, board)
        case ("puzzles",):
            return PastPuzzles(page)
    return None
