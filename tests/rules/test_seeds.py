"""These examples never change: saves and Dailies depend on them."""

from collections import Counter
from datetime import date

import pytest

from game.rules import DIFFICULTIES
from game.rules.daily import daily_game
from game.rules.seeds import code_for, fingerprint, words


def test_the_generators_match_their_published_values():
    assert fingerprint(b"a") == 0xAF63DC4C8601EC8C
    assert next(words(0)) == 0xE220A8397B1DCDAF


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("easy", (1, 2, 4, 0)),
        ("standard", (4, 3, 4, 0)),
        ("hard", (5, 1, 3, 4, 1)),
        ("expert", (6, 6, 7, 4, 4)),
    ],
)
def test_a_seed_gives_its_code(name, code):
    assert code_for("0123456789abcdef", DIFFICULTIES[name]) == code


@pytest.mark.parametrize(
    ("day", "code"),
    [("2026-01-01", (4, 4, 4, 2)), ("2027-03-28", (3, 3, 5, 3)), ("2028-02-29", (3, 4, 3, 0))],
)
def test_a_date_gives_its_code(day, code):
    assert daily_game(date.fromisoformat(day)).secret == code


def test_every_code_is_equally_likely():
    easy, each = DIFFICULTIES["easy"], 100
    drawn = Counter(code_for(str(n), easy) for n in range(each * easy.size))
    assert set(drawn) == set(easy.codes())
    chi_squared = sum((times - each) ** 2 / each for times in drawn.values())
    assert chi_squared < 173  # exceeded once in a thousand fair draws, at 119 degrees of freedom
