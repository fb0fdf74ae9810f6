"""The challenge links among the words of a chat or a mail."""

import re

from game.links import routes_in
from game.rules.refusals import Refused

LONGEST_PASTE = 1_000_000
ROUTE = "challenge/"
# A mail wraps a long link, quotes each line of it with >, and may end a line with =.
BREAKS = re.compile(r"=(?=\r?\n)|[\s>]")


def tokens_in(text: str) -> list[str]:
    """In order, each with whatever was run into its end. Raises Refused."""
    if len(text) > LONGEST_PASTE:
        raise Refused(code="paste_long", characters=LONGEST_PASTE)
    routes = routes_in(BREAKS.sub("", text))
    return [route.removeprefix(ROUTE) for route in routes if route.startswith(ROUTE)]
