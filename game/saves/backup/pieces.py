"""A large JSON text, parsed a piece at a time.

`json` would take it in one long task. It would also refuse the comma that is left before a closing
bracket when someone deletes a file's last document.
"""

import re
from typing import Any

from game import codec
from game.codec import Malformed
from game.jobs import Job

DEEPEST = 32
PIECE_DEPTH = 3  # the envelope, its documents, one document
UP_TO_A_BRACKET = re.compile(r"""(?:[^"\[\]{}]++|"[^"\\]*+(?:\\.[^"\\]*+)*+")*+([\[\]{}])""", re.S)


class TooDeep(Exception):
    """More than `DEEPEST` brackets are open at once."""


def parse_in_pieces(text: str) -> Job[Any]:
    """The object or list that the text starts with. Raises Malformed or TooDeep.

    >>> from game.jobs import finish
    >>> finish(parse_in_pieces('{"a": {"b": {"c": ["]"]}, "d": 1,}} and so on'))
    {'a': {'b': {'c': [']']}, 'd': 1}}
    """
    outline: list[str] = []  # the text, with each piece's number in its place
    pieces: list[Any] = []
    taken: list[str] = []  # what has been read since the last piece began or ended, up to `cut`
    depth = at = cut = 0

    def take(end: int) -> str:
        nonlocal cut
        whole, cut = "".join([*taken, text[cut:end]]), end
        taken.clear()
        return whole

    while found := UP_TO_A_BRACKET.match(text, at):
        at = found.end()
        if found[1] in "[{":
            depth += 1
            if depth > DEEPEST:
                raise TooDeep
            if depth == PIECE_DEPTH:
                outline.append(f"{take(at - 1)}[{len(pieces)}]")
        else:
            if (before := found[0][:-1].rstrip()).endswith(","):
                taken.append(text[cut : found.start() + len(before) - 1])
                cut = at - 1
            if depth == PIECE_DEPTH:
                pieces.append(codec.parse(take(at)))
            depth -= 1
            if depth <= 0:
                whole = codec.parse("".join(outline) + take(at))
                yield from _put_back(whole, pieces)
                return whole
        yield
    raise Malformed("cut short")


def _put_back(whole: Any, pieces: list[Any]) -> Job[None]:
    for part in whole.values() if isinstance(whole, dict) else whole:
        if isinstance(part, dict | list):
            for key in part if isinstance(part, dict) else range(len(part)):
                if isinstance(part[key], list):
                    part[key] = pieces[part[key][0]]
                yield
