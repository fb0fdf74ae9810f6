"""What training takes from a review: each row's cost and the kind of its slip."""

from game.jobs import Job
from game.rules.training.kept import GOOD, SOUND, KeptGame, Slip
from game.solver.hints.advice import advise
from game.solver.review.grades import GradedRow
from game.solver.review.solo import grade_game


def graded(kept: KeptGame) -> Job[KeptGame]:
    """Raises ValueError if it is no game."""
    game = kept.game()
    rows = (yield from grade_game(game.difficulty, game.clues)).rows
    costs, slips = [], ""
    for n, row in enumerate(rows):
        hinted = False
        if game.aided and row.cost:
            hinted = row.played.guess == (yield from advise(game.difficulty, game.clues[:n])).code
        costs.append(0 if hinted else row.cost)
        slips += _slip(n, row) if costs[-1] > GOOD else SOUND
    return kept._replace(costs=tuple(costs), slips=slips)


def _slip(n: int, row: GradedRow) -> Slip:
    if row.before == 1:
        return Slip.CERTAIN
    if row.ruled_out_by is not None:
        return Slip.RULED_OUT
    return Slip.POOR_SPLIT if n else Slip.OPENING
