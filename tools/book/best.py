"""Proves Standard's best play for the review: `python -m tools.book.best`.

It writes the best guess and its total at the start and after every first row. Then it writes the
sample of later positions by which the tests check the review's estimates.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random

from game.rules import DIFFICULTIES, Clue, score
from game.rules.codes import spell
from game.solver.hints.book import START, position
from game.solver.sets.groups import EXACT, parts
from game.solver.sets.symmetry import standard_form
from game.solver.strategies.exact import Exact
from tools.book.chapters import openings
from tools.paths import ROOT

STANDARD = DIFFICULTIES["standard"]
CODES = tuple(STANDARD.codes())
OPENINGS = ROOT / "game/solver/generated/best-standard.txt"
SAMPLE = ROOT / "tests/solver/exact-standard.txt"
POSITIONS = 300


def opening_lines(exact: Exact) -> Iterator[str]:
    totals = dict.fromkeys(openings(STANDARD), len(CODES))
    for opening in totals:
        for _, part in sorted(parts(CODES, opening).items()):
            total, guess = exact.best(part)
            totals[opening] += total
            yield f"{position([(opening, score(part[0], opening))])}: {spell(guess)} {total}"
        print(f"{spell(opening)}: {totals[opening]:,} guesses in all", flush=True)
    best = min(totals, key=totals.__getitem__)
    yield f"{START}: {spell(best)} {totals[best]}"


def sample_lines(exact: Exact) -> Iterator[str]:
    """Rows of random games, in which half of the guesses fit.

    A line is the rows, the least total there, the next guess, and the least total after it.
    """
    dice = Random(1993)
    while True:
        secret, group = dice.choice(CODES), CODES
        clues: list[Clue] = []
        while len(group) > EXACT:
            guess = dice.choice(dice.choice([group, CODES]))
            if not clues:
                [guess] = standard_form(STANDARD, [guess])  # whose answers are already proved
            else:
                rows = " ".join(f"{spell(code)}={spell(answer)}" for code, answer in clues)
                yield f"{rows}: {exact.best(group)[0]} {spell(guess)} {exact.total(group, guess)}"
            clues.append((guess, score(secret, guess)))
            group = tuple(code for code in group if score(code, guess) == clues[-1][1])


def main() -> None:
    exact = Exact(STANDARD)
    for path, lines in (
        (OPENINGS, opening_lines(exact)),
        (SAMPLE, islice(sample_lines(exact), POSITIONS)),
    ):
        path.write_text("".join(f"{line}\n" for line in lines), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
