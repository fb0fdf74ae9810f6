"""The coach's sentences on the page, where each symbol is drawn as itself."""

import re
from collections.abc import Iterable

from htpy import b, span
from markupsafe import Markup, escape

from game.solver.wording.marks import SYMBOLS_AND_STOP, written
from game.ui.board.symbols import chip, drawn_score, symbol_name
from game.ui.kit.words import sentences
from game.words import Joiner, cached_words, listed


@cached_words()
def drawn(symbol: int) -> Markup:
    return Markup(span(".symbol", role="img", aria_label=symbol_name(symbol))[chip(symbol)])


def joined(items: Iterable[Markup], joiner: Joiner = "and") -> Markup:
    return Markup(listed([str(escape(item)) for item in items], joiner))


def shown(words: str) -> Markup:
    running = SYMBOLS_AND_STOP.sub(_unbroken, str(escape(sentences(*words.splitlines()))))
    return Markup(written(running, drawn, lambda slot: str(b(".named")[slot + 1]), drawn_score))


def _unbroken(found: re.Match[str]) -> str:
    """A line would otherwise break inside a code, or before a full stop."""
    return f'<span class="unbroken">{found[0]}</span>'


def spoken(words: str) -> str:
    return written(sentences(*words.splitlines()), symbol_name)
