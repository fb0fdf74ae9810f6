"""A room's code: six characters, none of which can be misread as another."""

from random import Random

from game.links import plain_forms, routes_in
from game.rules import Refused

ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
LENGTH = 6


def draw_code(rng: Random) -> str:
    return "".join(rng.choice(ALPHABET) for _ in range(LENGTH))


def is_code(text: str) -> bool:
    return len(text) == LENGTH and all(character in ALPHABET for character in text)


def read_code(typed: str) -> str:
    """The code in what was typed or pasted, or Refused with the reason.

    >>> read_code(" k7m-2qx"), read_code("https://example.org/#/room/K7M2QX!")
    ('K7M2QX', 'K7M2QX')
    """
    links = [route.split("/")[1] for route in routes_in(typed) if route.startswith("room/")]
    code = "".join(filter(str.isalnum, plain_forms(links[0] if links else typed).upper()))
    if len(code) != LENGTH:
        raise Refused(code="room_code_length", length=LENGTH)
    if not is_code(code):
        raise Refused(code="room_code_characters")
    return code
