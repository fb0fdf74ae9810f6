"""Why an answer is wrong: the first row that it breaks. It gives none of the solution away."""

from game.rules.codes import earning_slots, first_contradicted
from game.rules.solving import Solving
from game.ui.board.board import Remark
from game.ui.board.rows import Light
from game.ui.coach.actions import CloseNudge
from game.ui.coach.cards import Card
from game.ui.coach.drawing import spoken
from game.ui.coach.misfit import misfit, misfit_words
from game.ui.coach.panel import close_button, panel
from game.ui.kit.words import as_sentence, sentences
from game.words import t


def objection(solving: Solving) -> Card | None:
    answer, clues = solving.wrong, solving.puzzle.clues
    if answer is None or (row := first_contradicted(answer, clues)) is None:
        return None
    title = t("Does not fit row {row}", row=row + 1)
    why, close = misfit(answer, row, clues), close_button(CloseNudge())
    light = Light(0, 0, earning=earning_slots(answer, clues[row][0]))
    return Card(
        Remark(panel(title, why, close, testid="wrong-answer"), {row: light}),
        sentences(as_sentence(title), spoken(misfit_words(answer, row, clues))),
    )
