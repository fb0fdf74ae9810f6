"""Sentences with markup in them, and the short forms that many screens share."""

import re
from collections.abc import Iterable, Iterator

from htpy import Element, Node, fragment
from markupsafe import Markup

from game.words import Phrase, catalogue, number, t, tn

PART = re.compile(r"\{(\w+)\}|<(\w+)>(.*?)</\2>")
FULL_WIDTH_STOPS = "。", "！", "？", "："
PLACES = Phrase("1st"), Phrase("2nd"), Phrase("3rd"), Phrase("4th")


def rich(message: str, /, **parts: Node) -> Markup:
    """A sentence with nodes in its `{places}`, and elements for its `<tags>`. All text is escaped.

    >>> from htpy import b, bdi
    >>> print(rich("<b>Well done</b>, {name}.", b=b, name=bdi["<Ada>"]))
    <b>Well done</b>, <bdi>&lt;Ada&gt;</bdi>.
    """
    return Markup(fragment[_nodes(catalogue().gettext(message), parts)])


def richn(one: str, many: str, count: int, /, **parts: Node) -> Markup:
    """`rich`, for a sentence that depends on `{count}`."""
    text = catalogue().ngettext(one, many, abs(count))
    return Markup(fragment[_nodes(text, {"count": count, **parts})])


def _nodes(text: str, parts: dict[str, Node]) -> list[Node]:
    nodes: list[Node] = []
    end = 0
    for found in PART.finditer(text):
        place, tag, inner = found.groups()
        part = parts[place or tag]
        if tag:
            assert isinstance(part, Element)
            part = part[_nodes(inner, parts)]
        nodes += text[end : found.start()], number(part) if type(part) is int else part
        end = found.end()
    return [*nodes, text[end:]]


def sentences(*items: str | None) -> str:
    """Whole sentences, one after another. Empty ones are left out.

    >>> sentences("Solved.", None, "Next?"), sentences("正解。", "次へ。")
    ('Solved. Next?', '正解。次へ。')
    """
    return "".join(spaced(items))


def spaced(items: Iterable[str | None]) -> Iterator[str]:
    """Sentences and the spaces between them. A full-width stop has its space built in."""
    gap = ""
    for item in filter(None, items):
        yield from (gap, item)
        gap = "" if item.endswith(FULL_WIDTH_STOPS) else " "


def as_sentence(label: str) -> str:
    # Translators: Ends a whole label, such as "You win", where more text follows it.
    return t("{label}.", label=label)


def guesses(count: int) -> str:
    """As a label. A sentence about guesses has plural forms of its own."""
    return tn("{count} guess", "{count} guesses", count)


def clock(seconds: float) -> str:
    """
    >>> clock(112)
    '1:52'
    """
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def signed(change: int) -> str:
    return "+" * (change > 0) + number(change)


def ordinal(place: int) -> str:
    return PLACES[place - 1]()
