"""What training takes from a review: each row's cost and the kind of its slip."""

from game.jobs import Job
from game.rules.training.kept import GOOD, SOUND, KeptGame, Slip
from game.solver.grading.grades import GradedRow
from game.solver.grading.solo import grade_game
from game.solver.grading.values import position_after


def graded(kept: KeptGame) -> Job[KeptGame]:
    """Raises ValueError if it is no game."""
    game = kept.game()
    rows = (yield from grade_game(game.difficulty, game.clues, hints=game.hints)).rows
    slips = (_slip(n, row) if row.own_cost > GOOD else SOUND for n, row in enumerate(rows))
    return kept._replace(costs=tuple(row.own_cost for row in rows), slips="".join(slips))


def drilled(kept: KeptGame) -> Job[list[int]]:
    """The rows that become drills. Of mistakes made with the same codes left, only the first."""
    game = kept.game()
    first: dict[int, int] = {}
    for row in kept.mistakes:
        left = yield from position_after(game.difficulty, game.clues[:row])
        first.setdefault(left.size, row)
    return list(first.values())


def _slip(n: int, row: GradedRow) -> Slip:
    if row.before == 1:
        return Slip.CERTAIN
    if row.ruled_out_by is not None:
        return Slip.RULED_OUT
    return Slip.POOR_SPLIT if n else Slip.OPENING
