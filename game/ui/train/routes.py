"""`train`, and below it `drill`, `again/TOKEN`, `skill/LETTER`, `tier/N/BOARD` and `puzzles`."""

from game.late import late
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.train.training import Training

with late():
    from game.ui.train import drills, guessing, past, practice


def open_screen(page: Page, *rest: str) -> Screen | None:
    match rest:
        case ():
            return Training(page)
        case ("drill",):
            return drills.open_drill(page)
        case ("again", token):
            return guessing.open_again(page, token)
        case ("skill", letter):
            return practice.open_tactic(page, letter)
        case ("tier", tier, board):
            return practice.open_tier(page, tier, board)
        case ("puzzles",):
            return past.PastPuzzles(page)
    return None
