"""A sentence is a string in which each symbol, slot and score is one private character.

Whoever shows it says how those are written: the page draws them, and plain text spells them.
"""

import re
from collections.abc import Callable, Iterable

from game.rules import Score
from game.words import Joiner, listed, t, tn

_SYMBOL, _SLOT, _SCORE, _END = 0xE000, 0xE010, 0xE020, 0xE060
SYMBOLS_AND_STOP = re.compile("[\ue000-\ue00f]+[.,:。、]?")


def lines(*sentences: str | None) -> str:
    """A sentence on each line, with a capital if it begins with a list. None is left out."""
    return "\n".join(line[0].upper() + line[1:] for line in sentences if line)


def symbol(which: int) -> str:
    return chr(_SYMBOL + which)


def slot(which: int) -> str:
    return chr(_SLOT + which)


def markers(exact: int, color: int = 0) -> str:
    return chr(_SCORE + 8 * exact + color) if exact or color else t("no markers")


def symbols(which: Iterable[int], joiner: Joiner = "and") -> str:
    return listed(map(symbol, which), joiner)


def code(which: Iterable[int]) -> str:
    return "".join(map(symbol, which))


def slots(which: Iterable[int], joiner: Joiner = "and") -> str:
    return listed(map(slot, which), joiner)


def rows(which: Iterable[int]) -> str:
    return listed(str(row + 1) for row in which)


def slots_named(words: str) -> set[int]:
    return {ord(mark) - _SLOT for mark in words if _SLOT <= ord(mark) < _SCORE}


def score_words(score: Score) -> str:
    exact, color = score
    counts = (
        exact and tn("{count} Exact", "{count} Exact", exact),
        color and tn("{count} Color", "{count} Color", color),
    )
    return listed(count for count in counts if count)


def written(
    words: str,
    as_symbol: Callable[[int], str],
    as_slot: Callable[[int], str] = lambda slot: str(slot + 1),
    as_score: Callable[[Score], str] = score_words,
) -> str:
    """
    >>> written(f"{symbol(2)} in slot {slot(0)} earns {markers(1)}.", "ABC".__getitem__)
    'C in slot 1 earns 1 Exact.'
    """

    def spelled(point: int) -> str:
        if point < _SLOT:
            return as_symbol(point - _SYMBOL)
        return as_slot(point - _SLOT) if point < _SCORE else as_score(divmod(point - _SCORE, 8))

    return words.translate({p: spelled(p) for p in map(ord, {*words}) if _SYMBOL <= p < _END})
