"""The last part of a link: a version, some text, and a checksum of both."""

from game.rules.refusals import Refused
from game.rules.seeds import fingerprint, words


def sealed(version: int, text: str) -> str:
    body = f"{version}-{text}"
    return f"{body}-{_checksum(body)}"


def unsealed(version: int, token: str) -> str:
    """The text. Raises Refused, with the reason."""
    body, _, check = token.lower().rpartition("-")
    written, _, text = body.partition("-")
    if not token.isascii() or check != _checksum(body):
        raise Refused(code="link_damaged")
    if written != str(version):
        raise Refused(code="link_newer")
    return text


def _checksum(body: str) -> str:
    return f"{next(words(fingerprint(body.encode()))) % 16**5:05x}"
