"""A code for a friend, with the sender's result, as a token for a link.

The token is base64url of: version (1 byte), salt (3), the masked body, and a checksum (3). The mask
only keeps the code from being read at a glance: whoever holds the link can work it out.
"""

import base64
import binascii
import struct
from dataclasses import dataclass
from itertools import islice

from game.rules.codes import Code
from game.rules.difficulty import Difficulty
from game.rules.refusals import Refused
from game.rules.seeds import fingerprint, words
from game.rules.solo import Game

VERSION = 1
SALT_BYTES = CHECK_BYTES = 3
THREAD_BYTES = 2  # of the salt
# Slots, symbols, guesses allowed, flags, the sender's guesses and seconds. The code follows.
BODY = struct.Struct(">5BH")
REPEATS, PLAYED, WON, ASSISTED = 1, 2, 4, 8
LONGEST_TIME = 2**16 - 1


class NewerLink(Refused):
    """A later release made the link."""


@dataclass(frozen=True)
class Attempt:
    won: bool
    guesses: int
    assisted: bool
    seconds: int

    @classmethod
    def of(cls, game: Game) -> "Attempt":
        seconds = min(int(game.seconds or 0), LONGEST_TIME)
        return cls(game.won, len(game.clues), game.assisted, seconds)


@dataclass(frozen=True)
class Challenge:
    """`sender` is None where the sender chose the code."""

    difficulty: Difficulty
    code: Code
    sender: Attempt | None

    def token(self, salt: bytes) -> str:
        shape, sender = self.difficulty, self.sender or Attempt(False, 0, False, 0)
        flags = REPEATS * shape.repeats | PLAYED * bool(self.sender)
        flags |= WON * sender.won | ASSISTED * sender.assisted
        body = BODY.pack(
            shape.slots, shape.symbols, shape.guesses, flags, sender.guesses, sender.seconds
        )
        data = bytes([VERSION]) + salt + _masked(body + bytes(self.code), salt)
        return _text(data + _checksum(data))

    @classmethod
    def read(cls, token: str) -> "Challenge":
        """Raises Refused, with the reason."""
        try:
            whole = base64.urlsafe_b64decode(token.encode() + b"==")
        except (binascii.Error, UnicodeError):
            raise Refused(code="link_damaged") from None
        data, check = whole[:-CHECK_BYTES], whole[-CHECK_BYTES:]
        if not data or _text(whole) != token or check != _checksum(data):
            raise Refused(code="link_damaged")
        if data[0] > VERSION:
            raise NewerLink(code="link_newer")
        try:
            return cls._unpacked(_masked(data[1 + SALT_BYTES :], data[1 : 1 + SALT_BYTES]))
        except (ValueError, struct.error):
            raise Refused(code="link_damaged") from None

    @classmethod
    def _unpacked(cls, body: bytes) -> "Challenge":
        slots, symbols, allowed, flags, guesses, seconds = BODY.unpack_from(body)
        difficulty = Difficulty(slots, symbols, bool(flags & REPEATS), allowed)
        code = tuple(body[BODY.size :])
        difficulty.check(code)
        if not flags & PLAYED:
            return cls(difficulty, code, None)
        if not 1 <= guesses <= allowed:
            raise ValueError("an impossible result")
        sender = Attempt(bool(flags & WON), guesses, bool(flags & ASSISTED), seconds)
        return cls(difficulty, code, sender)


def thread_of(token: str) -> bytes:
    """The start of a link's salt. A reply keeps it, and so can be told from a new challenge."""
    return base64.urlsafe_b64decode(token + "==")[1 : 1 + THREAD_BYTES]


def _masked(body: bytes, salt: bytes) -> bytes:
    mask = islice(words(fingerprint(salt)), len(body))
    return bytes(byte ^ word % 256 for byte, word in zip(body, mask, strict=True))


def _checksum(data: bytes) -> bytes:
    return next(words(fingerprint(data))).to_bytes(8)[:CHECK_BYTES]


def _text(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")
