"""Grades each row of a game, by what its guess needs beside the best one."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from game.jobs import Job
from game.rules import Clue, Code, Difficulty
from game.rules.codes import first_contradicted
from game.solver.grading.cornering import Cornering
from game.solver.grading.grades import GRADES, ONE, GradedGame, GradedRow, Hundredths
from game.solver.grading.values import Choice, Situation, Values, position_after
from game.solver.hints.advice import advise
from game.solver.sets.split import Split


def grade_game(
    difficulty: Difficulty,
    clues: Sequence[Clue],
    *,
    evasive: bool = False,
    hints: Collection[int] = (),
    graded: Callable[[GradedRow], object] = lambda row: None,
) -> Job[GradedGame]:
    """`graded` is given each row once it is final. Raises ValueError if no code fits the rows.

    `hints` are the rows for which Hint was asked. The same rows always give the same hint, so the
    guess shows whether it was taken.
    """
    end = yield from position_after(difficulty, clues)
    values = Cornering(difficulty) if evasive else Values(difficulty)
    rows: list[GradedRow] = []
    for n, clue in enumerate(clues):
        at = yield from position_after(difficulty, clues[:n])
        row = yield from _grade_row(values, at, clue)
        if n in hints:
            row = replace(row, hinted=clue[0] == (yield from advise(difficulty, clues[:n])).guess)
        rows.append(row)
        if not evasive:
            graded(rows[-1])
    to_go = 0 if rows[-1].won else _hundredths((yield from values.best(end)).needs)
    return _without_luck(rows, to_go) if evasive else GradedGame(tuple(rows), to_go)


def grade_guess(difficulty: Difficulty, clues: Sequence[Clue], guess: Code) -> Job[GradedRow]:
    """A guess that is never answered. Its row has the likeliest answer."""
    at = yield from position_after(difficulty, clues)
    sizes = at.space.sizes(at.codes, guess)
    likeliest = max(sizes, key=lambda answer: (sizes[answer], -answer[0]))
    return (yield from _grade_row(Values(difficulty), at, (guess, likeliest)))


def _grade_row(values: Values, at: Situation, clue: Clue) -> Job[GradedRow]:
    (guess, answer), space = clue, at.space
    played = Split(guess, space.sizes(at.codes, guess))
    best, lead = (yield from values.best(at)), 0
    last = len(at.clues) + 1 == values.difficulty.guesses
    if last:
        # Throwing away a chance to win wastes the whole guess. An evasive code may leave none.
        wasted = not played.could_win and (at.size == 1 or not isinstance(values, Cornering))
        best, cost = Choice(best.needs, space.nth(at.codes, 0)), ONE * wasted
    else:
        needs = best.needs if guess == best.guess else (yield from values.needs(at, guess))
        best = min(Choice(needs, guess), best, key=lambda choice: choice.needs)
        if not played.could_win and _hundredths(needs - best.needs) <= GRADES[0][0]:
            fitting = yield from values.best_fitting(at)
            lead = _hundredths(fitting.needs - needs)
            best = min(best, fitting, key=lambda choice: choice.needs)
        # Whatever a guess does, best play can start after it.
        cost = min(ONE, _hundredths(needs - best.needs))
    better = Split(best.guess, space.sizes(at.codes, best.guess)) if cost else played
    ruled_out_by = first_contradicted(guess, at.clues)
    return GradedRow(
        played, answer, better, _hundredths(best.needs), cost, lead, ruled_out_by, last
    )


def _without_luck(rows: list[GradedRow], to_go: Hundredths) -> GradedGame:
    """An evasive code's answers are certain, so a shorter line found later was there all along."""
    if rows[-1].last and not rows[-1].won:
        to_go = rows[-1].par + rows[-1].cost - ONE
    then = to_go
    for n, row in reversed(list(enumerate(rows))):
        par = min(row.par, ONE + then)
        cost = ONE + then - par
        best, lead = (row.best, 0) if cost else (row.played, row.lead)
        rows[n], then = replace(row, par=par, cost=cost, best=best, lead=lead), par
    return GradedGame(tuple(rows), to_go)


def _hundredths(guesses: float) -> Hundredths:
    return round(ONE * guesses)
