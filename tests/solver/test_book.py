import gzip

import pytest

from game.rules import DIFFICULTIES
from game.solver.hints.book import book_guess
from game.solver.hints.lookahead import SOLVED
from game.solver.sets.space import space_of
from tools.book.chapters import CHAPTERS, openings
from tools.paths import ROOT


def page(name):
    return (ROOT / f"game/solver/generated/book-{name}.txt").read_text(encoding="ascii")


def test_the_book_is_small():
    assert len(gzip.compress("".join(map(page, DIFFICULTIES)).encode())) < 100_000


@pytest.mark.parametrize("name", ["easy", "standard"])
def test_the_tool_makes_the_pages_that_are_shipped(name):
    lines = [line for c in CHAPTERS if c.difficulty == name for line in c.write()[1]]
    assert lines == page(name).splitlines()


@pytest.mark.parametrize("name", DIFFICULTIES)
def test_after_any_opening_the_book_leads_to_where_the_live_search_is_complete(name):
    difficulty = DIFFICULTIES[name]
    space = space_of(difficulty)

    def walk(clues, codes, guess):
        for answer, part in space.partition(codes, guess).items():
            if part.bit_count() > SOLVED:
                rows = [*clues, (guess, answer)]
                follow_up = book_guess(difficulty, rows)
                assert part & space.only(follow_up)
                walk(rows, part, follow_up)

    for opening in openings(difficulty):
        walk([], space.everything, opening)
