"""A message as the bytes of its frame."""

import msgspec

from game.codec import tag
from game.host.match.messages import SeatView
from game.host.party.messages import PartyNews, PartyView
from game.host.wire import frame

_encode = msgspec.json.Encoder().encode
_OPENINGS: dict[type, bytes] = {
    kind: f'{{"type":"{tag(kind)}",'.encode() for kind in (SeatView, PartyView, PartyNews)
}


def encoded(message: object) -> bytes:
    """`wire.frame`, in UTF-8.

    Views of games are most of what a relay sends, and msgspec writes them several times as fast.
    It writes sparse fields too, which is harmless. It cannot tag a union, so a view must hold none.
    """
    if opening := _OPENINGS.get(type(message)):
        return opening + _encode(message)[1:]
    return frame(message).encode()
