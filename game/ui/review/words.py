"""The review's figures, put into plain words. Each sentence is chosen by the figures beside it."""

from collections.abc import Sequence

from game.rules.solo import Game
from game.solver.grading.grades import ONE, Grade, GradedGame, GradedRow, Hundredths
from game.solver.hints.line import HintedRow
from game.solver.sets.split import Split
from game.ui.board.symbols import code_name, score_name
from game.ui.kit.words import sentences
from game.words import Phrase, number, t, tn

GRADES = {
    Grade.BRILLIANT: Phrase("grade", "Brilliant"),
    Grade.BEST: Phrase("grade", "Best"),
    Grade.GOOD: Phrase("grade", "Good"),
    Grade.LOOSE: Phrase("grade", "Loose"),
    Grade.MISTAKE: Phrase("grade", "Mistake"),
    Grade.BLUNDER: Phrase("grade", "Blunder"),
    Grade.HINT: Phrase("Hint"),
}

# Less luck than this is not worth a word.
LUCK: Hundredths = 15
# Among more codes than this, the chance to win is too small to explain a cost.
FEW = 20


def figure(guesses: Hundredths) -> str:
    return number(abs(guesses) / ONE, 2)


def amount(guesses: Hundredths, *, exact: bool) -> str:
    """A label for so many guesses."""
    whole, part = divmod(abs(guesses), ONE)
    if not part and exact:
        return tn("{count} whole guess", "{count} whole guesses", whole)
    if not part:
        return tn("about {count} whole guess", "about {count} whole guesses", whole)
    size = figure(guesses)
    if whole:
        return t("{size} guesses", size=size) if exact else t("about {size} guesses", size=size)
    return t("{size} of a guess", size=size) if exact else t("about {size} of a guess", size=size)


def left_by(split: Split, *, evasive: bool) -> float:
    """The codes that a guess leaves, as exactly as the screen shows it."""
    if evasive:
        return split.largest
    squares = sum(size * size for size in split.sizes.values())
    mean = squares / sum(split.sizes.values())
    return round(mean, 1 if mean < 20 else 0)


def leaves(split: Split, *, evasive: bool) -> str:
    left = left_by(split, evasive=evasive)
    codes = number(left, 1 if left % 1 else 0)
    if evasive:
        return t("leaves {codes}", codes=codes)
    return t("leaves {codes} on average", codes=codes)


def choice(row: GradedRow, *, evasive: bool) -> str:
    """What the guess was worth before its answer, and why."""
    if row.hinted:
        return _hinted(row)
    cost = t("Cost: {amount}.", amount=amount(row.cost, exact=row.exact)) if row.cost else None
    return sentences(_reason(row, evasive), cost)


def _hinted(row: GradedRow) -> str:
    hint = t("This is the guess that Hint gives, so it is not graded.")
    if not row.cost:
        return hint
    saved = t("The best guess would save {amount}.", amount=amount(row.cost, exact=row.exact))
    return sentences(
        hint, None if row.best.could_win else t("Hint only picks codes that could win."), saved
    )


def _reason(row: GradedRow, evasive: bool) -> str:
    if row.before == 1 and row.won:
        return t("Only one code fitted, and this was it.")
    if row.before == 1:
        return t("Only one code fitted, and this was not it.")
    if row.last:
        return _last_chance(row, evasive)
    if len(row.played.sizes) == 1:
        return t("Every code that fitted gives this guess the same answer, so it told nothing.")
    if row.grade is Grade.BRILLIANT:
        return sentences(
            t("It could not win, but it tells more than any guess that could."),
            t("Gain: {amount}.", amount=amount(row.lead, exact=row.exact)),
        )
    if row.grade is not Grade.BEST:
        return _shortfall(row, evasive)
    if row.cost:
        return t("It is almost as good as the best guess.")
    return t("No guess was better.") if row.exact else t("No better guess was found.")


def _last_chance(row: GradedRow, evasive: bool) -> str:
    if evasive:
        return t("No last guess could win, because the code could still change.")
    if row.played.could_win:
        return t(
            "On the last row only a win counts. No guess had more than this 1 in {codes} chance.",
            codes=row.before,
        )
    return t("On the last row only a win counts, and this guess could not win.")


def _shortfall(row: GradedRow, evasive: bool) -> str:
    played, best = row.played, row.best
    more = left_by(played, evasive=evasive) > left_by(best, evasive=evasive)
    chance_counts = row.before <= FEW and not evasive
    if chance_counts and best.could_win and not played.could_win:
        if more:
            return t("It could not win. Another guess could, and leaves fewer codes too.")
        return t("It splits the codes well, but it could not win, and another guess could.")
    if not more:
        return t("It leaves no more codes than the best guess, but they are harder to separate.")
    if row.grade is Grade.GOOD:
        return t("Another guess splits the codes a little better.")
    if row.won:
        return t("It won, but it was a risk: another guess splits the codes better.")
    if chance_counts and played.could_win:
        return t("It could have won, but another guess splits the codes better.")
    return t("Another guess splits the codes better.")


def fortune(row: GradedRow, luck: Hundredths) -> str | None:
    """What the answer did. Nothing, where no other answer could have come or have mattered."""
    if len(row.played.sizes) == 1 or (row.last and not row.won):
        return None
    if row.won:
        told = t("It was right, with a 1 in {codes} chance.", codes=row.before)
    else:
        told = t(
            "Its answer left {after} of the {before} codes.", after=row.after, before=row.before
        )
    size = amount(luck, exact=row.exact)
    if luck <= -LUCK:
        return sentences(told, t("Good luck: {amount} saved.", amount=size))
    if luck >= LUCK:
        return sentences(told, t("Bad luck: {amount} lost.", amount=size))
    return told


def summary(game: Game, graded: GradedGame) -> str:
    return sentences(_key_row(graded), _ending(game, graded))


def _ending(game: Game, graded: GradedGame) -> str | None:
    if game.won:
        return None
    last = graded.rows[-1]
    if last.after == 1 and last.before > 1:
        return t("The last row left one code, but no guess to play it.")
    return tn(
        "At the end, {count} code fitted.", "At the end, {count} codes still fitted.", last.after
    )


def _key_row(graded: GradedGame) -> str:
    key = graded.key_row
    row, luck = graded.rows[key], graded.lucks[key]
    if row.grade is Grade.BRILLIANT:
        return t("Guess {row} was brilliant.", row=key + 1)
    if row.grade not in (Grade.BEST, Grade.GOOD, Grade.HINT):
        return t("Guess {row} cost the most.", row=key + 1)
    lucky = None
    if luck <= -LUCK:
        lucky = t("Guess {row} had the best luck.", row=key + 1)
    elif luck >= LUCK:
        lucky = t("Guess {row} had the worst luck.", row=key + 1)
    hinted = [row.hinted for row in graded.rows]
    if all(hinted):
        return sentences(t("Every guess came from Hint."), lucky)
    well = (
        t("The guesses without Hint were all good.")
        if any(hinted)
        else t("Every guess was well chosen.")
    )
    return sentences(well, lucky)


def beside_solver(game: Game, line: Sequence[HintedRow]) -> str:
    if game.won and len(game.clues) < len(line):
        return t("This game beats the solver, which needs {guesses}.", guesses=len(line))
    if game.won and len(game.clues) == len(line):
        return t("This game matches the solver.")
    if len(line) > game.difficulty.guesses:
        return t("The solver also fails: it needs {guesses}.", guesses=len(line))
    if game.evasive:
        return t("The solver cracks it in {guesses}.", guesses=len(line))
    return t("The solver cracks this code in {guesses}.", guesses=len(line))


def codes_left(after: int, *, won: bool) -> str:
    return t("cracked") if won else tn("{count} left", "{count} left", after)


def step_sentence(row: int, step: HintedRow) -> str:
    result = t("Cracked") if step.won else tn("{count} code left", "{count} codes left", step.after)
    return t(
        "Solver’s guess {number}: {code}. {score}. {result}.",
        number=row,
        code=code_name(step.guess),
        score=score_name(step.answer),
        result=result,
    )
