"""Reads rows as people write them, for the analysis board and for `codebreaker solve`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from game.rules import Clue, Refused
from game.rules.answering import check_answer
from game.rules.cracking import MOST_ROWS, Cracking
from game.rules.difficulty import SLOTS, SYMBOLS, board_of
from game.rules.refusals import REFUSALS
from game.solver.analysis.lines import (
    NUMBER_WORD,
    BadLine,
    WrittenRow,
    count_names,
    looks_like_a_row,
    read_line,
)
from game.words import t

MOST_CHARACTERS = 10_000
USUAL_SYMBOLS = 6


class Unreadable(ValueError):
    """The message is for the player. It names the line at fault, if there is one."""


@dataclass(frozen=True)
class Reading:
    position: Cracking
    left_out: tuple[int, ...]  # the lines, from 1, that were taken for a title, a header or a note


def read_rows(text: str, symbols: int | None = None, *, repeats: bool = True) -> Reading:
    """The board's size is inferred, unless `symbols` gives it. Raises Unreadable.

    >>> position = read_rows("Guess;Exact;Color\\n682;1;0").position
    >>> position.difficulty.slots, position.difficulty.symbols, position.clues
    (3, 10, (((6, 8, 2), (1, 0)),))
    """
    if len(text) > MOST_CHARACTERS:
        raise Unreadable(t("That is over {most} characters.", most=MOST_CHARACTERS))
    typed = dict(enumerate(text.splitlines(), 1))
    lines = {n: line for n in typed if re.search(r"[^\W_]", line := _plain(typed[n]))}

    @contextmanager
    def naming(n: int) -> Iterator[None]:
        try:
            yield
        except (BadLine, Refused) as fault:
            shown = "".join(filter(str.isprintable, " ".join(typed[n].split())))
            shown = shown if len(shown) <= 40 else f"{shown[:39]}…"
            places = {"line": str(n), "text": shown, "reason": _reason(fault)}
            raise Unreadable(t("Line {line}, “{text}”: {reason}", **places)) from None

    rows, faults = {}, {}
    for n, line in lines.items():
        try:
            rows[n] = read_line(line)
        except BadLine as fault:
            faults[n] = fault
    start = min(rows, default=len(typed) + 1)
    header = next((lines[n] for n in reversed(faults) if n < start), "")
    for n, why in faults.items():
        slots = len(rows[start].digits) if rows else SLOTS[0]
        among_rows = start < n < max(rows, default=0) and re.search(r"\d", lines[n])
        if among_rows or looks_like_a_row(lines[n], slots):
            with naming(n):
                raise why
    if not rows:
        raise Unreadable(t("There are no rows. Write one on each line, such as 1122 1 0."))
    if len(rows) > MOST_ROWS:
        raise Unreadable(t("That is over {most} rows.", most=MOST_ROWS))

    with naming(start):
        rows = dict(
            zip(rows, _by_header(_unnumbered([*rows.values()], header), header), strict=True)
        )
    slots = Counter(len(row.digits) for row in rows.values()).most_common(1)[0][0]
    for n, row in rows.items():
        with naming(n):
            _check_length(row, slots)
    digits = {int(digit) for row in rows.values() for digit in row.digits}
    lock = slots == SLOTS[0] or bool(
        re.search(r"\d ?a\W*\d ?b\b|\d ?b\W*\d ?[ac]\b|cows?", lines[start])
    )
    symbols = symbols or _symbols_for(digits, slots, lock=lock)
    if not repeats and symbols < slots:
        raise Unreadable(t("Without repeats, a board needs a symbol for every slot."))
    lowest = 0 if 0 in digits or symbols == SYMBOLS[-1] else 1
    empty = Cracking(board_of(slots, symbols, repeats), lowest=lowest)
    clues = []
    for n, row in rows.items():
        with naming(n):
            clues.append(_clue(row, empty))
    return Reading(replace(empty, clues=tuple(clues)), tuple(faults))


def _plain(line: str) -> str:
    """Full-width and other scripts' digits become ASCII. Quotes and unseen marks go."""
    line = re.sub(
        r"^\s*[①-⑳]", lambda circled: f"{unicodedata.normalize('NFKC', circled[0])}) ", line
    )
    return "".join(
        str(unicodedata.decimal(letter, letter))
        for letter in unicodedata.normalize("NFKC", line).casefold().replace("−", "-")
        if unicodedata.category(letter) != "Cf" and letter not in "\"'“”‘’"
    ).strip()


def _unnumbered(rows: list[WrittenRow], header: str) -> list[WrittenRow]:
    """Numbers that nothing marks as such must count the rows. Then so might first digits."""
    numbers = [row.number for row in rows if row.number is not None]
    if numbers and not _counting(numbers):
        raise BadLine(t("Is the first number part of the guess? Write the guess without gaps."))
    if not all(row.even and len(row.digits) > SLOTS[0] for row in rows):
        return rows
    if [int(row.digits[0]) for row in rows] != [*range(1, len(rows) + 1)]:
        return rows
    numbered = re.match(rf"\W*(?!guess)({NUMBER_WORD})", header)
    if numbered or len(rows[0].digits) > SLOTS[-1]:
        return [replace(row, digits=row.digits[1:]) for row in rows]
    if len(rows) > 1 and not count_names(header):
        raise BadLine(t("Is the first number part of the guess? Write the guess without gaps."))
    return rows


def _counting(numbers: list[int]) -> bool:
    """Upward or downward, since some games show the latest row first."""
    return sorted({*numbers}) in (numbers, numbers[::-1])


def _by_header(rows: list[WrittenRow], header: str) -> list[WrittenRow]:
    """A header may put Color before Exact."""
    if count_names(header)[-2:] != ["color", "exact"]:
        return rows
    return [row if row.worded else replace(row, score=row.score[::-1]) for row in rows]


def _check_length(row: WrittenRow, slots: int) -> None:
    if len(row.digits) not in SLOTS:
        raise BadLine(t("A guess has {fewest} to {most} digits.", fewest=SLOTS[0], most=SLOTS[-1]))
    if len(row.digits) != slots:
        raise BadLine(t("The other guesses have {slots} digits.", slots=slots))


def _symbols_for(digits: set[int], slots: int, *, lock: bool) -> int:
    """Six, or as many more as the rows use. A lock or a game of Bulls and Cows has all ten."""
    used = max(digits) + (0 in digits)
    if used > 8 or (lock and (used > USUAL_SYMBOLS or slots > SLOTS[0])):
        return SYMBOLS[-1]
    return max(used, USUAL_SYMBOLS)


def _clue(row: WrittenRow, on: Cracking) -> Clue:
    guess = tuple(int(digit) - (on.lowest or 0) for digit in row.digits)
    if max(guess) >= on.difficulty.symbols:
        first, last = on.digit(0), on.digit(on.difficulty.symbols - 1)
        raise BadLine(t("This board has the digits {first} to {last}.", first=first, last=last))
    on.difficulty.check(guess)
    check_answer(on.difficulty.slots, row.score)
    return guess, row.score


def _reason(fault: BadLine | Refused) -> str:
    return REFUSALS[fault.code](**fault.facts) if isinstance(fault, Refused) else str(fault)
