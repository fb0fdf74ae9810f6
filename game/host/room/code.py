"""A room's code: six characters, none of which can be misread as another."""

from random import Random
from unicodedata import category, normalize

from game.rules import Refused

ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
LENGTH = 6


def draw_code(rng: Random) -> str:
    return "".join(rng.choice(ALPHABET) for _ in range(LENGTH))


def is_code(text: str) -> bool:
    return len(text) == LENGTH and all(character in ALPHABET for character in text)


def read_code(typed: str) -> str:
    """The code in what was typed or pasted, or Refused with the reason.

    >>> read_code(" k7m-2qx"), read_code("https://example.org/#/room/K7M2QX")
    ('K7M2QX', 'K7M2QX')
    """
    text = normalize("NFKC", typed).upper().rpartition("#/ROOM/")[2]
    code = "".join(c for c in text if not (c.isspace() or category(c) in ("Pd", "Cf")))
    if len(code) != LENGTH:
        raise Refused(code="room_code_length", length=LENGTH)
    if not is_code(code):
        raise Refused(code="room_code_characters")
    return code
