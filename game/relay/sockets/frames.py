"""Typed messages to and from the frames of a socket."""

from typing import Any

import msgspec

from game import codec
from game.host.notice import Error
from game.relay.settings import Limits


def encoded(message: object) -> bytes:
    """As `codec` writes it. A message must hold no union of dataclasses, which this cannot tag.

    Left to Python, writing the views makes a guess cost the relay 1.3 to 1.7 times as much.
    """
    return msgspec.json.encode({"type": codec.tag(type(message)), **codec.members(message)})


def read_message(kind: Any, data: str | bytes, limits: Limits) -> Any:
    """A member of the union `kind`, or an Error."""
    if not isinstance(data, str):
        return Error("malformed", "A message is JSON in a text frame.", reason="not_text")
    if len(data.encode(errors="replace")) > limits.message_bytes:
        message = f"A message may have {limits.message_bytes} bytes at most."
        return Error("too_large", message, facts={"bytes": limits.message_bytes})
    if codec.deeper_than(limits.nesting, data):
        message = f"A message may nest {limits.nesting} deep at most."
        return Error("too_deep", message, facts={"depth": limits.nesting})
    try:
        return codec.loads(kind, data)
    except codec.Malformed as error:
        return Error("malformed", f"That message could not be read: {error}.")
