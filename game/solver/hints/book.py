"""The opening book: what a long search found, for any first guess and the hints that follow it.

`generated/` holds one page for each difficulty, made by `tools.book`. A line gives a position and
the guess for it, in the standard form of `symmetry`, with symbols numbered from 0:

    0012 10: 0344       after 0012 scored 1 Exact and 0 Color, play 0344
    0012 10 01: 5415    after that guess scored 0 Exact and 1 Color, play 5415
"""

from collections.abc import Sequence
from functools import cache
from pkgutil import get_data

from game.rules import DIFFICULTIES, Clue, Code, Difficulty
from game.rules.codes import spell

START = "start"


def position(clues: Sequence[Clue]) -> str:
    """The opening and every answer. The later guesses are the book's own, so they are left out."""
    if not clues:
        return START
    return " ".join([spell(clues[0][0]), *(spell(answer) for _, answer in clues)])


@cache
def _page(name: str) -> str:
    """Every line follows a line break, the first one too, so that a search can match its start."""
    # `get_data` asks the package's own loader, so it reads the page's zip as it does a folder.
    text = get_data("game.solver", f"generated/book-{name}.txt")
    assert text is not None
    return f"\n{text.decode()}"


def _entry(name: str, clues: Sequence[Clue]) -> Code | None:
    # Searching the text takes microseconds; parsing it into a dict would stall the first hint.
    page, key = _page(name), f"\n{position(clues)}: "
    if (start := page.find(key)) < 0:
        return None
    return tuple(map(int, page[start + len(key) : page.index("\n", start + 1)]))


def book_guess(difficulty: Difficulty, clues: Sequence[Clue]) -> Code | None:
    """The book's guess after `clues`, which are in standard form. None once they have left it."""
    if (name := difficulty.name) not in DIFFICULTIES:
        return None
    followed = all(_entry(name, clues[:row]) == clues[row][0] for row in range(1, len(clues)))
    return _entry(name, clues) if followed else None
