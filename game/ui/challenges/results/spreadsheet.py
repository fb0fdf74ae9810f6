"""The table as CSV."""

import csv
import io
import re
from collections.abc import Sequence

from game.rules.challenges.challenge import Challenge
from game.rules.challenges.items import Attempt, Item, Secret
from game.rules.challenges.table import TableLine
from game.ui.challenges.words import result
from game.words import t

BYTE_ORDER_MARK = "\ufeff"  # without which Excel takes UTF-8 for the machine's own encoding
MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# What a spreadsheet would read as a formula, a number, a date or a truth value.
NOT_TEXT = re.compile(rf"[\W\d]|(?:true|false)$|{MONTH}\W*\d", re.IGNORECASE)


def as_csv(challenge: Challenge, lines: Sequence[TableLine]) -> str:
    """A Clean win is a plain number, which can be added up."""
    heads = (
        t("Code {number}", number=n) if isinstance(item, Secret) else t("Puzzle {number}", number=n)
        for n, item in enumerate(challenge.items, 1)
    )
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([t("Name"), *heads, t("Solved")])
    for line in lines:
        name = " / ".join((line.person.name, *line.other_names)) or t("A friend")
        cells = map(_cell, challenge.items, line.attempts)
        writer.writerow([_as_text(name), *cells, line.wins])
    return BYTE_ORDER_MARK + out.getvalue()


def file_name(challenge: Challenge) -> str:
    return "-".join(["code-breaker", *re.findall(r"\w+", challenge.title or challenge.id)]) + ".csv"


def _cell(item: Item, attempt: Attempt | None) -> int | str:
    clean = attempt and attempt.won and not attempt.assisted
    return attempt.guesses if attempt and clean else result(item, attempt)


def _as_text(name: str) -> str:
    """
    >>> [_as_text(name) for name in ("Ada", "=1+1", "007", "May 5", "Pupil 5", "蓮")]
    ['Ada', "'=1+1", "'007", "'May 5", 'Pupil 5', '蓮']
    """
    return "'" + name if NOT_TEXT.match(name) else name
