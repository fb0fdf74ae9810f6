"""The route in a link, whatever a chat app or a mail program has done to it."""

import re
from unicodedata import category, normalize
from urllib.parse import unquote

ROUTE = re.compile(r"[\w/-]*", re.ASCII)
MARK = "#/"
# These may end in a base64url token, whose last character can be a dash or an underscore.
WITH_TOKENS = "challenge/", "account/"


def route_of(fragment: str) -> str:
    """What follows the `#` of an address, up to the first character that no route has.

    >>> route_of("#/room/K7M2QX)."), route_of("#/Daily/?fbclid=x"), route_of("#%2Flearn%2F1")
    ('room/K7M2QX', 'daily', 'learn/1')
    """
    return _route(_as_written(fragment).lstrip("#!/"))


def routes_in(text: str) -> list[str]:
    """The route of each link among the words of a message, in order.

    >>> routes_in("Join (https://example.org/#/room/K7M2QX)! Or https://example.org/%23/daily")
    ['room/K7M2QX', 'daily']
    """
    return [_route(rest) for rest in _as_written(text).split(MARK)[1:]]


def plain_forms(text: str) -> str:
    """Full-width letters become ASCII. Taken whole, a long run of accents takes quadratic time.

    >>> plain_forms("Ｋ７"), plain_forms("\\u0301\\u0316") == "\\u0301\\u0316"
    ('K7', True)
    """
    return text if text.isascii() else "".join(normalize("NFKC", c) for c in text)


def _as_written(text: str) -> str:
    """A link that has been through a redirector is escaped twice, and Markdown adds backslashes.

    Apps also put in invisible characters, at which a long link may break.
    """
    text = plain_forms(unquote(unquote(text))).replace("\\", "")
    return text if text.isascii() else "".join(c for c in text if category(c) != "Cf")


def _route(text: str) -> str:
    found = ROUTE.match(text)
    assert found
    first, slash, rest = found[0].partition("/")
    route = first.lower() + slash + rest
    return route.rstrip("/" if route.startswith(WITH_TOKENS) else "/-_")
