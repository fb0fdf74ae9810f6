"""The first version of the link: one code, and how its sender did, with no name and no moves."""

import struct

from game.rules.challenges.challenge import NOBODY, Challenge
from game.rules.challenges.items import Attempt, Secret
from game.rules.difficulty import Difficulty
from game.rules.seeds import fingerprint, words

# Slots, symbols, guesses allowed, flags, the sender's guesses and seconds. The code follows.
BODY = struct.Struct(">5BH")
REPEATS, PLAYED, WON, ASSISTED = 1, 2, 4, 8
LENGTHS = 23, 24, 26, 27  # of a token, for 3 to 6 slots


def challenge_in(data: bytes) -> Challenge:
    """A reply was a link of the same form, with the same id. Raises ValueError."""
    salt = data[1:4]
    body = bytes(
        b ^ word % 256 for b, word in zip(data[4:], words(fingerprint(salt)), strict=False)
    )
    if len(body) < BODY.size:
        raise ValueError("too short")
    slots, symbols, allowed, flags, guesses, seconds = BODY.unpack_from(body)
    difficulty = Difficulty(slots, symbols, bool(flags & REPEATS), allowed)
    secret = Secret(
        difficulty, tuple(body[BODY.size :]), int.from_bytes(salt[:2]), chosen=not flags & PLAYED
    )
    attempt = Attempt(bool(flags & WON), guesses, bool(flags & ASSISTED), seconds)
    return Challenge(NOBODY, (secret,), (attempt if flags & PLAYED else None,))
