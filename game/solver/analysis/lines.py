"""Reads one line of pasted rows: perhaps the row's number, then a guess, then its two counts."""

import re
from dataclasses import dataclass, replace

from game.rules import Score
from game.rules.difficulty import SLOTS
from game.words import t

# What people call the two counts. A "B" is the other one: bulls beside C, or 1A2B's second.
EXACT_WORD = r"[aehf]|exa[ck]t\w*|blacks?|bulls?|hits?|schwarz\w*|negr[ao]s?|fijas?|ヒット|黒"
COLOR_WORD = r"[cwp]|colou?r\w*|whites?|cows?|blows?|farben?|weiss\w*|blanc[ao]s?|picas?|ブロー|白"
NUMBER_WORD = r"#|(?:n[or]?|num(?:ber)?|row|guess|try|turn|move|clue|hint|round)\b\.?"

_WORD = re.compile(r"[^\W\d_]+")
_NUMBERING = re.compile(
    rf"(?:{NUMBER_WORD})\s*+#?\s*\d\d?(?=\W+\d{{3}}|\s*[.:)-]\s)\W+|\(?\d\d?(?:\)|[.:]\s)\s*"
)
_LABEL = re.compile(r"(?:guess|code)\W+")
_REMARKED = re.compile(r"(\d{3,6}\W+\d\W+\d)\W+([^\W\d]{3}\D*)")
_DATE = re.compile(r"\d{1,4}([./-])\d\d?\1\d{2,4}( \d\d?(:\d\d)+)?\W*")
# The sentences of the "crack the lock" puzzles.
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "all three": 3}
_NOTHING = re.compile(r"(nothing|none|no (numbers?|digits?)) (is |are )?(correct|right)")
_SOME = re.compile(
    rf"(?P<count>{'|'.join(_COUNTS)}|[1-4]) ((numbers?|digits?) )?(is |are )?(correct|right)"
    r" (and |but )?(both |all )?(is |are )?(in )?(the |its |their |a )?"
    r"((?P<well>well|correct(ly)?|right(ly)?)|wrong(ly)?|incorrect(ly)?) (place|position|spot)\w*"
)


class BadLine(ValueError):
    """The message is the reason, in the player's language."""


@dataclass(frozen=True)
class WrittenRow:
    digits: str
    score: Score
    worded: bool = False  # the counts came with their names, so their order is beyond doubt
    number: int | None = None  # a number before the guess, with nothing to say that it is one
    even: bool = False  # single digits evenly apart, so that the first might be the row's number


def read_line(line: str) -> WrittenRow:
    """`line` is in lower case, with ASCII digits.

    >>> row = read_line("2. 0481 1a2b")
    >>> row.digits, row.score
    ('0481', (1, 2))
    """
    line = line.lstrip(" \t|*•-")
    if prefix := _NUMBERING.match(line) or _LABEL.match(line):
        line = line[prefix.end() :]
    line, score = _without_worded_score(line)
    if (remarked := _REMARKED.fullmatch(line)) and not count_names(remarked[2]):
        line = remarked[1]
    if _WORD.search(line):
        raise BadLine(_expected())
    runs, gaps = re.findall(r"\d+", line), re.findall(r"(?<=\d)\D+(?=\d)", line)
    if score:
        return replace(_guess(runs, gaps, score), worded=True)
    if len(runs) > 1 and len(runs[-1]) == 2 and len(runs[-2]) >= SLOTS[0]:  # 1122 10
        runs[-1:], gaps = runs[-1], [*gaps, ""]
    if len(runs) < 3 or len(runs[-1] + runs[-2]) > 2:
        raise BadLine(_expected())
    if "+" not in line and any(re.search(r"[\s,;]-$", gap) for gap in gaps[-2:]):
        raise BadLine(t("A count cannot be less than 0."))
    if len(runs) > 4 and gaps[-3] == gaps[-2] != gaps[-1] and re.search(r"[:=>|]", gaps[-1]):
        raise BadLine(_expected())  # 1 1 2 2: 1
    row = _guess(runs[:-2], gaps[:-2], (int(runs[-2]), int(runs[-1])))
    return replace(row, even=row.even and not prefix and gaps[0] == gaps[-2])


def looks_like_a_row(line: str, slots: int) -> bool:
    """Whether an unreadable line is a row with a slip, and not a title or a header."""
    line = line.lstrip(" \t|*•-")
    if not any(len(word) > 2 or not word.isascii() for word in _WORD.findall(line)):
        return bool(re.search(r"(?<![^\W\d])\d", line)) and not _DATE.fullmatch(line)
    if re.sub(r"\D", "", line) == "123456"[:slots] and len(count_names(line)) == 2:
        return False  # a header that numbers the slots
    guess = rf"(\d\W*){{{slots}}}(?!\W*\d\d)"
    starts_so = re.match(rf"({_NUMBERING.pattern}|{_LABEL.pattern})?{guess}", line)
    return bool(starts_so or re.search(r"[\s,;|]\d[\s,;|]+\d\W*$", line))


def _expected() -> str:
    return t("A row is a guess, then Exact, then Color, such as 1122 1 0.")


def _guess(runs: list[str], gaps: list[str], score: Score) -> WrittenRow:
    """From runs of digits, and the gaps between them."""
    number, together = None, len(runs) == 2 and len(runs[1]) >= SLOTS[0]
    stands_apart = len(runs) > SLOTS[0] and (gaps[0] != gaps[1] or len(runs[0]) == 2)
    if (together or stands_apart) and len(runs[0]) <= 2:
        number, runs, gaps = int(runs[0]), runs[1:], gaps[1:]
    digits, spaced = "".join(runs), len(runs) > 1
    if not runs or (spaced and (len(digits) > len(runs) or len({g.strip() for g in gaps}) > 1)):
        raise BadLine(_expected())
    return WrittenRow(digits, score, number=number, even=spaced and number is None)


def _without_worded_score(line: str) -> tuple[str, Score | None]:
    """Takes 1a2b, "exact: 1, color: 2" or a lock's sentence off the end of a line."""
    if not (first := _WORD.search(line)):
        return line, None
    before_count = re.sub(r"(?<!\d)\d\W*$", "", line[: first.start()])
    for start in first.start(), len(before_count):
        parts = re.findall(r"\d+|[^\W\d_]+", line[start:])
        if score := _sentence(" ".join(parts)) or _labelled([p for p in parts if p != "and"]):
            return line[:start], score
    return line, None


def _sentence(words: str) -> Score | None:
    if some := _SOME.fullmatch(words):
        count = _COUNTS.get(some["count"]) or int(some["count"])
        return (count, 0) if some["well"] else (0, count)
    return (0, 0) if _NOTHING.fullmatch(words) else None


def _labelled(parts: list[str]) -> Score | None:
    """One or two counts, each beside its name."""
    if len(parts) not in (2, 4):
        return None
    counts, names = parts[::2], parts[1::2]
    if names[0].isdigit():
        counts, names = names, counts
    if not all(len(count) == 1 and count.isdigit() for count in counts):
        return None
    kinds = [_kind_of(name) if name != "b" else "b" for name in names]
    if kinds == ["b"]:
        raise BadLine(t("B could mean Exact or Color. Give both counts."))
    other = "color" if "exact" in kinds else "exact"
    told = {other if kind == "b" else kind: int(n) for kind, n in zip(kinds, counts, strict=True)}
    if None in told or len(told) < len(counts):
        return None
    return told.get("exact", 0), told.get("color", 0)


def _kind_of(word: str) -> str | None:
    if re.fullmatch(EXACT_WORD, word):
        return "exact"
    return "color" if re.fullmatch(COLOR_WORD, word) else None


def count_names(text: str) -> list[str]:
    """Which count each whole word names, if it names one."""
    return [kind for word in re.findall(r"\w{3,}|[黒白]", text) if (kind := _kind_of(word))]
