"""Why a code is not the secret: the row that it breaks."""

from collections.abc import Sequence

from htpy import Element, div, p

from game.rules import Clue, Code, score
from game.solver.wording.marks import markers
from game.ui.coach.drawing import shown
from game.ui.coach.pictures import would_earn
from game.words import t


def misfit_words(code: Code, row: int, clues: Sequence[Clue]) -> str:
    guess, answer = clues[row]
    return t(
        "If this were the code, row {row} would have {would}. It has {has}.",
        row=row + 1,
        would=markers(*score(code, guess)),
        has=markers(*answer),
    )


def misfit(code: Code, row: int, clues: Sequence[Clue]) -> Element:
    words = shown(misfit_words(code, row, clues))
    return div(".reasoning")[p[words], would_earn(code, row, clues[row][0])]
