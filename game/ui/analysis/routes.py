"""`analysis` is the player's own saved board. `analysis/TOKEN` holds a position itself."""

from game.rules import DIFFICULTIES, Refused
from game.rules.analysis import read_position
from game.rules.cracking import Cracking
from game.saves.cracking import ANALYSED
from game.ui.analysis.screen import AnalysisScreen
from game.ui.analysis.view import TITLE
from game.ui.app.page import Page
from game.ui.app.refusals import why_refused
from game.ui.app.screen import Fixed, Screen
from game.ui.kit.controls import dead_end


def open_screen(page: Page, *rest: str) -> Screen | None:
    if not rest:
        return AnalysisScreen(page, Cracking(DIFFICULTIES["standard"]), ANALYSED)
    try:
        position = read_position("/".join(rest))
    except Refused as refusal:
        return Fixed(page, TITLE(), dead_end(TITLE(), why_refused(refusal)))
    return AnalysisScreen(page, position, None)
