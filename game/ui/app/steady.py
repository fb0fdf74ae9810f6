"""Parts of a view that most inputs leave as they are."""

from htpy import Node
from markupsafe import Markup

MARK = Markup("<!--steady-->")


def steady(part: Node) -> Node:
    """The page parses it only when it changes, and parsing a whole board is most of a key's work.

    It must not be inside an `svg`, or inside another.
    """
    return MARK, part, MARK
